extension Card {
    /// Changes the size, so that what reached an edge still does, and changing back restores the design.
    public mutating func resize(to new: Size) {
        guard new.shorterSide > 0, new != size else { return }
        let resizing = Resizing(from: rect, to: Rect(center: .zero, size: new))
        for number in pages.indices { pages[number].elements = resizing.apply(to: pages[number].elements) }
        size = new
    }
}

/// Carries a page's elements over to a card of another size.
///
/// Upright rectangles and photos that reach an edge stretch with the card, and so do those that adjoin them. All else
/// keeps its proportions.
private struct Resizing {
    /// What ends within this many card units of a line reaches it.
    private static let reach: Double = 0.5
    /// Up to this change of shape, elements keep their places relative to the edges. A greater one would push them
    /// into each other, so then the design stays as it is, and fills as much of the card as before.
    private static let slightChange: ClosedRange<Double> = 0.8...1.25

    private let old: Rect
    private let new: Rect
    private let stretch: Point

    init(from old: Rect, to new: Rect) {
        self.old = old
        self.new = new
        stretch = Point(new.width / old.width, new.height / old.height)
    }

    func apply(to elements: [Element]) -> [Element] {
        let tiles = tiles(among: elements)
        let isSlight = Resizing.slightChange.contains(stretch.x / stretch.y)
        let free = elements.filter { !tiles.contains($0.id) && !reachesAnEdge($0.transform.bounds) }
        let scale = isSlight || free.isEmpty ? meanScale : share(of: old, taking: free) / share(of: new, taking: free)
        return elements.map { element in
            if tiles.contains(element.id) { return stretched(element) }
            let place = element.transform.offset
            return moved(element, to: isSlight ? stretched(place) : place * scale, scale: scale)
        }
    }

    private var meanScale: Double { (stretch.x * stretch.y).squareRoot() }

    /// How far out from the centre of `card` the elements go, where 1 is its edge.
    private func share(of card: Rect, taking elements: [Element]) -> Double {
        elements.flatMap(\.transform.bounds.corners).map { max(abs($0.x) / card.maxX, abs($0.y) / card.maxY) }.max()
            ?? 1
    }

    /// The elements that stretch.
    private func tiles(among elements: [Element]) -> Set<Element.ID> {
        let candidates = elements.filter { $0.isUpright && $0.body.hasFreeProportions }
        let outer = candidates.filter { reachesAnEdge($0.transform.bounds) }
        let starts = Set(outer.flatMap { lines(.start, of: $0) })
        let ends = Set(outer.flatMap { lines(.end, of: $0) })
        let inner = candidates.filter {
            lines(.start, of: $0).contains(where: ends.contains) && lines(.end, of: $0).contains(where: starts.contains)
        }
        return Set((outer + inner).map(\.id))
    }

    /// Where the element starts or ends along each axis, to the nearest unit.
    private func lines(_ edge: Edge, of element: Element) -> [Point] {
        Axis.allCases.map { $0.point(edge.of(element.transform.bounds, along: $0).rounded(), across: .infinity) }
    }

    private func reachesAnEdge(_ bounds: Rect) -> Bool {
        Axis.allCases.contains { !edges(reachedBy: bounds, along: $0).isEmpty }
    }

    private func edges(reachedBy bounds: Rect, along axis: Axis) -> [Edge] {
        let inner = old.expanded(by: -Resizing.reach)
        return (Edge.start.of(bounds, along: axis) <= Edge.start.of(inner, along: axis) ? [.start] : [])
            + (Edge.end.of(bounds, along: axis) >= Edge.end.of(inner, along: axis) ? [.end] : [])
    }

    private func stretched(_ point: Point) -> Point { Point(point.x * stretch.x, point.y * stretch.y) }

    private func stretched(_ element: Element) -> Element {
        var result = element.moved(by: Motion(scale: meanScale))
        let size = Rect(around: element.transform.bounds.corners.map(stretched)).size
        let isSideways = abs(element.transform.rotation.sine) > 0.5
        result.transform.size = isSideways ? size.transposed : size
        result.transform.offset = stretched(element.transform.offset)
        return result
    }

    /// At `place` and `scale`, but for what keeps it at the edges that it reaches.
    private func moved(_ element: Element, to place: Point, scale: Double) -> Element {
        let bounds = element.transform.bounds
        let spanned = Axis.allCases.filter { edges(reachedBy: bounds, along: $0).count == 2 }
        // What spans the card does so by the same margin, along the axis where that is least.
        let margin = { (card: Rect) in spanned.map { $0.of(bounds.size) / $0.of(card.size) }.min() ?? 1 }
        let scale = spanned.isEmpty ? scale : margin(old) / margin(new)
        let place = Axis.allCases.reduce(Point.zero) { sum, axis in
            let reached = edges(reachedBy: bounds, along: axis)
            guard let edge = reached.first else { return sum + axis.point(axis.of(place)) }
            guard reached.count == 1 else { return sum + axis.point(axis.of(bounds.center) * axis.of(stretch)) }
            let inset = axis.of(bounds.center) - edge.of(old, along: axis)
            return sum + axis.point(edge.of(new, along: axis) + inset * scale)
        }
        return element.moved(by: Motion(scale: scale, about: element.transform.offset, to: place))
    }
}
