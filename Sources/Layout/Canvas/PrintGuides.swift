/// The lines around a card's cut that matter to a print shop. Lengths are in printer's points.
public struct PrintGuides: Equatable, Sendable {
    /// How far words should keep from the cut: 3 mm.
    public static let safeMargin: Double = 3 * 72 / 25.4
    /// What most shops ask for: 3 mm.
    public static let usualBleed: Double = 3 * 72 / 25.4

    public var bleed: Double

    public init(bleed: Double) {
        self.bleed = bleed
    }

    public func bleedArea(of card: Card) -> Rect { card.rect.expanded(by: bleed * card.dpi / 72) }

    public static func safeArea(of card: Card) -> Rect { card.rect.expanded(by: -safeMargin * card.dpi / 72) }
}
