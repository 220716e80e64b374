import Layout

/// As much of an element as can be seen.
enum Excerpt: Sendable {
    case nothing
    /// Part of a photo, the way round that it shows, and where that lies in the element's own space.
    case photo(Bitmap, Rect)
    /// The numbers of the glyphs that are hidden.
    case text(without: Set<Int>)
}

/// Finds what of a page cannot be seen, so that a PDF need not hold it: whatever is cropped away, off the card or
/// under something opaque.
struct Redaction {
    /// Photos are judged in squares of this many pixels. Each that shows keeps its neighbours, for filtering.
    private static let cell: Int = 2
    private static let largestCover: Double = 4_000_000

    private let painter: Painter
    private let pictures: PictureStore
    private let region: Rect
    private let scale: Double
    private let unitsPerInch: Double
    private let toCover: Motion
    /// Everything in front of the element that is being looked at.
    private var cover: Bitmap
    private var found: [Element.ID: Excerpt] = [:]

    /// `scale` is the photos' pixels a card unit.
    static func excerpts(
        of elements: [Element], in region: Rect, scale: Double, unitsPerInch: Double, painter: Painter,
        pictures: PictureStore
    ) -> [Element.ID: Excerpt] {
        let coverScale = min(scale, (largestCover / region.size.area).squareRoot())
        let pixels = PixelRect(covering: Rect(size: region.size * coverScale))
        var redaction = Redaction(
            painter: painter, pictures: pictures, region: region, scale: scale, unitsPerInch: unitsPerInch,
            toCover: Motion(scale: coverScale, about: region.origin, to: .zero),
            cover: Bitmap(width: pixels.width, height: pixels.height))
        redaction.visit(elements)
        return redaction.found
    }

    private mutating func visit(_ elements: [Element]) {
        for element in elements.reversed() {
            if element.opacity == 0 || isHidden(painter.extent(of: element)) {
                found[element.id] = .nothing
            } else if element.group != nil {
                // The members of a see-through group hide each other, and nothing behind it.
                let before = element.opacity < 1 ? Bitmap(width: cover.width, height: cover.height) : nil
                before?.draw(cover, at: cover.bounds, clip: cover.bounds)
                visit(element.placedMembers)
                cover = before ?? cover
            } else {
                found[element.id] = photo(of: element) ?? text(of: element)
                guard element.opacity == 1, !isSmallPrint(element) else { continue }
                let pen = Pen(cover)
                pen.enter(toCover)
                painter.paint([element], with: pen, pictures: pictures, options: .silhouette)
            }
        }
    }

    /// Ordinary letters hide nothing, and many cards that differ only in them can then share one photo.
    private func isSmallPrint(_ element: Element) -> Bool {
        guard let text = element.text,
            text.text.allSatisfy({ $0.isLetter || $0.isNumber || $0.isWhitespace || $0.isPunctuation })
        else { return false }
        return painter.typesetter.set(text, in: element.transform.localRect).fontSize < unitsPerInch * 0.7
    }

    private func isHidden(_ box: Transform) -> Bool {
        let quad = Quad(toCover.apply(to: box))
        let area = quad.bounds.intersection(cover.bounds)
        return area.isEmpty
            || (area.minY..<area.maxY).allSatisfy { y in
                let row = quad.part(in: PixelRect(x: area.minX, y: y, width: area.width, height: 1))
                return row.isEmpty || Blending.isOpaque(cover.pixels + y * cover.stride + row.minX, count: row.width)
            }
    }

    private func text(of element: Element) -> Excerpt? {
        guard let text = element.text else { return nil }
        let glyphs = painter.typesetter.set(text, in: element.transform.localRect).glyphRects
        return .text(
            without: Set(glyphs.indices.filter { !glyphs[$0].isEmpty && isHidden(element.transform.part(glyphs[$0])) }))
    }

    private func photo(of element: Element) -> Excerpt? {
        guard let image = element.image, let picture = image.source.flatMap({ try? pictures.picture($0)?.get() }),
            !picture.isVector
        else { return nil }
        let placement = image.placement(of: picture.size, in: element.transform.localRect)
        guard let whole = pictures.pixels(of: picture, covering: placement.picture.size * scale, waiting: true)?.bitmap
        else { return nil }
        let onCard = element.transform.placement.inverse.apply(to: Transform(region)).bounds.intersection(
            placement.window)
        let part = PixelRect(covering: whole.bounds.rect.part(placement.picture.fractions(of: onCard))).intersection(
            whole.bounds)
        guard !part.isEmpty else { return .nothing }
        let rect = placement.picture.part(whole.bounds.rect.fractions(of: part.rect))
        let seen = visibility(of: element, frame: image.frame.path(in: placement.window), in: rect, pixels: part)
        let (excerpt, cell) = (Bitmap(width: part.width, height: part.height), Redaction.cell)
        let blank: UInt32 = picture.hasAlpha ? 0 : (image.border?.color ?? .gray).onWhite.pixel
        var isKept = [Bool](repeating: false, count: seen.width)
        for y in 0..<part.height {
            if y.isMultiple(of: cell) {
                let rows = max(0, y / cell - 1)...min(seen.height - 1, y / cell + 1)
                let shows = (0..<seen.width).map { x in rows.contains { seen.pixels[$0 * seen.stride + x] != 0 } }
                for x in shows.indices {
                    isKept[x] = shows[max(0, x - 1)] || shows[x] || shows[min(seen.width - 1, x + 1)]
                }
            }
            let row = whole.pixels + (part.minY + y) * whole.stride
            for x in 0..<part.width {
                excerpt.pixels[y * excerpt.stride + x] =
                    isKept[x / cell] ? row[image.isFlipped ? whole.width - 1 - part.minX - x : part.minX + x] : blank
            }
        }
        return .photo(excerpt, rect)
    }

    /// A pixel for each cell of `pixels`, which lie at `rect` of the element: clear unless some of the cell shows.
    private func visibility(of element: Element, frame: Path, in rect: Rect, pixels: PixelRect) -> Bitmap {
        let cells = Rect(size: pixels.rect.size * (1 / Double(Redaction.cell)))
        let seen = Bitmap(width: PixelRect(covering: cells).width, height: PixelRect(covering: cells).height)
        let (pen, inward) = (Pen(seen), element.transform.placement.inverse)
        pen.stretch(rect.size, into: cells)
        pen.enter(Motion(shift: -rect.origin))
        pen.clip(to: Path(region).mapped(inward.apply))
        pen.fill(frame, with: .black)
        pen.startErasing()
        if let border = element.border {
            pen.stroke(frame, with: border.color, width: 2 * min(border.width, rect.size.longerSide))
        }
        pen.enter(toCover.inverse.then(inward))
        pen.fill(Path(cover.bounds.rect), with: cover, in: cover.bounds.rect)
        return seen
    }
}
