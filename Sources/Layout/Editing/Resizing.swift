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
/// keeps its proportions. A *band* is artwork along the whole of one edge: it takes the same share of the card as before,
/// and the rest of it overhangs. What lies on a tile or a band goes with it.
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
        let grounds = elements.filter { tiles.contains($0.id) || bandAxis(of: $0.transform.bounds) != nil }
        let anchors = anchors(of: free, on: grounds.map(\.transform.bounds))
        let scale = isSlight ? meanScale : scale(fitting: free, about: anchors)
        return elements.map { element in
            if tiles.contains(element.id) { return stretched(element) }
            let place = element.transform.offset
            let anchor = isSlight ? place : anchors[element.id] ?? .zero
            return moved(element, to: stretched(anchor) + (place - anchor) * scale, scale: scale)
        }
    }

    private var meanScale: Double { (stretch.x * stretch.y).squareRoot() }

    /// For each element that lies on one of `grounds`, the middle of all that lies on the same.
    private func anchors(of elements: [Element], on grounds: [Rect]) -> [Element.ID: Point] {
        let parts = grounds.filter { spannedAxes(of: $0).count < 2 }
        let clusters = Dictionary(grouping: elements) { element in
            parts.lastIndex { $0.contains(element.transform.offset) }
        }
        var anchors: [Element.ID: Point] = [:]
        for (ground, cluster) in clusters where ground != nil {
            let middle = Rect(around: cluster.flatMap(\.transform.bounds.corners)).center
            for element in cluster { anchors[element.id] = middle }
        }
        return anchors
    }

    /// The scale at which the elements go as far out towards the card's edges as they did.
    private func scale(fitting elements: [Element], about anchors: [Element.ID: Point]) -> Double {
        let corners = elements.flatMap { element in
            element.transform.bounds.corners.map { (point: $0, anchor: anchors[element.id] ?? .zero) }
        }
        let share = corners.map { max(abs($0.point.x) / old.maxX, abs($0.point.y) / old.maxY) }.max() ?? 1
        let limits = Axis.allCases.flatMap { axis in
            corners.filter { axis.of($0.point) != axis.of($0.anchor) }.map { corner in
                let arm = axis.of(corner.point - corner.anchor)
                let limit = share * (arm < 0 ? Edge.start : Edge.end).of(new, along: axis)
                return (limit - axis.of(stretched(corner.anchor))) / arm
            }
        }
        return limits.min() ?? meanScale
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

    private func spannedAxes(of bounds: Rect) -> [Axis] {
        Axis.allCases.filter { edges(reachedBy: bounds, along: $0).count == 2 }
    }

    /// The axis along which a band reaches into the card. Nil for anything else.
    private func bandAxis(of bounds: Rect) -> Axis? {
        guard let axis = spannedAxes(of: bounds).first?.across, edges(reachedBy: bounds, along: axis).count == 1,
            axis.of(bounds.intersection(old).size) > Resizing.reach
        else { return nil }
        return axis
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
        let scale = coveringScale(of: bounds) ?? scale
        let place = Axis.allCases.reduce(Point.zero) { sum, axis in
            let reached = edges(reachedBy: bounds, along: axis)
            guard let edge = reached.first else { return sum + axis.point(axis.of(place)) }
            let center = axis.of(bounds.center)
            guard reached.count == 1 else { return sum + axis.point(center * axis.of(stretch)) }
            let innerEdge = (edge == .start ? Edge.end : Edge.start).of(bounds, along: axis)
            let pivot = bandAxis(of: bounds) == axis ? innerEdge : edge.of(old, along: axis)
            return sum + axis.point(pivot * axis.of(stretch) + (center - pivot) * scale)
        }
        return element.moved(by: Motion(scale: scale, about: element.transform.offset, to: place))
    }

    /// What spans the card covers its part of it by the same margin, along the axis where that is least.
    private func coveringScale(of bounds: Rect) -> Double? {
        let bandAxis = bandAxis(of: bounds)
        let axes = bandAxis == nil ? spannedAxes(of: bounds) : Axis.allCases
        let covered = bandAxis == nil ? old : bounds.intersection(old)
        let margin = { (axis: Axis) in axis.of(bounds.size) / axis.of(covered.size) }
        guard let before = axes.map(margin).min(), let after = axes.map({ margin($0) / $0.of(stretch) }).min() else {
            return nil
        }
        return before / after
    }
}
