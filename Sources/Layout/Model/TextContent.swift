public struct TextContent: Hashable, Sendable {
    public enum Alignment: String, CaseIterable, Sendable {
        case left, center, right
        /// Lines that wrap fill the width. The others begin where their script does.
        case justify

        /// The share of a line's spare room that goes to its left.
        public var share: Double { self == .center ? 0.5 : self == .right ? 1 : 0 }
    }

    public enum VerticalAlignment: String, CaseIterable, Sendable {
        case top, center, bottom

        /// The share of the spare room that goes above the lines.
        public var share: Double { self == .top ? 0 : self == .center ? 0.5 : 1 }
    }

    /// The runs follow the letters that they are on.
    public var text: String {
        didSet { if !runs.isEmpty { runs = runs.following(oldValue, to: text) } }
    }
    /// The parts that have a style of their own, in order and apart.
    public var runs: [TextRun] = []
    public var font: String = Settings.defaultFont
    /// From 100 to 900; nil for the font's own.
    public var weight: Int?
    public var isItalic: Bool = false
    public var isUnderlined: Bool = false
    public var color: Paint = .black
    /// Outside the letters.
    public var outline: Border?
    public var alignment: Alignment = .center
    public var verticalAlignment: VerticalAlignment = .center
    /// In ems.
    public var letterSpacing: Double = 0
    /// A multiple of the font's own.
    public var lineSpacing: Double = 1
    /// The arc that the lines follow, which arches upward if it is positive. Curved text breaks only where typed.
    public var curve: Angle = .zero
    /// Whether `*italic*` and `**bold**` take effect.
    public var hasEmphasis: Bool = false
    /// The card's own; see `Card.shareIcons`.
    public var icons: [String: String] = [:]
    /// In card units. With it the text wraps; without, it is as large as fits and breaks only where typed.
    public var fontSize: Double?
    /// Without a font size: whether lines are also broken wherever that lets the text be larger.
    public var wraps: Bool = false
    /// Words such as "Your name", which the editor shows while the text is empty. They are never output.
    public var prompt: String?

    public var isBold: Bool {
        get { weight ?? 0 >= 600 }
        set { weight = newValue ? 700 : nil }
    }

    /// Those of the icons that occur in it, in the order of their names.
    public var usedIcons: [(key: String, value: String)] {
        icons.isEmpty ? [] : icons.filter { shown.utf8.firstRange(of: $0.key.utf8) != nil }.sorted { $0.key < $1.key }
    }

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
        get { usedIcons.map(\.value) }
        set { for (icon, source) in zip(usedIcons, newValue) { icons[icon.key] = source } }
    }
    public var words: String? { text }
    public var hasFreeProportions: Bool { true }
    public var fillsBox: Bool { false }
    /// Flourishes reach out of it.
    public var staysInBox: Bool { false }
    public var overhang: Double { outline?.width ?? 0 }
    public var colors: [Color] { color.colors + runs.compactMap(\.style.color) + (outline.map { [$0.color] } ?? []) }
    public var opening: Opening? { .editText }

    public var breach: Breach? {
        guard Limits.length.contains(fontSize ?? 1) else { return .elementSize }
        guard runs.count <= Limits.runs else { return .runs }
        return Limits.isTooLong(text) || Limits.isTooLong(prompt ?? "") ? .textLength : outline?.breach
    }

    public mutating func scale(by factor: Double) {
        fontSize? *= factor
        outline?.width *= factor
    }

    public mutating func fill(by filler: Filler) {
        for number in runs.indices { runs[number].style.color = runs[number].style.color.map(filler.color) }
        filler.fill(&self)
        color = filler.paint(color)
        outline = filler.border(outline)
    }

    public func looksLike(_ other: Element.Content, tolerance: Double) -> Bool {
        guard case .text(let other) = other else { return false }
        var settled = self
        settled.fontSize = fontSize.settled(on: other.fontSize, tolerance: tolerance)
        settled.outline = outline?.settled(on: other.outline, tolerance: tolerance)
        return settled == other
    }

    public func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool { box.contains(point) }
}
