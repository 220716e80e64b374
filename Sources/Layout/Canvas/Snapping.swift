/// A line, in card space, that shows what a dragged element has snapped to.
public struct Guide: Hashable, Sendable {
    public let from: Point
    public let to: Point
}

/// Pulls a dragged box onto the card's centre and edges and onto those of other elements.
struct Snapper: Sendable {
    /// The card comes first, so that it wins a tie.
    private let targets: [Rect]

    init(card: Rect, others: [Rect]) {
        targets = [card] + others.filter(card.intersects)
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
        let edges: [Edge] = [.middle, .start, .end]
        let own = edges.map { $0.of(rect, along: axis) }
        var best: (gap: Double, line: Double, target: Rect)?
        var least = reach
        for target in targets {
            for edge in edges {
                let line = edge.of(target, along: axis)
                for mine in own where abs(line - mine) < least {
                    least = abs(line - mine) - 1e-9
                    best = (line - mine, line, target)
                }
            }
        }
        return best
    }
}

/// Pulls a turning box onto right angles.
struct AngleSnapper: Sendable {
    /// A box that starts a little askew must leave that right angle's pull first, or it would jump at a touch.
    private var isArmed: Bool

    init(startingAt angle: Angle) {
        isArmed = angle == angle.rounded(to: .right)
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
