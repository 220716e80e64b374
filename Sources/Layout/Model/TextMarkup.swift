/// What a text's own letters ask for: emphasis and icons. Every letter keeps its place, so the caret needs no map.
public struct TextMarkup: Hashable, Sendable {
    public struct Icon: Hashable, Sendable {
        /// In UTF-8 bytes, as all here.
        public let range: Range<Int>
        public let source: String
    }

    private static let star: UInt8 = UInt8(ascii: "*")

    /// The text's own, with the emphasis laid over them.
    public private(set) var runs: [TextRun]
    public private(set) var icons: [Icon] = []
    /// The stars that do not show.
    public private(set) var hidden: [Range<Int>] = []

    public init(_ text: TextContent) {
        runs = text.runs
        guard text.hasEmphasis || !text.icons.isEmpty else { return }
        var bytes = Array(text.shown.utf8)
        // The longest first, in case one name begins another.
        for (name, source) in text.usedIcons.sorted(by: { $0.key.utf8.count > $1.key.utf8.count }) {
            for range in bytes.ranges(of: name.utf8) {
                icons.append(Icon(range: range, source: source))
                // No text has this byte.
                bytes.replaceSubrange(range, with: repeatElement(0xFF, count: range.count))
            }
        }
        icons.sort { $0.range.lowerBound < $1.range.lowerBound }
        if text.hasEmphasis { findEmphasis(in: bytes) }
    }

    /// Stars open before a word and close after one, on the same line. Any others are just stars.
    private mutating func findEmphasis(in bytes: [UInt8]) {
        let isSpace = { (place: Int) in !bytes.indices.contains(place) || bytes[place] <= 32 }
        let lines: [Range<Int>] = bytes.indices.split { bytes[$0] == 10 }
        for line in lines {
            var open: [Range<Int>] = []
            let groups: [Range<Int>] = line.split { bytes[$0] != TextMarkup.star }
            for stars in groups where stars.count <= 3 {
                var rest = stars
                while !rest.isEmpty, !isSpace(stars.startIndex - 1), hidden.count < 2 * Limits.runs,
                    let opener = open.popLast()
                {
                    let count = min(opener.count, rest.count)
                    emphasise(between: opener.suffix(count), and: rest.prefix(count))
                    if opener.count > count { open.append(opener.dropLast(count)) }
                    rest = rest.dropFirst(count)
                }
                if !rest.isEmpty, !isSpace(stars.endIndex) { open.append(rest) }
            }
        }
    }

    private mutating func emphasise(between opener: Range<Int>, and closer: Range<Int>) {
        hidden += [opener, closer]
        runs = runs.restyled(in: opener.upperBound..<closer.lowerBound) { style in
            if opener.count != 2 { style.isItalic = true }
            if opener.count > 1 { style.weight = 700 }
        }
    }
}
