import Layout
import Rendering

/// Labels, icons and lines of users' text as bitmaps, each made once.
final class Artwork {
    private enum Key: Hashable {
        case label(String, LabelFont.Weight, Int, Color)
        /// Without a colour, as its file draws it.
        case icon(Icon, Int, Color?)
        case text(TextContent, fontSize: Double, width: Double?, wraps: Bool)
    }

    /// The main thread's own, for the interface and the text caret.
    let typesetter: Typesetter = Typesetter()
    private var bitmaps: Cache<Key, Bitmap> = Cache(capacity: 8 << 20)
    private var fonts: [TextStyle: LabelFont] = [:]

    func label(_ text: String, style: TextStyle, color: Color, scale: Double) -> Bitmap? {
        let scaled = TextStyle(size: (style.size * scale).rounded(), weight: style.weight)
        if fonts[scaled] == nil { fonts[scaled] = LabelFont(style.weight, pixels: Int(scaled.size)) }
        return bitmap(.label(text, style.weight, Int(scaled.size), color)) { fonts[scaled]?.render(text, color: color) }
    }

    func icon(_ icon: Icon, side: Int, color: Color) -> Bitmap? {
        bitmap(.icon(icon, side, color)) {
            bitmap(.icon(icon, side, nil)) { Assets.icon("\(icon)", side: side) }?.tinted(color)
        }
    }

    /// `text`, with room for flourishes on every side: half of `fontSize`, which like `width` is in pixels.
    func text(_ text: TextContent, fontSize: Double, width: Double?, wraps: Bool) -> Bitmap? {
        bitmap(.text(text, fontSize: fontSize, width: width, wraps: wraps)) {
            let (block, margin) = (
                typesetter.set(text, fontSize: fontSize, width: width, wraps: wraps), (fontSize / 2).rounded()
            )
            let frame = PixelRect(covering: block.rect.expanded(by: margin)).intersection(
                PixelRect(minX: -999, minY: -999, maxX: 8000, maxY: 8000))
            let bitmap = Bitmap(width: frame.width, height: frame.height)
            let pen = Pen(bitmap)
            pen.enter(Motion(shift: Point(margin, margin)))
            block.draw(with: pen, color: text.color)
            return bitmap
        }
    }

    private func bitmap(_ key: Key, make: () -> Bitmap?) -> Bitmap? {
        if let known = bitmaps.value(for: key) { return known }
        guard let made = make() else { return nil }
        bitmaps.insert(made, for: key, cost: made.byteCount)
        return made
    }
}
