/// A picture that has been copied beside the card and can be put on it.
public struct Photo: Equatable, Sendable {
    public let source: String
    public let pixels: Size
    /// A sticker or logo, which is shown whole; a photo is cropped to fill its frame.
    public let isCutOut: Bool
    /// Where the eye goes first, in fractions of it.
    public let subject: Point?

    public init(source: String, pixels: Size, isCutOut: Bool = false, subject: Point? = nil) {
        self.subject = subject
        self.source = source
        self.pixels = pixels
        self.isCutOut = isCutOut
    }
}

/// Putting photos on the page.
extension Editor {
    /// The page's empty slots, in reading order.
    public var emptySlots: [Element] {
        let slots = page.elements.flattened(where: \.isEmptySlot)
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
                if let subject = photo.subject {
                    element.image?.crop(photo.pixels, toFill: frame.transform.size, around: subject)
                }
            }
            select([frame.id])
        }
        let loose = Array(photos.dropFirst(frames.count))
        let share = loose.count > 1 ? 0.8 : loose.first?.isCutOut == true ? 0.36 : 0.66
        let room = Rect(center: .zero, size: card.size * share)
        let cells = loose.count > 1 ? Collage.cells(for: loose.map(\.pixels), in: room, gap: usualGap) : [room]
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

    /// Puts the photo of each of two frames into the other. A loose photo that goes into an empty slot leaves none.
    mutating func swapPhotos(_ first: Element, _ second: Element, pictures: any PictureProbe) {
        let run = "swap"
        editElements([second.id], run: run) { $0.hold(photoOf: first, pictures: pictures) }
        if second.isEmptySlot, !first.isFixed {
            editMembers(of: ancestors(of: first.id).first, run: run) { $0.removeAll { $0.id == first.id } }
        } else {
            editElements([first.id], run: run) { $0.hold(photoOf: second, pictures: pictures) }
        }
        endRun(run)
        select([second.id])
    }
}

extension Element {
    /// Takes the photo of `other`, with its look, into its own frame.
    mutating func hold(photoOf other: Element, pictures: any PictureProbe) {
        guard let own = image, var taken = other.image else { return }
        taken.fit = own.fit
        taken.frame = own.frame
        taken.border = own.border
        taken.filter = taken.filter ?? (own.source == nil ? own.filter : nil)
        image = taken
        recrop(pictures: pictures)
    }

    /// Fills the frame around the middle of its last crop, and from as close; or else around its subject.
    mutating func recrop(pictures: any PictureProbe) {
        guard let old = image else { return }
        image?.crop = .unit
        guard let source = old.source, let size = pictures.size(of: source),
            let subject = old.crop == .unit ? pictures.subject(of: source) : old.crop.center
        else { return }
        let frame = transform.size
        image?.crop(size, toFill: frame, around: subject, zoom: 1 / old.crop.size.longerSide)
    }
}
