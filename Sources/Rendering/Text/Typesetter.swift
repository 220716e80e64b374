import CImaging
import Layout

/// Lays text out with Pango and fits it to a box.
///
/// Text is laid out once, unhinted and at a fixed size, and then only scaled. So it breaks at the same places on
/// the screen, in a PNG and on paper, and a pinch never rewraps it.
package final class Typesetter {
    /// A text and its room in ems; or, with no height, the proportions of its box.
    private struct Fitting: Hashable {
        let key: TextLayout.Key
        let width: Float
        let height: Float?
    }

    /// A class, since a text is slow to copy.
    private final class Setting {
        let text: TextContent
        let box: Rect
        let block: TextBlock

        init(_ text: TextContent, in box: Rect, as block: TextBlock) {
            self.text = text
            self.box = box
            self.block = block
        }
    }

    private let context: OpaquePointer
    private var layouts: Cache<TextLayout.Key, TextLayout> = Cache(capacity: 200_000)
    /// The wrapping width that fitting settled on, for a text and a box measured in its font size.
    private var fits: Cache<Fitting, Double> = Cache(capacity: 1000)

    /// The last few that were set. A page's are asked for again as it is planned, drawn and checked.
    private var latest: [Setting] = []

    package init() {
        let fonts = pango_cairo_font_map_new()
        context = pango_font_map_create_context(fonts)
        g_object_unref(fonts)
        let options = cairo_font_options_create()
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        pango_cairo_context_set_font_options(context, options)
        cairo_font_options_destroy(options)
        pango_context_set_round_glyph_positions(context, 0)
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(context))
    }

    /// Drops every text that has been laid out, and keeps the fonts.
    package func forget() {
        layouts.removeAll()
        fits.removeAll()
        latest = []
    }

    /// `text` as it lies in `box`.
    package func set(_ text: TextContent, in box: Rect) -> TextBlock {
        let known = latest.last { $0.box == box && $0.text.text.isSame(as: text.text) && $0.text == text }
        if let known { return known.block }
        let block = fit(text, in: box)
        if latest.count == 24 { latest.removeFirst() }
        latest.append(Setting(text, in: box, as: block))
        return block
    }

    private func fit(_ text: TextContent, in box: Rect) -> TextBlock {
        var key = TextLayout.Key(text)
        let unbroken = layout(key)
        guard let fontSize = text.fontSize else {
            if text.wraps, key.curve == .zero {
                let question = Fitting(key: key, width: Float(box.width / box.height), height: nil)
                let width = fits.value(for: question) { bestWidth(of: unbroken, in: box.size) }
                if width?.isFinite == true { key.width = width }
            }
            let best = layout(key)
            return TextBlock(
                best, fontSize: best.largestFontSize(in: box.size), in: box, above: text.verticalAlignment.share)
        }
        let room = box.size * (1 / fontSize)
        if unbroken.size.width > room.width, key.curve == .zero {
            // Rounded, so that scaling the box and the font together finds the same entry.
            let question = Fitting(key: key, width: Float(room.width), height: Float(room.height))
            key.width = fits.value(for: question) { wrappingWidth(of: unbroken, in: room) }
        }
        let wrapped = layout(key)
        let shrinking = min(1, room.width / max(wrapped.size.width, 1e-9), room.height / wrapped.size.height)
        return TextBlock(wrapped, fontSize: fontSize * shrinking, in: box, above: text.verticalAlignment.share)
    }

    /// `size`, made no larger than it must be for `text` to have its own font size.
    package func room(for text: TextContent, growing size: Size) -> Size {
        guard let fontSize = text.fontSize else { return size }
        var key = TextLayout.Key(text)
        if key.curve == .zero { key.width = size.width / fontSize }
        // Wider only for a word that is wider, and then the other lines have that room too.
        let width = max(size.width, layout(key).size.width * fontSize * 1.001)
        if key.curve == .zero { key.width = width / fontSize }
        return Size(width, max(size.height, layout(key).size.height * fontSize * 1.001))
    }

    /// The box in which `text`, broken only where typed, just has `fontSize`.
    package func snugBox(for text: TextContent, at fontSize: Double) -> Size {
        let layout = layout(TextLayout.Key(text))
        return (text.fontSize == nil ? layout.inkedSize : layout.size) * fontSize
    }

    /// `text` at `fontSize`, from the origin down and right. At `width` it wraps, or ends in an ellipsis.
    package func set(_ text: TextContent, fontSize: Double, width: Double? = nil, wraps: Bool = false) -> TextBlock {
        var key = TextLayout.Key(text)
        key.overflow = wraps ? .breakAnywhere : .ellipsis
        if let width, layout(key).size.width * fontSize > width + 0.01 { key.width = width / fontSize }
        let line = layout(key)
        return TextBlock(line, fontSize: fontSize, in: Rect(size: line.size * fontSize))
    }

    private func layout(_ key: TextLayout.Key) -> TextLayout {
        if let known = layouts.value(for: key) { return known }
        let made = TextLayout(key, context: context)
        layouts.insert(made, for: key, cost: key.text.utf8.count + 200)
        return made
    }

    /// The width to wrap at so that the text can be largest in `box`; infinite if wrapping gains next to nothing.
    private func bestWidth(of unbroken: TextLayout, in box: Size) -> Double {
        let isTall = { (layout: TextLayout) in layout.size.height * box.width >= layout.size.width * box.height }
        guard !isTall(unbroken) else { return .infinity }
        var best = (width: Double.infinity, fontSize: unbroken.largestFontSize(in: box) * 1.02)
        var key = unbroken.key
        // No line is narrower than the box at the size that one line would have.
        var narrow = max(1, box.width / box.height * unbroken.size.height)
        var wide = unbroken.size.width
        while wide / narrow > 1.03 {
            let width = (narrow * wide).squareRoot()
            key.width = width
            let wrapped = TextLayout(key, context: context)
            let fontSize = wrapped.largestFontSize(in: box)
            if fontSize > best.fontSize { best = (width, fontSize) }
            if isTall(wrapped) { narrow = width } else { wide = width }
        }
        return best.width
    }

    /// The width to wrap at so that the text fits `room`, or needs shrinking least. A wider line stands for a
    /// smaller font in the same box.
    private func wrappingWidth(of unbroken: TextLayout, in room: Size) -> Double {
        var key = unbroken.key
        func overflow(at width: Double) -> Double {
            key.width = width
            // With room to spare for a last letter's spacing, no line would be broken.
            let isAmple = width > unbroken.size.width + abs(key.letterSpacing) + 0.01
            let size = isAmple ? unbroken.size : TextLayout(key, context: context).size
            return max(size.width / width, size.height / (room.height * width / room.width))
        }
        let excess = overflow(at: room.width)
        guard excess > 1.0001 else { return room.width }
        var tight = room.width
        var ample = room.width * excess * 1.001
        while ample / tight > 1.01 {
            let middle = (tight * ample).squareRoot()
            if overflow(at: middle) > 1.0001 { tight = middle } else { ample = middle }
        }
        return ample
    }
}
