/// A card: its size and its pages. A unit is one pixel at `dpi`.
public struct Card: Equatable, Sendable {
    /// With a fold, four pages are the front, the two inside and the back.
    public enum Fold: String, CaseIterable, Sendable {
        case half, quarter
        /// A tent, hinged along the top edge.
        case top

        /// How many lie across and down when it is unfolded.
        public var panels: Size { Size(self == .top ? 1 : 2, self == .half ? 1 : 2) }
    }

    public var title: String?
    public var size: Size
    public var dpi: Double
    public var fold: Fold?
    /// The path of its table, inside the card's folder.
    public var data: String?
    /// Of that table; nil for the first that is visible.
    public var worksheet: String?
    /// The column that says how many cards each row gives.
    public var quantity: String?
    /// The name of the pre-cut sheet that it is made for.
    public var stock: String?
    /// The pictures that stand for some letters, such as `:sword:`, in any text.
    public var icons: [String: String] = [:]
    /// Never empty.
    public var pages: [Page]
    public var foreign: ForeignKeys = ForeignKeys()

    public init(
        title: String? = nil, size: Size = Settings.cardSize, dpi: Double = Settings.cardDPI, fold: Fold? = nil,
        pages: [Page] = [Page()]
    ) {
        self.title = title
        self.size = size
        self.dpi = dpi
        self.fold = fold
        self.pages = pages
    }

    /// The card in the space of its elements, whose origin is its centre.
    public var rect: Rect { Rect(center: .zero, size: size) }

    /// Every element of every page, those inside groups too.
    public var allElements: [Element] { pages.flatMap(\.elements).flattened }
}

/// One side of a card.
public struct Page: Equatable, Sendable {
    public var background: Paint
    /// Back to front.
    public var elements: [Element]
    public var foreign: ForeignKeys = ForeignKeys()

    public init(background: Color = .white, elements: [Element] = []) {
        self.background = .color(background)
        self.elements = elements
    }
}

extension Size {
    public var isUsableCard: Bool { [width, height].allSatisfy(Settings.usableCardSide.contains) }
}

extension Card {
    /// The card with `change` applied to every element; see `mapDeep`.
    public func mapElements(_ change: (inout Element) -> Void) -> Card {
        var card = self
        for number in pages.indices { card.pages[number].elements = pages[number].elements.mapDeep(change) }
        return card
    }

    /// The files that it names.
    public var sources: Set<String> { pages.flatMap(\.elements).sources.union(icons.values) }

    /// With each file that it names replaced by the one that `replacements` gives for it, if any.
    public func replacingSources(by replacements: [String: String]) -> Card {
        var card = mapElements { $0.replaceSources(by: replacements) }
        card.icons = icons.mapValues { replacements[$0] ?? $0 }
        card.shareIcons()
        return card
    }

    /// Takes in the icons that `elements` bring along, where it has none of that name.
    public mutating func adoptIcons(of elements: [Element]) {
        for text in elements.flattened.compactMap(\.text) {
            icons.merge(text.usedIcons.map { ($0.key, $0.value) }) { own, _ in own }
        }
    }

    /// Tells each text of the card's icons, so that it can be drawn and copied by itself.
    public mutating func shareIcons() {
        guard !icons.isEmpty, allElements.contains(where: { $0.text?.icons ?? icons != icons }) else { return }
        self = mapElements { [icons] in $0.text?.icons = icons }
    }

    /// A template as a person starts from it: a sample text that is also its own prompt is left for them to type.
    public var withSamplesCleared: Card {
        mapElements { if let text = $0.text, text.text == text.prompt { $0.text?.text = "" } }
    }
}
