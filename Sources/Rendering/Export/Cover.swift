import Layout

/// What lies in front of some element of a page, painted as a silhouette. All beyond the page counts as covered.
struct Cover {
    private static let mostPixels: Double = 4_000_000
    /// Pixels are judged in squares of this side. Each that shows keeps its neighbours, for filtering.
    private static let cell: Int = 2

    private let region: Rect
    private let toPixels: Motion
    private let bitmap: Bitmap

    /// `scale` is the finest, in pixels a card unit, that is of any use.
    init(region: Rect, scale: Double) {
        let scale = min(scale, (Cover.mostPixels / region.size.area).squareRoot(), 30_000 / region.size.longerSide)
        let pixels = PixelRect(covering: Rect(size: region.size * scale))
        self.region = region
        toPixels = Motion(scale: scale, about: region.origin, to: .zero)
        bitmap = Bitmap(width: pixels.width, height: pixels.height)
    }

    /// A cover that can be added to while this one stays as it is.
    func copy() -> Cover {
        let copy = Cover(region: region, scale: toPixels.scale)
        copy.bitmap.draw(bitmap, at: bitmap.bounds, clip: bitmap.bounds)
        return copy
    }

    /// Draws in card space.
    var pen: Pen {
        let pen = Pen(bitmap)
        pen.enter(toPixels)
        return pen
    }

    func hides(_ box: Transform) -> Bool {
        rows(of: box).allSatisfy {
            Blending.isOpaque(bitmap.pixels + $0.minY * bitmap.stride + $0.minX, count: $0.width)
        }
    }

    /// How much of `box` shows, from 0 to about 1.
    func shownShare(of box: Transform) -> Double {
        let open = rows(of: box).reduce(0) { count, row in
            count + (row.minX..<row.maxX).count { bitmap.pixels[row.minY * bitmap.stride + $0] >> 24 < 255 }
        }
        return Double(open) / (box.size * toPixels.scale).area
    }

    /// Overwrites with `blank` what cannot be seen of `pixels`, which lie at `rect` of `element`, inside `frame`.
    /// Returns whether that has changed any.
    func blank(_ pixels: Bitmap, at rect: Rect, of element: Element, frame: Path, with blank: UInt32) -> Bool {
        let seen = visibility(of: element, frame: frame, in: rect, size: pixels.size)
        let cell = Cover.cell
        var isKept = [Bool](repeating: false, count: seen.width)
        var hasChanged = false
        for y in 0..<pixels.height {
            if y.isMultiple(of: cell) {
                let rows = max(0, y / cell - 1)...min(seen.height - 1, y / cell + 1)
                let shows = (0..<seen.width).map { x in rows.contains { seen.pixels[$0 * seen.stride + x] != 0 } }
                for x in shows.indices {
                    isKept[x] = shows[max(0, x - 1)] || shows[x] || shows[min(seen.width - 1, x + 1)]
                }
            }
            let row = pixels.pixels + y * pixels.stride
            for x in 0..<pixels.width where !isKept[x / cell] && row[x] != blank {
                row[x] = blank
                hasChanged = true
            }
        }
        return hasChanged
    }

    /// The pixels of the page that `box` touches, row by row.
    private func rows(of box: Transform) -> some Sequence<PixelRect> {
        let placed = toPixels.apply(to: box)
        let quad = Quad(placed)
        let area = quad.bounds.intersection(bitmap.bounds)
        return (area.isEmpty ? 0..<0 : area.minY..<area.maxY).lazy
            .map { quad.part(in: PixelRect(x: area.minX, y: $0, width: area.width, height: 1)) }
            .filter { !$0.isEmpty }
    }

    /// A pixel for each cell of a picture of `size` at `rect` of the element: clear unless some of the cell shows.
    private func visibility(of element: Element, frame: Path, in rect: Rect, size: Size) -> Bitmap {
        let cells = Rect(size: size * (1 / Double(Cover.cell)))
        let seen = Bitmap(width: PixelRect(covering: cells).width, height: PixelRect(covering: cells).height)
        let pen = Pen(seen)
        let inward = element.transform.placement.inverse
        pen.stretch(rect.size, into: cells)
        pen.enter(Motion(shift: -rect.origin))
        pen.clip(to: Path(region).mapped(inward.apply))
        pen.fill(frame, with: .black)
        pen.startErasing()
        if let border = element.border {
            pen.stroke(frame, with: border.color, width: 2 * min(border.width, rect.size.longerSide))
        }
        pen.enter(toPixels.inverse.then(inward))
        pen.fill(Path(bitmap.bounds.rect), with: bitmap, in: bitmap.bounds.rect)
        return seen
    }
}
