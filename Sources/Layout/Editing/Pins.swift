/// The locked elements, such as a logo, that stay in front of whatever is added or restacked.
///
/// They are remembered by id: once everything beneath a logo is deleted, nothing else tells it from a background.
struct Pins: Sendable {
    private var ids: Set<Element.ID> = []

    /// Pins the locked elements that lie in front of each page's frontmost unlocked one, and of its frame.
    mutating func pinLockedFronts(of card: Card) {
        for page in card.pages {
            guard let front = page.elements.lastIndex(where: { !$0.isLocked }) else { continue }
            let locked = page.elements[(front + 1)...]
            let frame = locked.lastIndex { $0.isFrame(of: card) } ?? front
            ids.formUnion(page.elements[(frame + 1)...].map(\.id))
        }
    }

    mutating func pin(_ copies: [Element], like originals: [Element]) {
        for (copy, original) in zip(copies, originals) where ids.contains(original.id) { ids.insert(copy.id) }
    }

    /// Brings the pinned elements that were in front in `earlier` to the front of `card` again.
    func keepInFront(in card: inout Card, asIn earlier: Card) {
        let fronts = Set(earlier.pages.flatMap { $0.elements.reversed().prefix { ids.contains($0.id) }.map(\.id) })
        guard !fronts.isEmpty else { return }
        let isPinned = { (element: Element) in element.isLocked && fronts.contains(element.id) }
        for (number, page) in card.pages.enumerated() {
            guard let first = page.elements.firstIndex(where: isPinned), !page.elements[first...].allSatisfy(isPinned)
            else { continue }
            card.pages[number].elements = page.elements.filter { !isPinned($0) } + page.elements.filter(isPinned)
        }
    }
}

extension Element {
    /// Whether it is artwork around the photos, which takes up most of the card, and not a logo.
    fileprivate func isFrame(of card: Card) -> Bool {
        !id.lowercased().hasPrefix("logo") && transform.bounds.intersection(card.rect).size.area > card.size.area / 2
    }
}
