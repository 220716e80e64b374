import Layout

/// What lies in front of some element of a page, painted as a silhouette. All beyond the page counts as covered.
final class Cover {
    private static let mostPixels: Double = 4_000_000
    /// Pixels are judged in squares of this side. Each that shows keeps its neighbours, for filtering.
    private static let cell: Int = 2
    /// In pixels: how far the edge of what shows is repeated.
    private static let reach: Int = 24
    /// Up to this many layers, their bounds are asked first. Mostly they lie apart, and nothing need be painted.
    private static let fewLayers: Int = 64

    private let region: Rect
    private let toPixels: Motion
    private let paint: ([Element], Pen) -> Void
    private var layers: [(element: Element, bounds: Rect)] = []
    private var painted: (bitmap: Bitmap, layers: Int)?

    /// `scale` is the finest, in pixels a card unit, that is of any use. `paint` draws silhouettes in card space.
    init(region: Rect, scale: Double, paint: @escaping ([Element], Pen) -> Void) {
        let scale = min(scale, (Cover.mostPixels / region.size.area).squareRoot(), 30_000 / region.size.longerSide)
        self.region = region
        self.paint = paint
        toPixels = Motion(scale: scale, about: region.origin, to: .zero)
    }

    /// A cover that can be added to while this one stays as it is.
    func copy() -> Cover {
        let copy = Cover(region: region, scale: toPixels.scale, paint: paint)
        copy.layers = layers
        copy.painted = (bitmap.copy(), layers.count)
        return copy
    }

    /// `bounds` hold all that it paints.
    func add(_ element: Element, within bounds: Rect) {
        layers.append((element, bounds.expanded(by: 2 / toPixels.scale)))
    }

    /// The elements that may reach into `rect`; nil if there are too many to look through.
    func elements(over rect: Rect) -> [Element]? {
        layers.count > Cover.fewLayers ? nil : layers.filter { $0.bounds.intersects(rect) }.map(\.element)
    }

    /// Whether it is plain, with nothing painted, that all of `rect` shows.
    func isClear(of rect: Rect) -> Bool {
        rect.corners.allSatisfy(region.contains) && elements(over: rect)?.isEmpty == true
    }

    func hides(_ box: Transform) -> Bool {
        let probes = [box.offset] + box.corners.map { box.offset + ($0 - box.offset) * 0.8 }
        let pixel = Size(square: 1 / toPixels.scale)
        guard !probes.contains(where: { isClear(of: Rect(center: $0, size: pixel)) }) else { return false }
        let bitmap = bitmap
        return rows(of: box).allSatisfy {
            Blending.isOpaque(bitmap.pixels + $0.minY * bitmap.stride + $0.minX, count: $0.width)
        }
    }

    /// Whether any of `box` is hidden.
    func touches(_ box: Transform) -> Bool {
        guard !isClear(of: box.bounds) else { return false }
        let bitmap = bitmap
        return !box.corners.allSatisfy(region.expanded(by: 1 / toPixels.scale).contains)
            || rows(of: box).contains { row in
                (row.minX..<row.maxX).contains { bitmap.pixels[row.minY * bitmap.stride + $0] >> 24 == 255 }
            }
    }

    /// How much of `box` shows, from 0 to about 1.
    func shownShare(of box: Transform) -> Double {
        let bitmap = bitmap
        let open = rows(of: box).reduce(0) { count, row in
            count + (row.minX..<row.maxX).count { bitmap.pixels[row.minY * bitmap.stride + $0] >> 24 < 255 }
        }
        return Double(open) / (box.size * toPixels.scale).area
    }

    private var bitmap: Bitmap {
        if let painted, painted.layers == layers.count { return painted.bitmap }
        let pixels = PixelRect(covering: Rect(size: region.size * toPixels.scale))
        let bitmap = painted?.bitmap ?? Bitmap(width: pixels.width, height: pixels.height)
        let pen = Pen(bitmap)
        pen.enter(toPixels)
        paint(layers.dropFirst(painted?.layers ?? 0).map(\.element), pen)
        painted = (bitmap, layers.count)
        return bitmap
    }

    /// Overwrites with `blank` what cannot be seen of `pixels`, which lie at `rect` of `element`, inside `frame`.
    /// Returns whether that has changed any.
    func blank(_ pixels: Bitmap, at rect: Rect, of element: Element, frame: Path, with blank: UInt32) -> Bool {
        let seen = visibility(of: element, frame: frame, in: rect, size: pixels.size)
        let cell = Cover.cell
        var isKept = [Bool](repeating: false, count: seen.width)
        var hasChanged = false
        var isKnown = [Bool](repeating: true, count: pixels.width * pixels.height)
        for y in 0..<pixels.height {
            if y.isMultiple(of: cell) {
                let rows = max(0, y / cell - 1)...min(seen.height - 1, y / cell + 1)
                let shows = (0..<seen.width).map { x in rows.contains { seen.pixels[$0 * seen.stride + x] != 0 } }
                for x in shows.indices {
                    isKept[x] = shows[max(0, x - 1)] || shows[x] || shows[min(seen.width - 1, x + 1)]
                }
            }
            let row = pixels.pixels + y * pixels.stride
            for x in 0..<pixels.width where !isKept[x / cell] {
                if row[x] != blank { hasChanged = true }
                row[x] = blank
                isKnown[y * pixels.width + x] = false
            }
        }
        if hasChanged, blank != 0 { Cover.extend(pixels, from: &isKnown) }
        return hasChanged
    }

    /// Repeats the outermost known pixels for a little way, or a viewer that shrinks the picture would mix the blank
    /// into its edge.
    private static func extend(_ bitmap: Bitmap, from isKnown: inout [Bool]) {
        let width = bitmap.width
        func carry(from start: Int, by step: Int, count: Int) {
            var left = 0
            for position in stride(from: start, to: start + step * count, by: step) {
                if isKnown[position] {
                    left = reach
                } else if left > 0 {
                    left -= 1
                    bitmap.pixels[position] = bitmap.pixels[position - step]
                    isKnown[position] = true
                }
            }
        }
        for y in 0..<bitmap.height {
            carry(from: y * width, by: 1, count: width)
            carry(from: y * width + width - 1, by: -1, count: width)
        }
        for x in 0..<width {
            carry(from: x, by: width, count: bitmap.height)
            carry(from: (bitmap.height - 1) * width + x, by: -width, count: bitmap.height)
        }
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
        pen.scoped {
            pen.clip(to: Path(region).mapped(inward.apply))
            pen.fill(frame, with: .black)
        }
        pen.startErasing()
        if let border = element.border, border.width > 0 { pen.paint(border, inside: frame, around: frame.hull) }
        pen.enter(toPixels.inverse.then(inward))
        // Past its edge, or that and the region's would both be soft, and leave a line that seems to show.
        pen.fill(Path(bitmap.bounds.rect.expanded(by: 64)), with: bitmap, in: bitmap.bounds.rect)
        return seen
    }
}
