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
        /// As bytes, since Swift finds composed and decomposed accents equal, and their offsets differ.
        private let bytes: [UInt8]
        let font: String
        let weight: Int?
        let isItalic: Bool
        let isUnderlined: Bool
        let markup: TextMarkup
        let alignment: TextContent.Alignment
        let letterSpacing: Double
        let lineSpacing: Double
        let curve: Angle
        /// In ems; nil to break only where typed.
        var width: Double?
        var overflow: Overflow = .breakAtWords

        init(_ content: TextContent) {
            text = content.shown
            bytes = Array(text.utf8)
            font = content.font
            weight = content.weight
            isItalic = content.isItalic
            isUnderlined = content.isUnderlined
            markup = TextMarkup(content)
            alignment = content.alignment
            letterSpacing = content.letterSpacing
            lineSpacing = content.lineSpacing
            curve = abs(content.curve.degrees) < 0.5 ? .zero : content.curve
        }

        /// Only what mostly differs, since it is asked for many times a card.
        func hash(into hasher: inout Hasher) {
            bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
            hasher.combine(width ?? letterSpacing + lineSpacing + curve.degrees)
        }
    }

    struct Line {
        let handle: UnsafeMutablePointer<PangoLayoutLine>
        var rect: Rect
        let baseline: Double

        var isRightToLeft: Bool { pango_layout_line_get_resolved_direction(handle) == PANGO_DIRECTION_RTL }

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
    /// Of the lines while they are straight.
    private let straightSize: Size
    /// The share of the spare room that goes to its left.
    let share: Double
    let bend: Bend?
    private let straightInk: Rect
    private let handle: OpaquePointer
    private(set) lazy var glyphs: Glyphs = Glyphs(self)
    /// Around the lines as they show.
    private(set) lazy var frame: Rect =
        bend.map { Rect(around: $0.outline(of: Rect(size: straightSize))) } ?? Rect(size: straightSize)
    /// Around the glyphs themselves, which a flourish may take outside the lines. On a curve it takes in the lines, or
    /// a shadow's size would tell how tall a hidden letter is.
    private(set) lazy var ink: Rect =
        bend == nil ? straightInk : glyphs.boxes.filter { $0.size.area > 0 }.reduce(frame) { $0.union($1.bounds) }

    init(_ key: Key, context: OpaquePointer) {
        // Large for precision, unless a long line would then overflow Pango's integers.
        let stretch = (1 + max(0, key.letterSpacing)) * max(1, key.markup.runs.compactMap(\.style.scale).max() ?? 1)
        let reach = Double(key.text.utf8.count) * stretch
        let em =
            Double(PANGO_SCALE)
            * (reach < Double(TextLayout.longText) * 4 && key.text.utf8.count < TextLayout.longText
                ? 256 : reach < 100_000 ? 16 : 1)
        let handle: OpaquePointer = pango_layout_new(context)
        key.apply(to: handle, em: em)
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
            top += (lines.last?.rect.height ?? 0) * (key.lineSpacing - 1)
            lines.append(
                Line(handle: line, rect: Rect(origin: Point(0, top), size: rect.size), baseline: top - rect.minY))
            inks.append(Rect(ink) * (1 / em))
            top += rect.height
        }
        // Pango's own alignment swaps sides for right-to-left text; here left is always left.
        let size = Size(lines.map(\.rect.width).max() ?? 0, max(lines.map(\.rect.maxY).max() ?? 0, 1e-3))
        let shares = lines.map { key.alignment == .justify && $0.isRightToLeft ? 1 : key.alignment.share }
        for number in lines.indices {
            lines[number].rect.origin.x = (size.width - lines[number].rect.width) * shares[number]
        }
        let placed = zip(inks, lines).map { $0.moved(by: Point($1.rect.minX, $1.baseline)) }.filter { !$0.isEmpty }
        share = shares[0]
        bend = Bend(key.curve, lines: lines, width: size.width)
        straightInk = placed.reduce(placed.first ?? .zero) { $0.union($1) }
        self.key = key
        self.em = em
        self.handle = handle
        self.lines = lines
        straightSize = size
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
    var size: Size { frame.size }
    var hasMissingGlyphs: Bool { pango_layout_get_unknown_glyphs_count(handle) > 0 }

    /// Of a box about its centre that holds its ink too.
    var inkedSize: Size {
        let overhang = Size(
            max(0, frame.minX - ink.minX, ink.maxX - frame.maxX), max(0, frame.minY - ink.minY, ink.maxY - frame.maxY))
        return Size(max(size.width + 2 * overhang.width, 0.1), size.height + 2 * overhang.height)
    }

    /// At which the lines fit `box` about its centre, with their ink.
    func largestFontSize(in box: Size) -> Double { min(box.width / inkedSize.width, box.height / inkedSize.height) }
}

extension Rect {
    init(_ rect: PangoRectangle) {
        self.init(x: Double(rect.x), y: Double(rect.y), width: Double(rect.width), height: Double(rect.height))
    }
}
