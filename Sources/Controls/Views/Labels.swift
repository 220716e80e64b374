import Layout
import Rendering

/// The interface's own words, on one line. Where they have too little room they shrink, and then end in an ellipsis.
package struct Label: View {
    private let text: String
    private let style: TextStyle
    private let color: Tone

    package init(_ text: String, _ style: TextStyle = .body, color: Tone = .text) {
        self.text = text
        self.style = style
        self.color = color
    }

    package func size(in room: Size, _ context: ViewContext) -> Size {
        let width = bitmap(within: room.width, context).map { $0.size.width / context.scale }
        // The same in every script, whatever room its font would like above and below.
        let height = (style.size * 1.21).rounded(.up)
        return Size(width ?? inAnyScript.size(in: room, context).width, height)
    }

    package func place(in rect: Rect, _ context: ViewContext) {
        guard let bitmap = bitmap(within: rect.width, context) else { return inAnyScript.place(in: rect, context) }
        context.note(text, at: rect) { false }
        context.draw(bitmap, in: rect, anchor: Point(context.direction == .leftToRight ? 0 : 1, 0.5))
    }

    private var inAnyScript: Text { Text(text, style, color: color).shrinking(to: max(9, style.size * 0.75)) }

    /// Nil unless the interface's own font has the letters, and they fit.
    private func bitmap(within width: Double, _ context: ViewContext) -> Bitmap? {
        context.artwork.label(text, style: style, color: context.theme[color], scale: context.scale).flatMap {
            $0.size.width <= width * context.scale + 1 ? $0 : nil
        }
    }
}

/// Text that may be in any script: a title, a file's name, a message. It ends in an ellipsis, or wraps.
package struct Text: View {
    private let content: TextContent
    /// Nil for the theme's.
    private let font: String?
    private let color: Tone
    private let fontSize: Double
    private let wraps: Bool
    /// The least size that it shrinks to before it ends in an ellipsis.
    private var smallest: Double?

    package init(
        _ text: String, _ style: TextStyle = .body, color: Tone = .text, font: String? = nil,
        alignment: TextContent.Alignment = .left, wraps: Bool = false
    ) {
        var content = TextContent(String(text.prefix(wraps ? 2000 : 300)))
        self.font = font
        content.alignment = alignment
        content.isBold = style.isBold
        self.content = content
        self.color = color
        fontSize = style.size
        self.wraps = wraps
    }

    package func shrinking(to size: Double) -> Text {
        var text = self
        text.smallest = size
        return text
    }

    package func size(in room: Size, _ context: ViewContext) -> Size {
        let size = context.artwork.typesetter.set(
            content(in: context), fontSize: fontSize(in: room.width, context), width: room.width, wraps: wraps
        ).rect
            .size
        return Size(min(room.width, size.width.rounded(.up) + 1), size.height)
    }

    package func place(in rect: Rect, _ context: ViewContext) {
        context.note(content.text, at: rect) { [unowned context] in isCut(in: rect.size, context) }
        guard rect.intersects(context.clip) else { return }
        let scale = context.scale
        let pixels = fontSize(in: rect.width, context) * context.scale
        var content = content(in: context)
        content.color = .color(context.theme[color])
        let bitmap = context.artwork.text(
            content, fontSize: pixels, width: (rect.width * scale).rounded(.up), wraps: wraps)
        let margin = (pixels / 2).rounded() / scale
        context.draw(bitmap, in: rect.expanded(by: margin), anchor: Point(content.alignment.share, 0.5))
    }

    private func isCut(in room: Size, _ context: ViewContext) -> Bool {
        let needed = context.artwork.typesetter.set(
            content(in: context), fontSize: fontSize(in: room.width, context), width: wraps ? room.width : nil,
            wraps: wraps
        ).rect
        let width = (room.width * context.scale).rounded(.up) / context.scale
        return wraps ? needed.height > room.height + fontSize : needed.width > width + 0.01
    }

    private func content(in context: ViewContext) -> TextContent {
        var content = content
        content.font = font ?? context.theme.font
        if context.direction == .rightToLeft, content.alignment == .left { content.alignment = .right }
        return content
    }

    private func fontSize(in width: Double, _ context: ViewContext) -> Double {
        guard let smallest else { return fontSize }
        let natural = context.artwork.typesetter.set(content(in: context), fontSize: fontSize).rect.width
        return natural <= width ? fontSize : max(smallest, (fontSize * width / natural * 2).rounded(.down) / 2)
    }
}

package struct IconView: View {
    private let icon: Icon
    private let color: Tone
    private let side: Double

    package init(_ icon: Icon, color: Tone = .text, side: Double = 22) {
        self.icon = icon
        self.color = color
        self.side = side
    }

    package func size(in room: Size, _ context: ViewContext) -> Size { Size(square: side) }

    package func place(in rect: Rect, _ context: ViewContext) {
        context.draw(
            context.artwork.icon(
                context.direction == .leftToRight ? icon : icon.mirrored, side: Int((side * context.scale).rounded()),
                color: context.theme[color]),
            in: rect)
    }
}

/// A few quiet words of explanation.
package func note(_ text: String, color: Tone = .quiet) -> any View {
    Text(text, TextStyle(size: 13, weight: .regular), color: color, wraps: true)
}
