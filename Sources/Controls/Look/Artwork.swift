import Layout
import Rendering

/// Draws a line of the interface's own words, unless its font lacks one of their letters. The style's size is in pixels.
package protocol LabelSetter {
    func render(_ text: String, style: TextStyle, color: Color) -> Bitmap?
}

/// Labels, icons and lines of users' text as bitmaps, each made once.
package final class Artwork {
    private enum Key: Hashable {
        case label(String, TextStyle.Weight, Int, Color)
        /// Without a colour, as its file draws it.
        case icon(Icon, Int, Color?)
        case text(TextContent, fontSize: Double, width: Double?, wraps: Bool)
    }

    /// The main thread's own, for the interface and the text caret.
    package let typesetter: Typesetter = Typesetter()
    private var bitmaps: Cache<Key, Bitmap> = Cache(capacity: 8 << 20)
    private let labels: any LabelSetter

    package init(labels: any LabelSetter) {
        self.labels = labels
    }

    package func label(_ text: String, style: TextStyle, color: Color, scale: Double) -> Bitmap? {
        let scaled = TextStyle(size: (style.size * scale).rounded(), weight: style.weight)
        return bitmap(.label(text, style.weight, Int(scaled.size), color)) {
            labels.render(text, style: scaled, color: color)
        }
    }

    package func icon(_ icon: Icon, side: Int, color: Color) -> Bitmap? {
        bitmap(.icon(icon, side, color)) {
            bitmap(.icon(icon, side, nil)) { icon.drawn(side: side) }?.tinted(color)
        }
    }

    /// `text`, with room for flourishes on every side: half of `fontSize`, which like `width` is in pixels.
    package func text(_ text: TextContent, fontSize: Double, width: Double?, wraps: Bool) -> Bitmap? {
        bitmap(.text(text, fontSize: fontSize, width: width, wraps: wraps)) {
            let block = typesetter.set(text, fontSize: fontSize, width: width, wraps: wraps)
            let margin = (fontSize / 2).rounded()
            let frame = PixelRect(covering: block.rect.expanded(by: margin)).intersection(
                PixelRect(minX: -999, minY: -999, maxX: 8000, maxY: 8000))
            let bitmap = Bitmap(width: frame.width, height: frame.height)
            let pen = Pen(bitmap)
            pen.enter(Motion(shift: Point(margin, margin)))
            block.draw(with: pen, paint: text.color)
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
