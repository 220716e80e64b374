public struct TextContent: Hashable, Sendable {
    public enum Alignment: String, CaseIterable, Sendable {
        case left, center, right

        /// The share of a line's spare room that goes to its left.
        public var share: Double { self == .left ? 0 : self == .center ? 0.5 : 1 }
    }

    public var text: String
    public var font: String = Settings.defaultFont
    public var isBold: Bool = false
    public var isItalic: Bool = false
    public var color: Color = .black
    public var alignment: Alignment = .center
    /// In card units. With it the text wraps; without, it is as large as fits and breaks only where typed.
    public var fontSize: Double?
    /// Without a font size: whether lines are also broken wherever that lets the text be larger.
    public var wraps: Bool = false
    /// Words such as "Your name", which the editor shows while the text is empty. They are never output.
    public var prompt: String?

    public var showsPrompt: Bool { text.isEmpty && prompt != nil }
    /// What the editor shows.
    public var shown: String { text.isEmpty ? prompt ?? "" : text }

    public init(_ text: String) {
        self.text = text
    }

    /// With every kind of line break made the same, and those before and after the text left out.
    public init(pasted: String) {
        let lines = pasted.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).drop(while: \.isEmpty)
        self.init(lines.reversed().drop(while: \.isEmpty).reversed().joined(separator: "\n"))
    }
}

extension TextContent: ElementContent {
    public var content: Element.Content { .text(self) }
    public var border: Border? {
        get { nil }
        set {}
    }
    public var sources: [String] {
        get { [] }
        set {}
    }
    public var words: String? { text }
    public var hasFreeProportions: Bool { true }
    public var fillsBox: Bool { false }
    /// Flourishes reach out of it.
    public var staysInBox: Bool { false }
    public var opening: Opening? { .editText }

    public var breach: Breach? {
        guard Limits.length.contains(fontSize ?? 1) else { return .elementSize }
        return Limits.isTooLong(text) || Limits.isTooLong(prompt ?? "") ? .textLength : nil
    }

    public mutating func scale(by factor: Double) { fontSize? *= factor }

    public func looksLike(_ other: Element.Content, tolerance: Double) -> Bool {
        guard case .text(let other) = other else { return false }
        var settled = self
        settled.fontSize = fontSize.settled(on: other.fontSize, tolerance: tolerance)
        return settled == other
    }

    public func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool { box.contains(point) }
}
