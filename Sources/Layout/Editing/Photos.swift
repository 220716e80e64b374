/// A picture that has been copied beside the card and can be put on it.
public struct Photo: Equatable, Sendable {
    public let source: String
    public let pixels: Size
    /// A sticker or logo, which is shown whole; a photo is cropped to fill its frame.
    public let isCutOut: Bool

    public init(source: String, pixels: Size, isCutOut: Bool = false) {
        self.source = source
        self.pixels = pixels
        self.isCutOut = isCutOut
    }
}

/// Putting photos on the page.
extension Editor {
    /// The page's empty slots, in reading order.
    public var emptySlots: [Element] {
        let slots = page.elements.flattened.filter(\.isEmptySlot)
        var rest = slots.compactMap { element($0.id) }.sorted { $0.transform.bounds.minY < $1.transform.bounds.minY }[
            ...]
        var ordered: [Element] = []
        // A row is whatever starts above the middle of its highest slot, since slots are often set a little askew.
        while let highest = rest.first {
            let row = rest.prefix { $0.transform.bounds.minY <= highest.transform.offset.y }
            ordered += row.sorted { $0.transform.offset.x < $1.transform.offset.x }
            rest = rest.dropFirst(max(row.count, 1))
        }
        return ordered
    }

    /// Adds `photos` as one undo step. The first goes into `target`, if that is an image. With `fillsSlots` the
    /// others fill the empty slots; what is left is laid out around `point`, or the card's centre.
    public mutating func add(
        _ photos: [Photo], into target: Element.ID? = nil, fillsSlots: Bool = false, at point: Point? = nil
    ) {
        let run = "add photos"
        let aimed = [target.flatMap(element)].compactMap { $0?.image == nil ? nil : $0 }
        let frames = aimed + (fillsSlots ? emptySlots.filter { $0.id != target } : [])
        for (frame, photo) in zip(frames, photos) {
            editElements([frame.id], run: run) { element in
                if element.image?.source != nil, !photo.isCutOut { element.image?.fit = .cover }
                element.image?.source = photo.source
                element.image?.crop = .unit
            }
            select([frame.id])
        }
        let loose = Array(photos.dropFirst(frames.count))
        let share = loose.count > 1 ? 0.8 : loose.first?.isCutOut == true ? 0.36 : 0.66
        let room = Rect(center: .zero, size: card.size * share)
        let cells = loose.count > 1 ? Collage.cells(for: loose.map(\.pixels), in: room, gap: collageGap) : [room]
        var added = zip(loose, cells).map { photo, cell in
            let image = ImageContent(source: photo.source, fit: photo.isCutOut ? .contain : .cover)
            return Element(
                id: newID(), .image(image),
                transform: Transform(size: photo.pixels.fitted(in: cell.size), offset: cell.center))
        }
        if let first = added.first {
            let shift = point.map(card.rect.nearestPoint) ?? freeShift(for: first)
            added = added.map { $0.moved(by: Motion(shift: shift)) }
            editMembers(of: nil, run: run, selecting: added.map(\.id)) { $0 += added }
        }
        endRun(run)
    }

    /// The photos that `arrangeCollage` would lay out: the selected ones if there are several, else all on the page.
    public var collagePhotos: [Element] {
        let isPhoto = { (element: Element) in element.image?.fit == .cover && !element.isLocked }
        let chosen = selected.filter(isPhoto)
        return chosen.count > 1 ? chosen : page.elements.filter(isPhoto)
    }

    /// Lays photos out to fill what the card's texts leave free, cropping each as little as can be.
    public mutating func arrangeCollage(pictures: any PictureProbe) {
        let photos = collagePhotos
        let sizes = photos.map { $0.image?.source.flatMap(pictures.size) ?? $0.transform.size }
        let cells = Collage.cells(for: sizes, in: collageArea, gap: collageGap)
        let places = Dictionary(uniqueKeysWithValues: zip(photos.map(\.id), cells))
        editElements(Set(places.keys)) { photo in
            photo.transform = places[photo.id].map(Transform.init) ?? photo.transform
            photo.image?.crop = .unit
        }
    }

    /// The card, cut back from each text as long as half of it is left.
    private var collageArea: Rect {
        let texts = page.elements.filter { $0.text != nil }.map { $0.transform.bounds.expanded(by: collageGap) }
        return texts.reduce(card.rect.expanded(by: -2 * collageGap)) { area, text in
            guard area.intersects(text) else { return area }
            let parts = Axis.allCases.flatMap { axis in
                [(Edge.start, -1e7), (.end, 1e7)].map { edge, far in
                    area.intersection(
                        Rect(around: [
                            axis.point(edge.of(text, along: axis), across: -1e7), axis.point(far, across: 1e7),
                        ]))
                }
            }
            return parts.max { $0.size.area < $1.size.area }.flatMap { $0.size.area >= 0.5 * card.size.area ? $0 : nil }
                ?? area
        }
    }

    private var collageGap: Double { card.size.shorterSide * 0.02 }
}
