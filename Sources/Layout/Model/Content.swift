/// A line drawn just inside an outline.
public struct Border: Equatable, Sendable {
    public var color: Color
    /// In card units.
    public var width: Double

    public init(color: Color = .black, width: Double = 5) {
        self.color = color
        self.width = width
    }
}

public struct ShapeContent: Equatable, Sendable {
    public var shape: Shape
    public var fill: Color
    /// In card units; nil for the shape's own.
    public var cornerRadius: Double?
    public var border: Border?

    public init(_ shape: Shape = .rectangle, fill: Color = .blue) {
        self.shape = shape
        self.fill = fill
    }

    public var isRectangle: Bool { shape == .rectangle && cornerRadius ?? 0 == 0 }

    public func outline(in box: Rect) -> Path { shape.path(in: box, cornerRadius: cornerRadius) }
}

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
