/// Changing the card itself: its pages, size and resolution.
extension Editor {
    /// Adds a page after the current one: a white one, or a copy. On a folded card it takes the
    /// first side that has none, so that the others stay where they are.
    public mutating func addPage(copying: Bool = false) {
        let count = card.pages.count
        guard card.fold == nil || count < 4 else {
            refusal = .foldedPages
            return
        }
        var added = Page()
        if copying {
            added.background = page.background
            added.elements = copies(of: page.elements)
        }
        let number = card.fold == nil ? pageIndex + 1 : count == 2 || card.fold == .top ? 1 : count
        let originals = page.elements
        pins?.pin(added.elements, like: originals)
        edit(showing: number, selecting: []) { $0.pages.insert(added, at: number) }
    }

    /// Whether the page can go and leave the others where they are. Of a folded card, that is the one added last.
    public var canRemovePage: Bool {
        let count = card.pages.count
        guard card.fold != nil, count <= 4 else { return count > 1 }
        return count > 1 && pageIndex == (count == 4 && card.fold != .top ? 3 : 1)
    }

    public mutating func removePage() {
        let number = pageIndex
        if canRemovePage { edit(selecting: []) { $0.pages.remove(at: number) } }
    }

    public mutating func movePage(by step: Int) {
        let from = pageIndex
        let to = (pageIndex + step).clamped(to: 0...card.pages.count - 1)
        edit(showing: to) { card in card.pages.insert(card.pages.remove(at: from), at: to) }
    }

    public mutating func setBackground(_ paint: Paint, run: String? = nil) {
        let number = pageIndex
        edit(run: run) { $0.pages[number].background = paint }
    }

    /// Several changes in a row each start from the card as it was before the first, so the way taken does not matter.
    public mutating func resizeCard(to size: Size, forStock stock: String? = nil) {
        let origin = lastResize.flatMap { $0.result == card ? $0.origin : nil } ?? card
        edit { card in
            card = origin
            card.resize(to: size)
            card.stock = stock ?? (size == origin.size || size == origin.size.transposed ? origin.stock : nil)
        }
        lastResize = (origin, card)
    }

    /// Changes the resolution and keeps the size on paper.
    public mutating func setDPI(_ dpi: Double) {
        edit { card in
            let dpi = dpi.clamped(to: Limits.dpi)
            card.resize(to: card.size * (dpi / card.dpi))
            card.dpi = dpi
        }
    }
}

extension Card {
    /// What people call the page with this index.
    public func name(ofPage number: Int) -> String {
        let names: [String] =
            switch (fold, pages.count) {
            case (nil, ...2), (.top, ...2): [tr("Front"), tr("Back", "side of a card")]
            case (.top, 3): [tr("Front"), tr("Inside"), tr("Back", "side of a card")]
            case (.top, 4): [tr("Front"), tr("Inside top"), tr("Inside foot"), tr("Back", "side of a card")]
            case (.some, ...2): [tr("Front"), tr("Inside")]
            case (.some, ...4): [tr("Front"), tr("Inside left"), tr("Inside right"), tr("Back", "side of a card")]
            default: []
            }
        return number < names.count ? names[number] : tr("Page \(number + 1)")
    }
}
