/// Changing the card itself: its pages, size and resolution.
extension Editor {
    /// Adds a page after the current one: a blank one of the same colour, or a copy.
    public mutating func addPage(copying: Bool = false) {
        var added = Page(background: page.background)
        if copying { added.elements = copies(of: page.elements) }
        let (number, originals) = (pageIndex + 1, page.elements)
        pins?.pin(added.elements, like: originals)
        edit(showing: number, selecting: []) { $0.pages.insert(added, at: number) }
    }

    /// Does nothing to a card's only page.
    public mutating func removePage() {
        let number = pageIndex
        edit(selecting: []) { $0.pages.remove(at: number) }
    }

    public mutating func movePage(by step: Int) {
        let (from, to) = (pageIndex, (pageIndex + step).clamped(to: 0...card.pages.count - 1))
        edit(showing: to) { card in card.pages.insert(card.pages.remove(at: from), at: to) }
    }

    public mutating func setBackground(_ color: Color, run: String? = nil) {
        let number = pageIndex
        edit(run: run) { $0.pages[number].background = color }
    }

    public mutating func resizeCard(to size: Size) {
        edit { $0.resize(to: size) }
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
    /// Changes the size. Elements keep their proportions and their places relative to the edges, and are scaled by
    /// the mean of the two sides' changes, so that changing back restores them. A much different shape would push
    /// them into each other, so then the design is fitted in whole, and only what covered the card still covers it.
    public mutating func resize(to new: Size) {
        guard new.shorterSide > 0 else { return }
        let (stretch, scale) = (
            Point(new.width / size.width, new.height / size.height), (new.area / size.area).squareRoot()
        )
        for number in pages.indices {
            pages[number].elements = pages[number].elements.map { element in
                guard (0.8...1.25).contains(stretch.x / stretch.y) else {
                    let isBackdrop =
                        rect.expanded(by: -1).corners.allSatisfy(element.transform.contains)
                        && element.image?.fit != .contain && element.group == nil
                    return element.moved(
                        by: Motion(scale: isBackdrop ? max(stretch.x, stretch.y) : min(stretch.x, stretch.y)))
                }
                let place = element.transform.offset
                return element.moved(
                    by: Motion(scale: scale, about: place, to: Point(place.x * stretch.x, place.y * stretch.y)))
            }
        }
        size = new
    }

    /// What people call the page with this index.
    public func name(ofPage number: Int) -> String {
        let names: [String] =
            switch (fold, pages.count) {
            case (nil, ...2): ["Front", "Back"]
            case (.some, ...2): ["Front", "Inside"]
            case (.some, ...4): ["Front", "Inside left", "Inside right", "Back"]
            default: []
            }
        return number < names.count ? names[number] : "Page \(number + 1)"
    }
}
