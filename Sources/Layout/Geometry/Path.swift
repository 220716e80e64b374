/// One closed outline of straight lines and curves. Painting and hit-testing read the same one.
public struct Path: Hashable, Sendable {
    public enum Segment: Hashable, Sendable {
        case line(Point)
        /// A cubic Bézier curve: two control points, then the end.
        case curve(Point, Point, Point)
    }

    public let start: Point
    public private(set) var segments: [Segment]

    public init(from start: Point, _ segments: [Segment] = []) {
        self.start = start
        self.segments = segments
    }

    public init(polygon corners: [Point]) {
        self.init(from: corners.first ?? .zero, corners.dropFirst().map(Segment.line))
    }

    /// A polygon whose corners are arcs of `radius`, or as near to it as its sides allow.
    public init(polygon corners: [Point], radius: Double) {
        guard radius > 0 else {
            self.init(polygon: corners)
            return
        }
        self.init(from: (corners[0] + corners[corners.count - 1]) / 2)
        for (index, corner) in corners.enumerated() {
            let back = corners[(index + corners.count - 1) % corners.count] - corner
            let ahead = corners[(index + 1) % corners.count] - corner
            let half = Angle(of: Point(back.dot(ahead), abs(back.cross(ahead)))) * 0.5
            let cut = min(radius * half.cosine / half.sine, back.length / 2, ahead.length / 2)
            let entry = back * (cut / back.length)
            let exit = ahead * (cut / ahead.length)
            // The share of the cut that the control points keep, for the curve nearest to a circle's arc.
            let rest = 1 - 4 / 3 * half.sine / (1 + half.sine)
            segments += [.line(corner + entry), .curve(corner + entry * rest, corner + exit * rest, corner + exit)]
        }
    }

    public init(_ rect: Rect, radius: Double = 0) {
        self.init(polygon: rect.corners, radius: rect.isEmpty ? 0 : radius)
    }

    public init(ellipseIn rect: Rect) {
        self = Path(.unit, radius: 0.5).mapped(rect.point)
    }

    public func mapped(_ move: (Point) -> Point) -> Path {
        Path(
            from: move(start),
            segments.map { segment in
                switch segment {
                case .line(let end): .line(move(end))
                case .curve(let first, let second, let end): .curve(move(first), move(second), move(end))
                }
            })
    }

    /// The outline as a polygon, close enough to the curves for a finger or a mouse.
    public var polygon: [Point] {
        var points = [start]
        for segment in segments {
            switch segment {
            case .line(let end): points.append(end)
            case .curve(let first, let second, let end):
                let from = points[points.count - 1]
                for step in 1...24 {
                    let t = Double(step) / 24
                    let u = 1 - t
                    let near: Point = from * (u * u * u) + first * (3 * u * u * t)
                    let far: Point = second * (3 * u * t * t) + end * (t * t * t)
                    points.append(near + far)
                }
            }
        }
        return points
    }

    public func contains(_ point: Point) -> Bool {
        let points = polygon
        let crossings = zip(points, points.dropFirst() + [start]).count { a, b in
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        }
        return !crossings.isMultiple(of: 2)
    }

    /// How far `point` is from the outline, inside or out.
    public func distance(to point: Point) -> Double {
        let points = polygon
        let gaps = zip(points, points.dropFirst() + [start]).map { a, b in
            let along = (point - a).dot(b - a) / max((b - a).dot(b - a), 1e-18)
            return point.distance(to: a + (b - a) * along.clamped(to: 0...1))
        }
        return gaps.min() ?? .infinity
    }
}
