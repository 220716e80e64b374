import Layout
import PictureWire

/// A sprite placed on the screen. It holds no reference, so threads can share it without counting any;
/// whoever keeps the stamp keeps its sprite alive.
struct Stamp: Sendable {
    /// For what does not show. An optional would be copied whole at each use, thousands of times a frame.
    static let blank: Stamp = Stamp()
    private static let nothing: Bitmap = Bitmap(width: 1, height: 1)

    /// No two stamps of one compositor have the same.
    let serial: Int
    /// Around all that it draws.
    let quad: Quad
    private let source: Surface
    private let solidity: Surface
    /// Nil if the sprite's pixels fall exactly on the screen's.
    private let sampler: Sampler?

    private init() {
        serial = -1
        quad = Quad(Transform(size: .zero))
        source = Surface(Stamp.nothing, at: .zero)
        solidity = source
        sampler = nil
    }

    var isBlank: Bool { serial == -1 }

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
            sampler = nil
            return
        }
        source = Surface(sprite.bitmap, at: sprite.bitmap.bounds)
        sampler = Sampler(sprite.bitmap, at: Affine(corners: sprite.frame.rect.corners.map(motion.apply)))
    }

    /// Whether this is sure to hide everything under it in `rect`.
    @inline(__always) func hides(_ rect: PixelRect) -> Bool {
        quad.bounds.contains(rect) && isSolid(in: rect)
    }

    private func isSolid(in rect: PixelRect) -> Bool {
        var read = rect.moved(x: -source.frame.minX, y: -source.frame.minY)
        if let sampler {
            let columns = sampler.u.values(in: rect)
            let rows = sampler.v.values(in: rect)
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

    /// A quicker way to draw, where it `hides` the rectangle.
    func cover(_ rect: PixelRect, on target: Surface) {
        guard let sampler else { return target.draw(source, in: rect, replacing: true) }
        sampler.cover(rect, on: target)
    }

    @inline(__always) func draw(on target: Surface, in rect: PixelRect) {
        let rect = rect.intersection(quad.bounds)
        guard !rect.isEmpty else { return }
        guard let sampler else { return target.draw(source, in: rect) }
        sampler.draw(on: target, in: rect, within: quad)
    }
}
