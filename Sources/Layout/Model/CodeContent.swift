/// A QR code or a barcode. Its box includes the quiet zone.
public struct CodeContent: Hashable, Sendable {
    public enum Kind: String, CaseIterable, Sendable {
        case qr, dataMatrix, aztec, pdf417, code128, code39, ean13, ean8, upcA, itf

        /// Whether it is a row of bars, which can be of any height.
        public var isLinear: Bool { ![.qr, .dataMatrix, .aztec, .pdf417].contains(self) }
    }

    public var value: String
    public var kind: Kind
    public var color: Color = .black
    public var background: Paint = .white

    public init(_ value: String, kind: Kind = .qr) {
        self.value = value
        self.kind = kind
    }
}

extension CodeContent: ElementContent {
    public var content: Element.Content { .code(self) }
    public var border: Border? {
        get { nil }
        set {}
    }
    public var sources: [String] {
        get { [] }
        set {}
    }
    public var words: String? { value }
    public var breach: Breach? { value.utf8.count > Limits.codeLength ? .codeLength : nil }
    public var hasFreeProportions: Bool { kind.isLinear || kind == .pdf417 }
    public var fillsBox: Bool { false }
    public var staysInBox: Bool { true }
    public var overhang: Double { 0 }
    public var colors: [Color] { [color] + background.colors }
    public var opening: Opening? { nil }

    public func scale(by factor: Double) {}
    public mutating func fill(by filler: Filler) {
        value = filler.words(value)
        color = filler.color(color)
        background = filler.paint(background)
    }

    public func looksLike(_ other: Element.Content, tolerance: Double) -> Bool { content == other }
    public func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool { box.contains(point) }
}
