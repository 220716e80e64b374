import CImaging
import Layout

/// Shaped and broken text. Its lengths are in ems, from the top left of its lines.
final class TextLayout {
    /// What becomes of a line that is too wide.
    enum Overflow {
        case breakAtWords, breakAnywhere, ellipsis
    }

    struct Key: Hashable {
        let text: String
        let font: String
        let isBold: Bool
        let isItalic: Bool
        let alignment: TextContent.Alignment
        /// In ems; nil to break only where typed.
        var width: Double?
        var overflow: Overflow = .breakAtWords

        init(_ content: TextContent) {
            (text, font, alignment) = (content.shown, content.font, content.alignment)
            (isBold, isItalic) = (content.isBold, content.isItalic)
        }

        /// Swift finds composed and decomposed accents equal, but their byte offsets differ.
        static func == (a: Key, b: Key) -> Bool {
            a.text.utf8.elementsEqual(b.text.utf8)
                && (a.font, a.isBold, a.isItalic, a.alignment, a.width, a.overflow)
                    == (b.font, b.isBold, b.isItalic, b.alignment, b.width, b.overflow)
        }
    }

    struct Line {
        let handle: UnsafeMutablePointer<PangoLayoutLine>
        var rect: Rect
        let baseline: Double

        /// In UTF-8 bytes.
        var range: Range<Int> {
            Int(handle.pointee.start_index)..<Int(handle.pointee.start_index + handle.pointee.length)
        }
    }

    let key: Key
    /// Pango units an em.
    let em: Double
    let lines: [Line]
    let size: Size
    /// Around the glyphs themselves, which a flourish may take outside the lines.
    let ink: Rect
    private let handle: OpaquePointer
    private(set) lazy var glyphs: Glyphs = Glyphs(self)

    init(_ key: Key, context: OpaquePointer) {
        // Large for precision, unless a long line would then overflow Pango's integers.
        let em = Double(PANGO_SCALE) * (key.text.utf8.count < 1000 ? 256 : 16)
        let handle: OpaquePointer = pango_layout_new(context)
        let font = pango_font_description_new()
        pango_font_description_set_family(font, "\(key.font),\(Settings.defaultFont)")
        pango_font_description_set_weight(font, key.isBold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL)
        pango_font_description_set_style(font, key.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        pango_font_description_set_absolute_size(font, em)
        pango_layout_set_font_description(handle, font)
        pango_font_description_free(font)
        pango_layout_set_text(handle, key.text.utf8.map { $0 == 0 ? 32 : CChar(bitPattern: $0) } + [0], -1)
        if let width = key.width { pango_layout_set_width(handle, Int32(min(width * em, 2e9))) }
        if key.overflow == .breakAnywhere { pango_layout_set_wrap(handle, PANGO_WRAP_WORD_CHAR) }
        if key.overflow == .ellipsis {
            pango_layout_set_single_paragraph_mode(handle, 1)
            pango_layout_set_ellipsize(handle, PANGO_ELLIPSIZE_END)
        }

        var (lines, inks, top): ([Line], [Rect], Double) = ([], [], 0)
        for node in sequence(first: pango_layout_get_lines_readonly(handle), next: { $0?.pointee.next }) {
            guard let line = node?.pointee.data.assumingMemoryBound(to: PangoLayoutLine.self) else { break }
            var (ink, logical) = (PangoRectangle(), PangoRectangle())
            pango_layout_line_get_extents(line, &ink, &logical)
            let rect = Rect(logical) * (1 / em)
            lines.append(
                Line(handle: line, rect: Rect(origin: Point(0, top), size: rect.size), baseline: top - rect.minY))
            inks.append(Rect(ink) * (1 / em))
            top += rect.height
        }
        // Pango's own alignment swaps sides for right-to-left text; here left is always left.
        let size = Size(lines.map(\.rect.width).max() ?? 0, max(top, 1e-3))
        for number in lines.indices {
            lines[number].rect.origin.x = (size.width - lines[number].rect.width) * key.alignment.share
        }
        let placed = zip(inks, lines).map { $0.moved(by: Point($1.rect.minX, $1.baseline)) }.filter { !$0.isEmpty }
        ink = placed.reduce(placed.first ?? .zero) { $0.union($1) }
        (self.key, self.em, self.handle, self.lines, self.size) = (key, em, handle, lines, size)
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(handle))
    }

    /// Pango's own copy, which lives as long as this does.
    var text: UnsafePointer<CChar> { pango_layout_get_text(handle) }
    var hasMissingGlyphs: Bool { pango_layout_get_unknown_glyphs_count(handle) > 0 }

    /// The smallest size about the lines' centre that holds the ink too.
    var balancedSize: Size {
        let overhang = Size(max(0, -ink.minX, ink.maxX - size.width), max(0, -ink.minY, ink.maxY - size.height))
        return Size(max(size.width + 2 * overhang.width, 0.1), size.height + 2 * overhang.height)
    }
}

extension Rect {
    init(_ rect: PangoRectangle) {
        self.init(x: Double(rect.x), y: Double(rect.y), width: Double(rect.width), height: Double(rect.height))
    }
}
