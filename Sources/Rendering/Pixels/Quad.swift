import Layout
import PictureWire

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

    /// The sum at a pixel's centre.
    @inline(__always) func value(_ x: Int, _ y: Int) -> Double {
        (Double(x) + 0.5) * across + (Double(y) + 0.5) * down + base
    }

    /// Those of `columns` whose pixels in row `y` have their centres in the slab.
    @inline(__always) func narrow(_ columns: Range<Int>, in y: Int) -> Range<Int> {
        let (from, to) = span(at: Double(y) + 0.5)
        let start = Int(clamped: from + 0.5).clamped(to: columns.lowerBound...columns.upperBound)
        return start..<Int(clamped: to + 0.5).clamped(to: start...columns.upperBound)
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

    /// Where `placement` puts the unit square, and `margin` pixels all round.
    init(_ placement: Affine, margin: Double) {
        let corners = [.zero, placement.across, placement.down, placement.across + placement.down]
        bounds = PixelRect(covering: Rect(around: corners.map { Point($0 + placement.corner) }).expanded(by: margin))
        func slab(_ fraction: (direction: Point, base: Double)) -> Slab {
            let spare = margin * fraction.direction.length
            return Slab(direction: fraction.direction, base: fraction.base, from: -spare, to: 1 + spare)
        }
        slabs = (slab(placement.fractions.across), slab(placement.fractions.down))
    }

    /// The pixels of `rect` in row `y` whose centres lie in the box.
    @inline(__always) func columns(in y: Int, of rect: PixelRect) -> Range<Int> {
        slabs.1.narrow(slabs.0.narrow(rect.minX..<rect.maxX, in: y), in: y)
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
