import Layout

/// The part of the plane between two parallel lines: where `x · across + y · down + base` is within `limits`.
struct Slab: Sendable {
    let across: Double
    let down: Double
    let base: Double
    private let reciprocal: Double
    private let low: Double
    private let high: Double

    init(direction: Point, base: Double, from low: Double, to high: Double) {
        across = direction.x
        down = direction.y
        reciprocal = 1 / (abs(across) < 1e-9 ? 1e-9 : across)
        self.base = base
        (self.low, self.high) = reciprocal > 0 ? (low, high) : (high, low)
    }

    /// The least and the greatest that the sum comes to in `rect`.
    func values(in rect: PixelRect) -> (from: Double, to: Double) {
        let middle = (Double(rect.minX + rect.maxX) * across + Double(rect.minY + rect.maxY) * down) / 2 + base
        let reach = (Double(rect.width) * abs(across) + Double(rect.height) * abs(down)) / 2
        return (middle - reach, middle + reach)
    }

    /// Where the row at `y` enters and leaves.
    @inline(__always) func span(at y: Double) -> (from: Double, to: Double) {
        let start = y * down + base
        return ((low - start) * reciprocal, (high - start) * reciprocal)
    }
}

/// A turned box in pixels, which can say how much of a row it covers.
struct Quad: Sendable {
    let bounds: PixelRect
    let slabs: (Slab, Slab)

    init(_ box: Transform) {
        let x = Point(angle: box.rotation)
        let half = box.size * 0.5
        let y = Point(-x.y, x.x)
        bounds = PixelRect(covering: box.bounds)
        slabs = (
            Slab(direction: x, base: -x.dot(box.offset), from: -half.width, to: half.width),
            Slab(direction: y, base: -y.dot(box.offset), from: -half.height, to: half.height)
        )
    }

    /// A rectangle that holds whatever of the box lies in `rect`.
    func part(in rect: PixelRect) -> PixelRect {
        var part = bounds.intersection(rect)
        guard !part.isEmpty else { return .zero }
        func narrow(to slab: Slab) {
            let top = slab.span(at: Double(part.minY))
            let bottom = slab.span(at: Double(part.maxY))
            part.minX = max(part.minX, Int(clamped: min(top.from, bottom.from)) - 1)
            part.maxX = min(part.maxX, Int(clamped: max(top.to, bottom.to)) + 1)
        }
        narrow(to: slabs.0)
        narrow(to: slabs.1)
        return part
    }
}
