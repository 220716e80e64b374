/// A line, in card space, that shows what a dragged element has snapped to.
public struct Guide: Hashable, Sendable {
    public let from: Point
    public let to: Point
}

/// Pulls a dragged box onto the card's centre and edges and onto those of other elements.
struct Snapper: Sendable {
    /// The card comes first, so that it wins a tie.
    private let targets: [Rect]
    private let horizontal: SnapLines
    private let vertical: SnapLines

    init(card: Rect, others: [Rect]) {
        targets = [card] + others.filter(card.intersects)
        horizontal = SnapLines(of: targets, along: .horizontal, over: card)
        vertical = SnapLines(of: targets, along: .vertical, over: card)
    }

    /// How far to move `rect` along `axes`, by `reach` at most, and the guides that say why.
    func snap(_ rect: Rect, along axes: [Axis], reach: Double) -> (nudge: Point, guides: [Guide]) {
        let matches = axes.compactMap { axis in nearest(to: rect, along: axis, reach: reach).map { (axis, $0) } }
        let nudge = matches.reduce(Point.zero) { $0 + $1.0.point($1.1.gap) }
        let guides = matches.map { axis, match in
            let span = rect.moved(by: nudge).union(match.target).intersection(targets[0])
            return Guide(
                from: axis.point(match.line, across: Edge.start.of(span, along: axis.across)),
                to: axis.point(match.line, across: Edge.end.of(span, along: axis.across)))
        }
        return (nudge, guides)
    }

    private func nearest(to rect: Rect, along axis: Axis, reach: Double) -> (gap: Double, line: Double, target: Rect)? {
        let lines = axis == .horizontal ? horizontal : vertical
        let matches = [Edge.middle, .start, .end].flatMap { edge in
            let mine = edge.of(rect, along: axis)
            return lines.within(reach, of: mine).map { (gap: $0.place - mine, line: $0) }
        }
        // Gaps that differ only by rounding are a tie.
        let best = matches.min { a, b in
            abs(abs(a.gap) - abs(b.gap)) < 1e-9 ? a.line.target < b.line.target : abs(a.gap) < abs(b.gap)
        }
        return best.map { ($0.gap, $0.line.place, targets[$0.line.target]) }
    }
}

/// Pulls a turning box onto right angles.
struct AngleSnapper: Sendable {
    /// A box that starts a little askew must leave that right angle's pull first, or it would jump at a touch.
    private var isArmed: Bool

    init(startingAt angle: Angle) {
        isArmed = (angle - angle.rounded(to: .right)).magnitude.degrees < 1e-6
    }

    /// The turn that brings `angle` onto a right angle, if one is near.
    mutating func correction(for angle: Angle) -> Angle {
        let gap = angle.rounded(to: .right) - angle
        guard gap.magnitude <= Settings.snapAngle else {
            isArmed = true
            return .zero
        }
        return isArmed ? gap : .zero
    }
}
