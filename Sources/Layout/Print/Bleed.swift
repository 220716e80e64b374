/// Carries a page on past its edge, so that a cut a little astray leaves no sliver.
///
/// The bleed is what overhangs the card, and otherwise the finished page, mirrored. Whatever lies on something that
/// is mirrored is mirrored too, so nothing shows there that is covered on the card.
public struct Bleed {
    /// One mirror image of an element, in card space.
    public struct Mirror: Equatable, Sendable {
        /// The part of the bleed that it is drawn in.
        public let area: Rect
        /// Where the upright mirror and the level one stand, of those that it is seen in.
        public let x: Double?
        public let y: Double?
        /// Left to the element itself, which is see-through and would show twice as strong.
        public let spared: Path?
    }

    private struct Side: Hashable {
        let axis: Axis
        let edge: Edge

        /// How far `rect` reaches towards this side.
        func outward(_ rect: Rect) -> Double { edge.of(rect, along: axis) * (edge == .start ? -1 : 1) }
    }

    /// What crosses the edge by less than this many card units only ends there.
    private static let tolerance: Double = 0.25

    private let trim: Rect
    private let region: Rect
    private let margin: Double
    private let sides: [Side]

    /// `region` is the card with its bleed. The mirror images run on past it by `margin`.
    public init(trim: Rect, region: Rect, margin: Double = 0) {
        self.trim = trim
        self.region = region
        self.margin = margin
        sides = Axis.allCases.flatMap { [Side(axis: $0, edge: .start), Side(axis: $0, edge: .end)] }
            .filter { $0.outward(region) > $0.outward(trim) + 1e-6 }
    }

    /// The mirror images of `elements`, by id. Each is drawn just under its element.
    public func mirrors(of elements: [Element], pictures: any PictureProbe) -> [Element.ID: [Mirror]] {
        guard !sides.isEmpty else { return [:] }
        var mirrors: [Element.ID: [Mirror]] = [:]
        // Around what has been mirrored so far at each side.
        var mirrored: [Side: [Rect]] = [:]
        for element in elements {
            let box = element.transform
            let bounds = box.part(element.picturePlacement(pictures)?.window ?? box.localRect).bounds
            let reach = bounds.expanded(by: element.body.staysInBox ? 0 : bounds.size.shorterSide / 2)
            let reflected = sides.filter { side in
                guard reach.intersects(source(of: side)) else { return false }
                return !overhangs(bounds, side) || element.isUpright && side.outward(bounds) < side.outward(region)
                    || mirrored[side]?.contains(where: reach.intersects) == true
            }
            guard !reflected.isEmpty else { continue }
            for side in reflected { mirrored[side, default: []].append(reach.intersection(source(of: side))) }
            mirrors[element.id] = images(of: element, in: reflected)
        }
        return mirrors
    }

    private func overhangs(_ bounds: Rect, _ side: Side) -> Bool {
        side.outward(bounds) > side.outward(trim) + Bleed.tolerance
    }

    /// Those in the corners come first. Those at a side run on into the corners, with whatever overhangs there.
    private func images(of element: Element, in reflected: [Side]) -> [Mirror] {
        let box = element.transform
        let spared = element.shape.flatMap { shape in
            !shape.fill.isOpaque && shape.shape != .line
                ? shape.outline(in: box.localRect).mapped(box.placement.apply) : nil
        }
        let uprights = reflected.filter { $0.axis == .horizontal }
        let levels = reflected.filter { $0.axis == .vertical }
        let corners = uprights.flatMap { upright in levels.map { [upright, $0] } }
        return (corners + reflected.map { [$0] }).map { sides in
            let line = { (axis: Axis) in sides.first { $0.axis == axis }?.edge.of(trim, along: axis) }
            let area = sides.map { band(at: $0, depth: depth(of: $0)) }.reduce(region.expanded(by: margin)) {
                $0.intersection($1)
            }
            return Mirror(area: area, x: line(.horizontal), y: line(.vertical), spared: spared)
        }
    }

    /// A mirror shows no more than the card.
    private func depth(of side: Side) -> Double {
        min(side.outward(region) - side.outward(trim) + margin, side.axis.of(trim.size))
    }

    /// What the mirror at `side` shows.
    private func source(of side: Side) -> Rect { band(at: side, depth: -depth(of: side)) }

    /// From the card's edge outwards, or with a negative depth inwards.
    private func band(at side: Side, depth: Double) -> Rect {
        let whole = region.expanded(by: margin)
        let start = side.axis.point(side.edge.of(trim, along: side.axis), across: side.axis.across.of(whole.origin))
        let extent = side.axis.point(side.edge == .start ? -depth : depth, across: side.axis.across.of(whole.size))
        return Rect(around: [start, start + extent])
    }
}

extension Element {
    /// Whether it fills a box whose sides run along the card's.
    var isUpright: Bool {
        (transform.rotation - transform.rotation.rounded(to: .right)).magnitude.degrees < 0.05
            && body.fillsBox
    }
}
