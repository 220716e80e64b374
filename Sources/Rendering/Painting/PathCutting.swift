import Layout

extension Path {
    /// Around its points, those that steer its curves too.
    var hull: Rect {
        segments.reduce(Rect(origin: start, size: .zero)) { hull, segment in
            switch segment {
            case .line(let end): hull.union(Rect(origin: end, size: .zero))
            case .curve(let first, let second, let end): hull.union(Rect(around: [first, second, end]))
            }
        }
    }

    /// The part of its inside that lies in `window`, as a polygon whose curves are made of lines no longer than `step`.
    func cut(to window: Rect, step: Double) -> Path {
        var points = [start]
        func follow(_ curve: [Point]) {
            let hull = Rect(around: curve)
            guard hull.size.longerSide > step, hull.expanded(by: step).intersects(window) else {
                return points.append(curve[3])
            }
            let rows = sequence(first: curve) { $0.count > 1 ? zip($0, $0.dropFirst()).map { ($0 + $1) / 2 } : nil }
            follow(rows.map { $0[0] })
            follow(rows.map { $0[$0.count - 1] }.reversed())
        }
        for segment in segments {
            switch segment {
            case .line(let end): points.append(end)
            case .curve(let first, let second, let end): follow([points[points.count - 1], first, second, end])
            }
        }
        for axis in Axis.allCases {
            points = Path.cut(points) { axis.of($0) - Edge.start.of(window, along: axis) }
            points = Path.cut(points) { Edge.end.of(window, along: axis) - axis.of($0) }
        }
        return Path(polygon: points)
    }

    /// The part of a polygon where `depth` is not negative.
    private static func cut(_ points: [Point], depth: (Point) -> Double) -> [Point] {
        zip(points, points.dropFirst() + points.prefix(1)).flatMap { from, to -> [Point] in
            let here = depth(from)
            let there = depth(to)
            let crossing = (here < 0) != (there < 0) ? [from + (to - from) * (here / (here - there))] : []
            return (here < 0 ? [] : [from]) + crossing
        }
    }
}
