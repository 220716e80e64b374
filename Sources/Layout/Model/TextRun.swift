/// A part of a text with a style of its own.
public struct TextRun: Hashable, Sendable {
    /// Whatever is nil is as in the rest of the text.
    public struct Style: Hashable, Sendable {
        public var font: String?
        public var weight: Int?
        public var isItalic: Bool?
        public var isUnderlined: Bool?
        public var color: Color?
        /// A multiple of the text's size.
        public var scale: Double?
        public var foreign: ForeignKeys = ForeignKeys()

        public init() {}
    }

    /// In UTF-8 bytes.
    public var range: Range<Int>
    public var style: Style

    public init(_ range: Range<Int>, _ style: Style) {
        self.range = range
        self.style = style
    }
}

extension [TextRun] {
    /// The style of the letter at `offset`.
    public func style(at offset: Int) -> TextRun.Style { first { $0.range.contains(offset) }?.style ?? TextRun.Style() }

    /// With `change` made to the style of all in `range`.
    public func restyled(in range: Range<Int>, _ change: (inout TextRun.Style) -> Void) -> [TextRun] {
        let cuts = Set((map(\.range) + [range]).flatMap { [$0.lowerBound, $0.upperBound] }).sorted()
        var rest = self[...]
        return zip(cuts, cuts.dropFirst()).map { start, end in
            rest = rest.drop { $0.range.upperBound <= start }
            var style = rest.first.flatMap { $0.range.contains(start) ? $0.style : nil } ?? TextRun.Style()
            if range.contains(start) { change(&style) }
            return TextRun(start..<end, style)
        }.tidied
    }

    /// Without those that are empty or plain, and with neighbours of one style joined.
    public var tidied: [TextRun] {
        reduce(into: []) { runs, run in
            guard !run.range.isEmpty, run.style != TextRun.Style() else { return }
            guard let last = runs.last, last.style == run.style, last.range.upperBound == run.range.lowerBound else {
                return runs.append(run)
            }
            runs[runs.count - 1].range = last.range.lowerBound..<run.range.upperBound
        }
    }

    /// These runs of `old` once it has become `new`. What is typed takes the style of what it replaces, or else of the
    /// letter before it. `caret`, where the typing ended, tells which of two equal letters is the new one.
    public func following(_ old: String, to new: String, caret: Int? = nil) -> [TextRun] {
        let shorter = Swift.min(old.utf8.count, new.utf8.count)
        func common(_ a: some Sequence<Unicode.Scalar>, _ b: some Sequence<Unicode.Scalar>, atMost most: Int) -> Int {
            var length = 0
            for (x, y) in zip(a, b) {
                guard x == y, length + x.utf8.count <= most else { break }
                length += x.utf8.count
            }
            return length
        }
        let mostTail = caret.map { Swift.min(shorter, new.utf8.count - $0) } ?? shorter
        let tail = common(old.unicodeScalars.reversed(), new.unicodeScalars.reversed(), atMost: mostTail)
        let start = common(old.unicodeScalars, new.unicodeScalars, atMost: shorter - tail)
        let oldEnd = old.utf8.count - tail
        let newEnd = new.utf8.count - tail
        // The edges of the run that is typed in part around the typing; all others move along.
        let anchor = oldEnd > start ? start : Swift.max(start - 1, 0)
        let moved = { (edge: Int) in edge <= anchor ? edge : Swift.max(edge, oldEnd) - oldEnd + newEnd }
        return map { TextRun(moved($0.range.lowerBound)..<moved($0.range.upperBound), $0.style) }.tidied
    }
}

extension String {
    /// Byte for byte. `==` finds composed and decomposed accents equal, though their offsets differ.
    package func isSame(as other: String) -> Bool { utf8.count == other.utf8.count && utf8.elementsEqual(other.utf8) }
}
