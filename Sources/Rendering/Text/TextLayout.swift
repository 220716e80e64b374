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
            text = content.shown
            font = content.font
            alignment = content.alignment
            isBold = content.isBold
            isItalic = content.isItalic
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

    /// Pango orders a line that runs both ways in quadratic time, so one that is longer than this many ems is broken.
    private static let longestBidiLine: Double = 500
    /// In bytes.
    private static let longText: Int = 1000
    private static let rightToLeft: [ClosedRange<UInt32>] = [
        0x0590...0x08FF, 0x200F...0x200F, 0x202B...0x202E, 0x2067...0x2067, 0xFB1D...0xFDFF, 0xFE70...0xFEFC,
        0x10800...0x10FFF,
        0x1E800...0x1EFFF,
    ]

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
        let em = Double(PANGO_SCALE) * (key.text.utf8.count < TextLayout.longText ? 256 : 16)
        let handle: OpaquePointer = pango_layout_new(context)
        let face = Fonts.face(named: key.font)
        let font = pango_font_description_from_string("any, " + face.style)
        pango_font_description_set_family(font, "\(face.family),\(Settings.defaultFont)")
        if key.isBold { pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD) }
        if key.isItalic { pango_font_description_set_style(font, PANGO_STYLE_ITALIC) }
        pango_font_description_set_absolute_size(font, em)
        pango_layout_set_font_description(handle, font)
        pango_font_description_free(font)
        pango_layout_set_text(handle, key.text.utf8.map { $0 == 0 ? 32 : CChar(bitPattern: $0) } + [0], -1)
        let isLong = TextLayout.isLongAndBidirectional(key.text)
        let width = isLong ? min(key.width ?? .infinity, TextLayout.longestBidiLine) : key.width
        if let width { pango_layout_set_width(handle, Int32(min(width * em, 2e9))) }
        let hasEndlessWord = isLong && key.text.utf8.split(separator: 32).contains { $0.count > TextLayout.longText }
        if key.overflow == .breakAnywhere || hasEndlessWord { pango_layout_set_wrap(handle, PANGO_WRAP_WORD_CHAR) }
        if key.overflow == .ellipsis {
            pango_layout_set_single_paragraph_mode(handle, 1)
            pango_layout_set_ellipsize(handle, PANGO_ELLIPSIZE_END)
        }

        var lines: [Line] = []
        var inks: [Rect] = []
        var top: Double = 0
        for node in sequence(first: pango_layout_get_lines_readonly(handle), next: { $0?.pointee.next }) {
            guard let line = node?.pointee.data.assumingMemoryBound(to: PangoLayoutLine.self) else { break }
            var ink = PangoRectangle()
            var logical = PangoRectangle()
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
        self.key = key
        self.em = em
        self.handle = handle
        self.lines = lines
        self.size = size
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(handle))
    }

    private static func isLongAndBidirectional(_ text: String) -> Bool {
        text.utf8.count > longText
            && text.unicodeScalars.contains { scalar in rightToLeft.contains { $0.contains(scalar.value) } }
    }

    /// Pango's own copy, which lives as long as this does.
    var text: UnsafePointer<CChar> { pango_layout_get_text(handle) }
    var hasMissingGlyphs: Bool { pango_layout_get_unknown_glyphs_count(handle) > 0 }

    /// At which the lines fit `box` about its centre, with their ink.
    func largestFontSize(in box: Size) -> Double {
        let overhang = Size(max(0, -ink.minX, ink.maxX - size.width), max(0, -ink.minY, ink.maxY - size.height))
        return min(
            box.width / max(size.width + 2 * overhang.width, 0.1), box.height / (size.height + 2 * overhang.height))
    }
}

extension Rect {
    init(_ rect: PangoRectangle) {
        self.init(x: Double(rect.x), y: Double(rect.y), width: Double(rect.width), height: Double(rect.height))
    }
}
