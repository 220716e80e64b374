/// A line of ink with round ends, straight from each point to the next. One point is a dot.
public struct Stroke: Hashable, Sendable {
    public var color: Color
    public var width: Double
    /// Never empty.
    public var points: [Point]
    public var foreign: ForeignKeys = ForeignKeys()

    public init(color: Color = .black, width: Double = 5, points: [Point]) {
        self.color = color
        self.width = width
        self.points = points
    }

    /// Around its ink.
    public var bounds: Rect { Rect(around: points).expanded(by: width / 2) }

    /// The parts that are left of it without the steps for which `isGone` holds. A dot is one step, to itself.
    public func parts(without isGone: (_ from: Point, _ to: Point) -> Bool) -> [Stroke] {
        guard points.count > 1 else { return isGone(points[0], points[0]) ? [] : [self] }
        let kept: [Range<Int>] = points.indices.dropFirst().split { isGone(points[$0 - 1], points[$0]) }
        return kept.map { steps in
            var part = self
            part.points = Array(points[steps.startIndex - 1..<steps.endIndex])
            return part
        }
    }

    func moved(by motion: Motion) -> Stroke {
        var moved = self
        moved.width *= motion.scale
        moved.points =
            motion.rotation == .zero ? points.map { $0 * motion.scale + motion.shift } : points.map(motion.apply)
        return moved
    }

    func passes(within reach: Double, of point: Point) -> Bool {
        let reach = reach + width / 2
        return point.distance(to: points[0]) <= reach
            || zip(points, points.dropFirst()).contains { point.distance(toSegment: $0, $1) <= reach }
    }
}

/// Strokes of a pen, in the element's own space.
public struct DrawingContent: Equatable, Sendable {
    public var strokes: [Stroke]

    public init(_ strokes: [Stroke]) {
        self.strokes = strokes
    }

    public var pointCount: Int { strokes.reduce(0) { $0 + $1.points.count } }
    /// Around its ink.
    public var bounds: Rect { Rect(around: strokes.flatMap(\.bounds.corners)) }
}

extension DrawingContent: ElementContent {
    public var content: Element.Content { .drawing(self) }
    public var border: Border? {
        get { nil }
        set {}
    }
    public var sources: [String] {
        get { [] }
        set {}
    }
    public var words: String? { nil }
    public var hasFreeProportions: Bool { false }
    public var fillsBox: Bool { false }
    public var staysInBox: Bool { true }
    public var overhang: Double { 0 }
    public var colors: [Color] { strokes.map(\.color) }
    public var opening: Opening? { nil }

    public var breach: Breach? {
        guard pointCount <= Limits.drawingPoints else { return .drawingPoints }
        let isSound = strokes.allSatisfy { stroke in
            Limits.inkWidth.contains(stroke.width)
                && stroke.points.allSatisfy { Limits.inkOffset.contains($0.x) && Limits.inkOffset.contains($0.y) }
        }
        return isSound ? nil : .elementSize
    }

    public mutating func scale(by factor: Double) { strokes = strokes.map { $0.moved(by: Motion(scale: factor)) } }

    public mutating func fill(by filler: Filler) {
        for number in strokes.indices where strokes[number].color.field != nil {
            strokes[number].color = filler.color(strokes[number].color)
        }
    }

    public func looksLike(_ other: Element.Content, tolerance: Double) -> Bool {
        guard case .drawing(let other) = other else { return false }
        return self == other
            || strokes.elementsEqual(other.strokes) { a, b in
                a.color == b.color && abs(a.width - b.width) <= tolerance
                    && a.points.elementsEqual(b.points) { $0.distance(to: $1) <= tolerance }
            }
    }

    public func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool {
        box.expanded(by: test.target / 2).contains(point)
            && strokes.contains { $0.passes(within: test.target / 2, of: point) }
    }
}

extension Element {
    /// Makes these, given in its present own space, a drawing's strokes, and fits its box around them. Nothing moves.
    mutating func setStrokes(_ strokes: [Stroke]) {
        let box = DrawingContent(strokes).bounds
        transform = transform.part(box)
        content = .drawing(DrawingContent(strokes.map { $0.moved(by: Motion(shift: -box.center)) }))
    }
}
