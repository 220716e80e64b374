/// All that the model, the gestures and the paper layout ask of a kind of element. Nothing has a default, so the
/// compiler lists what a new kind lacks. Points and rectangles are in the element's own space.
public protocol ElementContent: Sendable {
    var content: Element.Content { get }
    /// Setting it does nothing to a kind that has none.
    var border: Border? { get set }
    /// The files that it shows itself, without those of any members.
    var sources: [String] { get set }
    /// What a search finds it by.
    var words: String? { get }
    /// The limit that its own values are past.
    var breach: Breach? { get }
    /// Whether width and height can be changed apart.
    var hasFreeProportions: Bool { get }
    /// Whether it is a plain rectangle, which can lie edge to edge with others.
    var fillsBox: Bool { get }
    /// Whether it paints nothing outside its box.
    var staysInBox: Bool { get }
    /// How far a line that it draws may reach out of its box.
    var overhang: Double { get }
    /// The colours that it is drawn in, without those of any members.
    var colors: [Color] { get }
    /// What a double tap does.
    var opening: Opening? { get }

    /// Scales every length that it holds, as a pinch does.
    mutating func scale(by factor: Double)
    /// Puts a row's cells in the place of its fields.
    mutating func fill(by filler: Filler)
    /// Whether the two are drawn alike, allowing for rounding in their lengths.
    func looksLike(_ other: Element.Content, tolerance: Double) -> Bool
    /// Whether a pointer at `point` is on its body.
    func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool
}

public enum Opening: Sendable {
    case editText, fillSlot, crop, enter
}

extension Element {
    /// Boxed, because each undo step copies a page's list of elements.
    public indirect enum Content: Equatable, Sendable {
        case shape(ShapeContent)
        case image(ImageContent)
        case text(TextContent)
        case drawing(DrawingContent)
        case code(CodeContent)
        case group(GroupContent)
        /// A type from another version or program. Its keys are among the element's foreign ones.
        case unknown(type: String)
    }

    /// The kinds that Cards knows, by their names in a card file.
    public enum Kind: String, CaseIterable, Sendable {
        case shape, image, text, drawing, code, group
    }

    /// The content, whatever its kind.
    public var body: any ElementContent {
        get {
            switch content {
            case .shape(let shape): shape
            case .image(let image): image
            case .text(let text): text
            case .drawing(let drawing): drawing
            case .code(let code): code
            case .group(let group): group
            case .unknown(let type): UnknownContent(type: type)
            }
        }
        set { content = newValue.content }
    }

    /// The name of the element's type in a card file.
    public var typeName: String {
        switch content {
        case .shape: Kind.shape.rawValue
        case .image: Kind.image.rawValue
        case .text: Kind.text.rawValue
        case .drawing: Kind.drawing.rawValue
        case .code: Kind.code.rawValue
        case .group: Kind.group.rawValue
        case .unknown(let type): type
        }
    }
}

/// It shows as an empty box, which can be moved like any other.
private struct UnknownContent: ElementContent {
    let type: String

    var content: Element.Content { .unknown(type: type) }
    var border: Border? {
        get { nil }
        set {}
    }
    var sources: [String] {
        get { [] }
        set {}
    }
    var words: String? { nil }
    var breach: Breach? { nil }
    var hasFreeProportions: Bool { true }
    var fillsBox: Bool { false }
    var staysInBox: Bool { true }
    var overhang: Double { 0 }
    var colors: [Color] { [] }
    var opening: Opening? { nil }

    func scale(by factor: Double) {}
    func fill(by filler: Filler) {}
    func looksLike(_ other: Element.Content, tolerance: Double) -> Bool { content == other }
    func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool { box.contains(point) }
}

extension Double? {
    /// `other`, if the two differ only by rounding.
    func settled(on other: Double?, tolerance: Double) -> Double? {
        guard let self, let other, abs(self - other) <= tolerance else { return self }
        return other
    }
}
