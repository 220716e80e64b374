/// Laying a page's photos out edge to edge.
extension Editor {
    /// The space between a collage's photos, unless another is asked for.
    public var usualGap: Double { card.size.shorterSide * 0.02 }

    /// The photos that `arrangeCollage` would lay out: the selected ones if there are several, else all on the page.
    public var collagePhotos: [Element] {
        let isPhoto = { (element: Element) in element.image?.fit == .cover && !element.isLocked }
        let chosen = selected.filter(isPhoto)
        return chosen.count > 1 ? chosen : page.elements.filter(isPhoto)
    }

    /// Ways for those to fill what the card's texts leave free, with a cell for each. The first crops them least.
    public func collageLayouts(gap: Double, pictures: any PictureProbe) -> [[Rect]] {
        let sizes = collagePhotos.map { $0.image?.source.flatMap(pictures.size) ?? Size(4, 3) }
        return Collage.layouts(for: sizes, in: collageArea(gap: usualGap)).map {
            $0.cells(in: collageArea(gap: gap), gap: gap)
        }
    }

    /// Lays the photos out in fixed frames, in the way with this number.
    public mutating func arrangeCollage(
        layout number: Int = 0, gap: Double? = nil, run: String? = nil, pictures: any PictureProbe
    ) {
        let layouts = collageLayouts(gap: gap ?? usualGap, pictures: pictures)
        guard let cells = layouts.prefix(number + 1).last else { return }
        let places = Dictionary(uniqueKeysWithValues: zip(collagePhotos.map(\.id), cells))
        editElements(Set(places.keys), run: run) { photo in
            photo.transform = places[photo.id].map(Transform.init) ?? photo.transform
            photo.isFixed = true
            photo.recrop(pictures: pictures)
        }
    }

    /// The card, cut back from each text and drawing as long as half of it is left.
    private func collageArea(gap: Double) -> Rect {
        let words = page.elements.filter { $0.text != nil || $0.drawing != nil }
        return words.map { $0.transform.bounds.expanded(by: usualGap) }.reduce(card.rect.expanded(by: -2 * gap)) {
            area, text in
            guard area.intersects(text) else { return area }
            let parts = Axis.allCases.flatMap { axis in
                [(Edge.start, -1e7), (.end, 1e7)].map { edge, far in
                    let corners = [axis.point(edge.of(text, along: axis), across: -1e7), axis.point(far, across: 1e7)]
                    return area.intersection(Rect(around: corners))
                }
            }
            let largest = parts.max { $0.size.area < $1.size.area } ?? area
            return largest.size.area >= 0.5 * card.rect.expanded(by: -2 * gap).size.area ? largest : area
        }
    }
}
