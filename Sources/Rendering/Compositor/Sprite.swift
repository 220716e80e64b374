import Layout

/// Elements painted once, as they lay, into a bitmap of their own.
///
/// Its space is the card's pixels: from the card's top left corner, at `order.scale` pixels a unit.
final class Sprite: Sendable {
    /// What to paint.
    struct Order: Sendable {
        let elements: [Element]
        let cardSize: Size
        let scale: Double
        /// Whatever lies outside this is left out.
        let window: PixelRect
        /// Of the pictures, if the elements show any.
        var edition: Int = 0

        var toPixels: Motion { Motion(scale: scale, about: Rect(center: .zero, size: cardSize).origin, to: .zero) }

        func mayReach(_ rect: PixelRect, with element: Element) -> Bool {
            toPixels.apply(to: Transform(Painter.roughBounds(of: element))).bounds.intersects(rect.rect)
        }
    }

    /// Clear pixels all round, into which a resampled edge fades.
    static let margin: Int = 2

    /// The side of the squares that `solidity` tells about.
    static let block: Int = 16

    let order: Order
    let bitmap: Bitmap
    /// A pixel for each whole block of the bitmap, opaque if all of that block is.
    let solidity: Bitmap
    /// Where the bitmap lies.
    let frame: PixelRect
    /// Around all that the elements would paint, in the window or not.
    let extent: Transform
    let fidelity: Painter.Fidelity

    init(_ order: Order, painter: Painter, pictures: PictureStore, waits: Bool) {
        let boxes = order.elements.map { order.toPixels.apply(to: painter.extent(of: $0)) }
        extent = boxes.count == 1 ? boxes[0] : Transform(around: boxes)
        let wanted = PixelRect(covering: extent.bounds).intersection(order.window)
        let painted = wanted.isEmpty ? .zero : wanted
        frame = painted.expanded(by: Sprite.margin)
        bitmap = Bitmap(width: frame.width, height: frame.height)
        let pen = Pen(bitmap)
        pen.enter(Motion(shift: -frame.rect.origin))
        pen.clip(to: [painted.rect])
        pen.enter(order.toPixels)
        let reaching = order.elements.filter { order.mayReach(painted, with: $0) }
        fidelity = painter.paint(reaching, with: pen, pictures: pictures, options: Painter.Options(waits: waits))
        self.order = order
        solidity = Sprite.solidity(of: bitmap)
    }

    private static func solidity(of bitmap: Bitmap) -> Bitmap {
        let blocks = Bitmap(width: bitmap.width / block, height: bitmap.height / block)
        for row in 0..<bitmap.height / block {
            for column in 0..<bitmap.width / block {
                let corner = bitmap.pixels + (row * bitmap.stride + column) * block
                let isSolid = (0..<block).allSatisfy { Blending.isOpaque(corner + $0 * bitmap.stride, count: block) }
                blocks.pixels[row * blocks.stride + column] = isSolid ? .max : 0
            }
        }
        return blocks
    }

    /// The motion of this sprite's pixels that shows what `wanted` asks for, `carried` further; nil if none can.
    func motion(toShow wanted: Order, carried: Motion? = nil) -> Motion? {
        let painted = order.elements
        let elements = wanted.elements
        guard painted.count == elements.count, order.edition == wanted.edition else { return nil }
        let motion = Motion(from: painted[0].transform, to: elements[0].transform)
        guard painted == elements || zip(painted, elements).allSatisfy({ $0.moved(by: motion).looksLike($1) }) else {
            return nil
        }
        return order.toPixels.inverse.then(carried.map(motion.then) ?? motion).then(wanted.toPixels)
    }

    /// Whether nothing that was left out comes into `visible` after `motion`.
    func covers(_ visible: PixelRect, after motion: Motion) -> Bool {
        if order.window.contains(PixelRect(covering: extent.bounds)) { return true }
        let needed = motion.inverse.apply(to: Transform(visible.rect)).bounds.intersection(extent.bounds)
        return order.window.contains(PixelRect(nearest: needed))
    }
}

extension Motion {
    /// Whether this moves pixels without turning or scaling them enough to see.
    var isShift: Bool { abs(scale - 1) < 1e-7 && abs(rotation.normalized.degrees) < 1e-5 }
    var isStill: Bool { isShift && shift.length < 1e-3 }
}
