import Layout

/// A sprite placed on the screen. It holds no reference, so threads can share it without counting any;
/// whoever keeps the stamp keeps its sprite alive.
struct Stamp: Sendable {
    /// No two stamps of one compositor have the same.
    let serial: Int
    /// Around all that it draws.
    let quad: Quad
    private let source: Surface
    private let solidity: Surface
    /// The sprite's columns and rows as they lie on the screen; nil if its pixels fall exactly on the screen's.
    private let sampling: (u: Slab, v: Slab)?

    /// Places `sprite` by `motion`, which maps its space to the screen's. A mere shift is rounded to whole pixels,
    /// so what is dragged stays sharp.
    init(_ sprite: Sprite, by motion: Motion, serial: Int) {
        self.serial = serial
        solidity = Surface(sprite.solidity, at: sprite.solidity.bounds)
        let motion = motion.isShift ? Motion(shift: motion.shift.rounded) : motion
        let extent = motion.apply(to: sprite.extent)
        quad = Quad(extent.part(extent.localRect.expanded(by: 1 + 1.5 * motion.scale)))
        guard !motion.isShift else {
            let frame = sprite.frame.moved(x: Int(clamped: motion.shift.x), y: Int(clamped: motion.shift.y))
            source = Surface(sprite.bitmap, at: frame)
            sampling = nil
            return
        }
        // From a point of the screen to the sprite's pixels, whose centres are at whole numbers.
        let back = motion.inverse.then(Motion(shift: -sprite.frame.rect.origin - Point(0.5, 0.5)))
        let step = Point(angle: back.rotation, length: back.scale)
        let last = sprite.bitmap.size
        source = Surface(sprite.bitmap, at: sprite.bitmap.bounds)
        sampling = (
            Slab(direction: Point(step.x, -step.y), base: back.shift.x, from: 0.25, to: last.width - 1.25),
            Slab(direction: Point(step.y, step.x), base: back.shift.y, from: 0.25, to: last.height - 1.25)
        )
    }

    /// Whether this is sure to hide everything under it in `rect`.
    func hides(_ rect: PixelRect) -> Bool {
        guard quad.bounds.contains(rect) else { return false }
        var read = rect.moved(x: -source.frame.minX, y: -source.frame.minY)
        if let (u, v) = sampling {
            let columns = u.values(in: rect)
            let rows = v.values(in: rect)
            // Each sample also takes in the next column and the next row.
            read = PixelRect(
                minX: Int(clamped: columns.from - 1), minY: Int(clamped: rows.from - 1),
                maxX: Int(clamped: columns.to + 2), maxY: Int(clamped: rows.to + 2))
        }
        let blocks = PixelRect(
            minX: read.minX / Sprite.block, minY: read.minY / Sprite.block, maxX: (read.maxX - 1) / Sprite.block + 1,
            maxY: (read.maxY - 1) / Sprite.block + 1)
        guard read.minX >= 0, read.minY >= 0, solidity.frame.contains(blocks) else { return false }
        return (blocks.minY..<blocks.maxY).allSatisfy {
            Blending.isOpaque(solidity.address(blocks.minX, $0), count: blocks.width)
        }
    }

    func draw(on target: Surface, in rect: PixelRect) {
        let rect = rect.intersection(quad.bounds)
        guard !rect.isEmpty else { return }
        guard let (u, v) = sampling else { return target.draw(source, in: rect) }
        let fixed = { (value: Double) in Int(value * 65536 + (value < 0 ? -0.5 : 0.5)) }
        let stepU = fixed(u.across)
        let stepV = fixed(v.across)
        for y in rect.minY..<rect.maxY {
            let row = Double(y) + 0.5
            let spans = (u.span(at: row), v.span(at: row), quad.slabs.0.span(at: row), quad.slabs.1.span(at: row))
            let from = max(max(spans.0.from, spans.1.from), max(spans.2.from, spans.3.from))
            let to = min(min(spans.0.to, spans.1.to), min(spans.2.to, spans.3.to))
            // The pixels whose centres lie in the span. Those left of the screen are cut off by `rect` anyway.
            let start = max(rect.minX, Int(clamped: from + 0.5))
            let end = min(rect.maxX, Int(clamped: to + 0.5))
            guard start < end else { continue }
            let column = Double(start) + 0.5
            Blending.draw(
                sampling: source.pixels, stride: source.stride, u: fixed(column * u.across + row * u.down + u.base),
                v: fixed(column * v.across + row * v.down + v.base), stepU: stepU, stepV: stepV,
                over: target.address(start, y), count: end - start)
        }
    }
}
