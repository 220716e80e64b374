import Layout
import PictureWire

/// A bitmap's pixels as they lie turned and scaled on a target. Whoever keeps this keeps the bitmap alive.
struct Sampler: Sendable {
    /// The columns and the rows, whose centres are at whole numbers. A sample needs a pixel on either side.
    let u: Slab
    let v: Slab
    private let source: Surface

    /// Samples stay this far inside the outermost centres, whatever the rounding along a row.
    private static let inset: Double = 0.25

    /// `placement` is of the whole bitmap, in the target's pixels.
    init(_ bitmap: Bitmap, at placement: Affine) {
        source = Surface(bitmap, at: bitmap.bounds)
        let (across, down) = placement.fractions
        func slab(_ fraction: (direction: Point, base: Double), count: Double) -> Slab {
            Slab(
                direction: fraction.direction * count, base: fraction.base * count - 0.5, from: Sampler.inset,
                to: count - 1 - Sampler.inset)
        }
        u = slab(across, count: bitmap.size.width)
        v = slab(down, count: bitmap.size.height)
    }

    /// Draws what lies in both `rect` and `quad`, but for the bitmap's very edge.
    func draw(on target: Surface, in rect: PixelRect, within quad: Quad) {
        for y in rect.minY..<rect.maxY { draw(inside(quad.columns(in: y, of: rect), in: y), in: y, on: target) }
    }

    /// Draws all of `rect`, which is known to lie well inside the bitmap and on opaque pixels.
    func cover(_ rect: PixelRect, on target: Surface) {
        for y in rect.minY..<rect.maxY { draw(rect.minX..<rect.maxX, in: y, on: target, replacing: true) }
    }

    /// Draws all that lies in both `rect` and `quad`, as if the bitmap's outermost pixels went on for ever.
    func drawPadded(on target: Surface, in rect: PixelRect, within quad: Quad) {
        let last = (u: (source.frame.width - 1) << 16 - 1, v: (source.frame.height - 1) << 16 - 1)
        for y in rect.minY..<rect.maxY {
            let all = quad.columns(in: y, of: rect)
            let inner = inside(all, in: y)
            draw(inner, in: y, on: target)
            func pad(_ x: Int) {
                Blending.draw(
                    sampling: source.pixels, stride: source.stride,
                    u: Sampler.fixed(u.value(x, y)).clamped(to: 0...last.u),
                    v: Sampler.fixed(v.value(x, y)).clamped(to: 0...last.v), stepU: 0, stepV: 0,
                    over: target.address(x, y), count: 1)
            }
            (all.lowerBound..<inner.lowerBound).forEach(pad)
            (inner.upperBound..<all.upperBound).forEach(pad)
        }
    }

    @inline(__always) private func inside(_ columns: Range<Int>, in y: Int) -> Range<Int> {
        v.narrow(u.narrow(columns, in: y), in: y)
    }

    @inline(__always) private func draw(_ columns: Range<Int>, in y: Int, on target: Surface, replacing: Bool = false) {
        guard let x = columns.first else { return }
        Blending.draw(
            sampling: source.pixels, stride: source.stride, u: Sampler.fixed(u.value(x, y)),
            v: Sampler.fixed(v.value(x, y)),
            stepU: Sampler.fixed(u.across), stepV: Sampler.fixed(v.across), over: target.address(x, y),
            count: columns.count, replacing: replacing)
    }

    @inline(__always) private static func fixed(_ value: Double) -> Int {
        Int(value * 65536 + (value < 0 ? -0.5 : 0.5))
    }
}
