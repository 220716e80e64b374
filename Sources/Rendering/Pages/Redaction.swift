import Layout
import PictureWire

/// As much of an element as can be seen. Rectangles are in the element's own space.
enum Excerpt: Sendable {
    case nothing
    /// Part of a picture, the way round that it shows.
    case pixels(PDFPicture, Rect)
    /// The numbers of the glyphs that are left out, and what still shows of those that are only mostly hidden.
    case text(without: Set<Int>, remains: (Bitmap, Rect)?)
    /// A drawing without the steps that are hidden.
    case strokes([Stroke])

    /// Pixels are the same only if they are one object.
    func isSame(as other: Excerpt) -> Bool {
        switch (self, other) {
        case (.nothing, .nothing): true
        case (.pixels(let a, let here), .pixels(let b, let there)): a === b && here == there
        case (.text(let a, nil), .text(let b, nil)): a == b
        case (.strokes(let a), .strokes(let b)): a == b
        default: false
        }
    }
}

/// Finds what of a page cannot be seen, so that neither a PDF nor a shadow gives it away: whatever is cropped away,
/// off the card or under something opaque.
struct Redaction {
    /// Drawings and letters that become pixels get twice a photo's resolution, up to this many.
    private static let mostFinePixels: Double = 16_000_000

    /// A photo whose pixels are wider than this many of the page's is enlarged here. Viewers would each smooth it in
    /// their own way, or give up.
    private static let largestPixel: Double = 8

    /// In pixels. Nothing shows of what is thinner.
    private static let thinnest: Double = 0.01

    private let region: Rect
    let scale: Double
    private let unitsPerInch: Double
    private let medium: PagePlan.Medium
    let painter: Painter
    let pictures: PictureStore
    private let memory: PlanMemory?
    private var silhouette: Painter.Options = Painter.Options(showsSlots: false)

    /// `scale` is the photos' pixels a card unit.
    init(
        region: Rect, scale: Double, unitsPerInch: Double, for medium: PagePlan.Medium, seams: [Element.ID: [Seam]],
        painter: Painter, pictures: PictureStore, memory: PlanMemory?
    ) {
        self.memory = memory
        self.region = region
        self.scale = scale
        self.unitsPerInch = unitsPerInch
        self.medium = medium
        self.painter = painter
        self.pictures = pictures
        silhouette.isSilhouette = true
        silhouette.treatment.seams = seams
    }

    func excerpts(of elements: [Element]) -> [Element.ID: Excerpt] {
        guard let lowest = elements.firstIndex(where: { medium == .vectors || $0.hasTellingShadow(pictures: pictures) })
        else {
            return [:]
        }
        var found: [Element.ID: Excerpt] = [:]
        let cover = Cover(region: region, scale: scale) {
            painter.paint($0, with: $1, pictures: pictures, options: silhouette)
        }
        visit(elements[lowest...], under: cover, isShadowed: false, found: &found)
        return found
    }

    private func visit(
        _ elements: ArraySlice<Element>, under cover: Cover, isShadowed: Bool, found: inout [Element.ID: Excerpt]
    ) {
        for element in elements.reversed() {
            let isShadowed = isShadowed || element.hasShadow
            let matters = medium == .vectors || isShadowed
            let isInvisible = element.opacity == 0 || element.transform.size.shorterSide * scale < Redaction.thinnest
            if isInvisible || matters && cover.hides(painter.extent(of: element)) {
                found[element.id] = .nothing
            } else if element.group != nil {
                // The members of a see-through group hide each other, and nothing behind it.
                let inner = element.opacity < 0.998 ? cover.copy() : cover
                visit(element.placedMembers[...], under: inner, isShadowed: isShadowed, found: &found)
            } else {
                if matters { found[element.id] = recalledExcerpt(of: element, under: cover) }
                guard !isSmallPrint(element) else { continue }
                // Its seams reach up to a millimetre further.
                cover.add(element, within: painter.extent(of: element).bounds.expanded(by: unitsPerInch / 25.4))
            }
        }
    }

    private func recalledExcerpt(of element: Element, under cover: Cover) -> Excerpt? {
        guard let memory, element.image != nil, let above = cover.elements(over: element.transform.bounds) else {
            return excerpt(of: element, under: cover)
        }
        let question = PlanMemory.Question(element, under: above, region: region, scale: scale, pictures: pictures)
        return memory.answer(question) { excerpt(of: element, under: cover) }
    }

    /// Ordinary letters hide nothing, and many cards that differ only in them can then share one photo.
    private func isSmallPrint(_ element: Element) -> Bool {
        // Latin letters, whose bytes are all low, are told apart much more quickly than others.
        guard let text = element.text, text.outline == nil, text.usedIcons.isEmpty,
            text.text.utf8.allSatisfy({ $0 < 0xC6 })
                || text.text.allSatisfy({
                    $0.isASCII || $0.isLetter || $0.isNumber || $0.isWhitespace || $0.isPunctuation
                })
        else { return false }
        let largest = text.runs.compactMap(\.style.scale).reduce(1, max)
        return painter.typesetter.set(text, in: element.transform.localRect).fontSize * largest < unitsPerInch * 0.7
    }

    func excerpt(of image: ImageContent, in element: Element, under cover: Cover) -> Excerpt? {
        guard let picture = image.source.flatMap({ try? pictures.picture($0)?.get() }),
            medium == .vectors || picture.hasAlpha
        else { return nil }
        let placement = image.placement(of: picture.size, in: element.transform.localRect)
        let suitsVectors = placement.picture.size.longerSide * scale <= Pen.longestLine
        let look = ColorMatrix(image)
        if picture.isBundled, suitsVectors, look == nil { return nil }
        let shown = page(inSpaceOf: element).intersection(placement.window)
        // One that lies off the page may still cast its outline's shadow onto it.
        guard !shown.isEmpty else {
            return picture.hasAlpha ? .nothing : .pixels(PDFPicture(Bitmap(width: 1, height: 1)), placement.window)
        }
        let part =
            picture.isVector
            ? part(shown, ofDrawing: picture, at: placement.picture, isFlipped: image.isFlipped)
            : part(shown, ofPhoto: picture, at: placement.picture, isFlipped: image.isFlipped)
        guard let (original, rect) = part else { return .nothing }
        let pixels = look?.applied(to: original) ?? original
        let blank: UInt32 = picture.hasAlpha ? 0 : (image.border?.color ?? .gray).onWhite.pixel
        let frame = image.frame.path(in: placement.window)
        let isCut = cover.blank(pixels, at: rect, of: element, frame: frame, with: blank)
        let isWhole = !isCut && Transform(rect).isClose(to: Transform(placement.picture), tolerance: 1 / scale)
        if medium == .pixels ? !isCut : isWhole && suitsVectors && look == nil && picture.facts.kind == .plainDrawing {
            return nil
        }
        return .pixels(PDFPicture(pixels, isPhoto: medium == .vectors && !picture.isVector), rect)
    }

    /// A copy of the pixels that `shown` touches of a photo that lies at `rect`, and where they lie.
    private func part(_ shown: Rect, ofPhoto photo: Picture, at rect: Rect, isFlipped: Bool) -> (Bitmap, Rect)? {
        guard let whole = pictures.pixels.photo(photo, covering: rect.size * scale, waiting: true)?.bitmap else {
            return nil
        }
        let part = PixelRect(covering: whole.bounds.rect.part(rect.fractions(of: shown))).intersection(whole.bounds)
        guard !part.isEmpty else { return nil }
        let copy = Bitmap(width: part.width, height: part.height)
        for y in 0..<part.height {
            let row = whole.pixels + (part.minY + y) * whole.stride
            for x in 0..<part.width {
                copy.pixels[y * copy.stride + x] = row[isFlipped ? whole.width - 1 - part.minX - x : part.minX + x]
            }
        }
        let place = rect.part(whole.bounds.rect.fractions(of: part.rect))
        guard rect.width * scale / whole.size.width > Redaction.largestPixel else { return (copy, place) }
        let size = pixels(for: shown, at: scale / 2)
        let enlarged = Bitmap(width: size.width, height: size.height)
        pen(on: enlarged, at: shown).fill(Path(shown), with: copy, in: place)
        return (enlarged, shown)
    }

    private func part(_ shown: Rect, ofDrawing drawing: Picture, at rect: Rect, isFlipped: Bool) -> (Bitmap, Rect)? {
        let size = finePixels(for: shown)
        let whole = size.rect.part(shown.fractions(of: rect))
        let placement = Affine(
            across: [isFlipped ? -whole.width : whole.width, 0], down: [0, whole.height],
            corner: [isFlipped ? whole.maxX : whole.minX, whole.minY])
        guard let drawn = pictures.pixels.drawing(drawing, at: placement, on: size.extent, waiting: true) else {
            return nil
        }
        return (drawn.copy(), shown)
    }

    func finePixels(for rect: Rect) -> PixelRect {
        let fine = max(scale, min(2 * scale, (Redaction.mostFinePixels / rect.size.area).squareRoot()))
        return pixels(for: rect, at: medium == .vectors ? fine : scale)
    }

    /// Draws in the space in which `bitmap` lies at `rect`.
    func pen(on bitmap: Bitmap, at rect: Rect) -> Pen {
        let pen = Pen(bitmap)
        pen.stretch(rect.size, into: bitmap.bounds.rect)
        pen.enter(Motion(shift: -rect.origin))
        return pen
    }

    private func pixels(for rect: Rect, at scale: Double) -> PixelRect {
        PixelRect(covering: Rect(size: rect.size * scale)).union(PixelRect(width: 1, height: 1))
            .intersection(PixelRect(width: 32_767, height: 32_767))
    }

    func page(inSpaceOf element: Element) -> Rect {
        let around = element.transform.placement.inverse.apply(to: Transform(region)).bounds
        // A turned picture has no seam to carry it past the page's corners.
        return around.expanded(by: around.size.area > region.size.area * 1.001 ? unitsPerInch / 25.4 : 0)
    }
}
