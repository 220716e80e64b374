import CImaging
import Layout

/// Borders, rules and ink.
extension Pen {
    /// Past this many along one line, dashes are too fine to tell from it.
    private static let mostDashes: Double = 4000

    /// Has `fill` paint the inside of `outline`, and draws the border just inside it.
    func fill(_ outline: Path, around box: Rect, border: Border?, by fill: (Path) -> Void) {
        guard let border, border.width > 0 else { return fill(outline) }
        layer(cutTo: outline) {
            fill(Path(box.expanded(by: 2 / scale)))
            paint(border, inside: outline, around: box)
        }
    }

    /// It may run on outside the outline too.
    func paint(_ border: Border, inside outline: Path, around box: Rect) {
        guard 2 * border.width < box.size.shorterSide else {
            return fill(Path(box.expanded(by: 2 / scale)), with: border.color)
        }
        guard border.dash != .solid else { return stroke(outline, with: border.color, width: 2 * border.width) }
        // Along its own middle, so that dots stay round.
        let inner = box.expanded(by: -border.width / 2)
        let middle = outline.mapped { inner.point(at: box.fraction(of: $0)) }
        let corners = middle.polygon
        let sides = zip(corners, corners.dropFirst() + [middle.start])
        let length = sides.reduce(0) { $0 + $1.0.distance(to: $1.1) }
        guard corners.count > middle.segments.count + 1 || length * scale > Pen.longestLine else {
            // Side by side, so that each corner has its dot or its dash.
            for (from, to) in sides where from != to {
                scoped {
                    enter(Motion(rotation: Angle(of: to - from), shift: (from + to) / 2))
                    paint(
                        rule: border, across: Rect(center: .zero, size: Size(from.distance(to: to) + border.width, 0)))
                }
            }
            return
        }
        trace(middle, reach: 5 * border.width)
        strokeTrace(with: border, length: length, isClosed: true)
    }

    /// A line along the middle of `box`, from its left edge to its right.
    func paint(rule: Border, across box: Rect) {
        guard rule.width > 0 else { return }
        let band = Rect(center: box.center, size: Size(box.width, rule.width))
        guard rule.dash != .solid, box.width > 2 * rule.width, box.width * scale < Pen.longestLine else {
            return fill(Path(band), with: rule.color)
        }
        let inset = rule.dash == .dotted ? rule.width / 2 : 0
        cairo_move_to(context, box.minX + inset, box.center.y)
        // A little further, or rounding could lose the last dot.
        cairo_line_to(context, box.maxX - inset * 0.9, box.center.y)
        strokeTrace(with: rule, length: box.width - 2 * inset, isClosed: false)
    }

    package func paint(_ stroke: Stroke) {
        // Cairo's sums overflow on lines that are far longer than the target.
        let isHuge = stroke.bounds.size.longerSide * scale > Pen.longestLine
        let window = reachable.expanded(by: stroke.width)
        let parts =
            isHuge
            ? zip(stroke.points, stroke.points.dropFirst()).map {
                Path(polygon: [$0, $1]).cut(to: window, step: 1).polygon
            } : [stroke.points]
        for points in parts {
            cairo_move_to(context, points[0].x, points[0].y)
            for point in points.count == 1 ? points[...] : points.dropFirst() {
                cairo_line_to(context, point.x, point.y)
            }
        }
        strokeTraceRoundly(with: stroke.color, width: stroke.width)
    }

    func strokeTraceRoundly(with color: Color, width: Double) {
        scoped {
            use(color)
            cairo_set_line_width(context, min(width, Pen.longestLine / scale))
            cairo_set_dash(context, nil, 0, 0)
            cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND)
            cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
            cairo_stroke(context)
        }
    }

    /// Fits a whole number of dashes or dots to `length`. An open line begins and ends with one.
    private func strokeTrace(with border: Border, length: Double, isClosed: Bool) {
        let inked = border.dash == .dotted ? 0.001 : 0.6
        let spare = isClosed ? 0 : inked
        let count = max(1, (length / (border.width * (border.dash == .dotted ? 2 : 5)) - spare).rounded())
        let period = length / (count + spare)
        scoped {
            use(border.color)
            cairo_set_line_width(context, border.width)
            let isDashed = count <= Pen.mostDashes && period * scale > 0.5
            cairo_set_dash(
                context, [period * inked, period * (1 - inked)], isDashed ? 2 : 0, isClosed ? period * inked / 2 : 0)
            cairo_set_line_join(context, CAIRO_LINE_JOIN_ROUND)
            if border.dash == .dotted { cairo_set_line_cap(context, CAIRO_LINE_CAP_ROUND) }
            cairo_stroke(context)
        }
    }
}
