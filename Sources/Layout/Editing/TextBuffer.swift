/// Where laid-out text lies. Positions are offsets in UTF-8 bytes.
public protocol TextGeometry {
    /// A rectangle of no width, as tall as its line.
    func caret(at offset: Int) -> Rect
    func offset(at point: Point) -> Int
    /// The line on the screen that holds `offset`.
    func line(at offset: Int) -> (range: Range<Int>, isRightToLeft: Bool)
}

/// Text with a caret and a selection, which only ever stand between whole characters as a reader sees them.
public struct TextBuffer: Equatable, Sendable {
    public enum Step: Sendable {
        case left, right, wordLeft, wordRight, up, down, lineStart, lineEnd, start, end
    }

    public private(set) var text: String
    /// The two ends of the selection, in UTF-8 bytes; the caret is the one that moves.
    public private(set) var anchor: Int = 0
    public private(set) var caret: Int
    /// What an input method has so far. It shows in place of the selection but is not part of the text yet.
    private var composition: String = ""
    private var compositionCaret: Int = 0

    /// Starts with everything selected.
    public init(_ text: String) {
        self.text = text
        caret = text.utf8.count
    }

    public var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }
    public var selectedText: String { String(text[indices(selection)]) }
    public var textBeforeSelection: Substring { text[..<index(selection.lowerBound)] }

    /// The text to draw, with any composition in it.
    public var shown: String {
        composition.isEmpty ? text : textBeforeSelection + composition + text[index(selection.upperBound)...]
    }

    /// Where the composition lies in `shown`.
    public var composing: Range<Int>? {
        composition.isEmpty ? nil : selection.lowerBound..<selection.lowerBound + composition.utf8.count
    }

    public var shownCaret: Int {
        composing.map { $0.lowerBound + composition.prefix(compositionCaret).utf8.count } ?? caret
    }

    // MARK: Changing

    /// Replaces the selection, with as much of `typed` as the limit on a text's length allows.
    public mutating func insert(_ typed: String) {
        let room = max(0, Limits.textLength - text.count + selectedText.count)
        let typed = typed.prefix(room)
        let start = selection.lowerBound
        text.replaceSubrange(indices(selection), with: typed)
        composition = ""
        // What was typed may have joined the character after it.
        place(at: boundaries.first { $0 >= start + typed.utf8.count } ?? text.utf8.count)
    }

    public mutating func compose(_ text: String, caret: Int) {
        composition = text
        compositionCaret = max(0, caret)
    }

    /// Deletes the selection, or else the character or word next to the caret.
    public mutating func delete(forwards: Bool = false, byWord: Bool = false) {
        if selection.isEmpty { caret = neighbour(forwards: forwards, byWord: byWord) }
        insert("")
    }

    // MARK: Selecting

    public mutating func place(at offset: Int, extending: Bool = false) {
        caret = boundaries.min { abs($0 - offset) < abs($1 - offset) } ?? 0
        if !extending { anchor = caret }
    }

    public mutating func selectAll() {
        anchor = 0
        caret = text.utf8.count
    }

    public mutating func selectWord(at offset: Int) {
        place(at: offset)
        guard let word = words.first(where: { $0.lowerBound <= caret && caret <= $0.upperBound }) else { return }
        anchor = word.lowerBound
        caret = word.upperBound
    }

    public mutating func move(_ step: Step, extending: Bool = false, in geometry: some TextGeometry) {
        let line = geometry.line(at: caret)
        let spot = geometry.caret(at: caret)
        let target: Int
        switch step {
        case .left, .right, .wordLeft, .wordRight:
            let forwards = (step == .right || step == .wordRight) != line.isRightToLeft
            let byWord = step != .left && step != .right
            let collapses = !extending && !byWord && !selection.isEmpty
            target =
                collapses
                ? (forwards ? selection.upperBound : selection.lowerBound)
                : neighbour(forwards: forwards, byWord: byWord)
        case .up, .down:
            let next = geometry.offset(at: spot.center + Point(0, step == .up ? -spot.height : spot.height))
            target = geometry.line(at: next).range != line.range ? next : step == .up ? 0 : text.utf8.count
        case .lineStart: target = line.range.lowerBound
        case .lineEnd:
            let wraps = geometry.line(at: line.range.upperBound).range != line.range
            target = wraps ? boundaries.last { $0 < line.range.upperBound } ?? 0 : line.range.upperBound
        case .start: target = 0
        case .end: target = text.utf8.count
        }
        place(at: target, extending: extending)
    }

    private var boundaries: [Int] { text.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.utf8.count) } }

    /// By Unicode's rules, without the spaces and punctuation between them.
    private var words: [Range<Int>] {
        let edges = text.ranges(of: /\b/).map(\.lowerBound)
        return zip(edges, edges.dropFirst())
            .filter { !text[$0..<$1].allSatisfy { $0.isWhitespace || $0.isPunctuation } }
            .map { offset(of: $0)..<offset(of: $1) }
    }

    private func neighbour(forwards: Bool, byWord: Bool) -> Int {
        let stops = byWord ? words.map(forwards ? \.upperBound : \.lowerBound) : boundaries
        return forwards ? stops.first { $0 > caret } ?? text.utf8.count : stops.last { $0 < caret } ?? 0
    }

    private func offset(of index: String.Index) -> Int { text.utf8.distance(from: text.startIndex, to: index) }
    private func index(_ offset: Int) -> String.Index { text.utf8.index(text.startIndex, offsetBy: offset) }
    private func indices(_ range: Range<Int>) -> Range<String.Index> {
        index(range.lowerBound)..<index(range.upperBound)
    }
}
