import Layout

/// Takes straight lines of text round an arc. Lengths are in ems.
struct Bend {
    /// The middle of the line that keeps its length. It is the innermost, so that no letters run into each other.
    private let middle: Point
    /// Positive if the centre lies below.
    private let radius: Double

    /// Nil for no arc.
    init?(_ arc: Angle, lines: [TextLayout.Line], width: Double) {
        guard arc != .zero, width > 0, let first = lines.first, let last = lines.last else { return nil }
        middle = Point(width / 2, arc.degrees > 0 ? last.baseline : first.baseline - 0.6)
        // Near a whole turn, a space keeps the ends apart.
        radius = (width + max(0, abs(arc.degrees) - 330) / 100) / arc.radians
    }

    private var center: Point { middle + Point(0, radius) }

    /// What becomes of a letter that stands at `x`.
    func motion(at x: Double) -> Motion {
        let turn = Motion(rotation: Angle(degrees: (x - middle.x) / radius * 180 / .pi), about: center)
        return Motion(shift: Point(middle.x - x, 0)).then(turn)
    }

    func straightened(_ point: Point) -> Point {
        let out = (point - center) * (radius > 0 ? 1 : -1)
        let turn = Angle(of: Point(-out.y, out.x))
        return Point(middle.x + turn.radians * radius, center.y - out.length * (radius > 0 ? 1 : -1))
    }

    /// The corners of the band that `rect` becomes.
    func outline(of rect: Rect) -> [Point] {
        let steps = Int((abs(rect.width / radius) * 12).rounded(.up).clamped(to: 1...100))
        let places = (0...steps).map { rect.minX + rect.width * Double($0) / Double(steps) }
        let edge = { (y: Double) in places.map { motion(at: $0).apply(to: Point($0, y)) } }
        return edge(rect.minY) + edge(rect.maxY).reversed()
    }
}
