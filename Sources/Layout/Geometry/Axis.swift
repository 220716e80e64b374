public enum Axis: CaseIterable, Sendable {
    case horizontal, vertical

    public var across: Axis { self == .horizontal ? .vertical : .horizontal }

    /// The part of `point` that runs along this axis.
    public func of(_ point: Point) -> Double { self == .horizontal ? point.x : point.y }
    public func of(_ size: Size) -> Double { self == .horizontal ? size.width : size.height }

    public func point(_ along: Double, across: Double = 0) -> Point {
        self == .horizontal ? Point(along, across) : Point(across, along)
    }

    public func size(_ along: Double, across: Double) -> Size {
        self == .horizontal ? Size(along, across) : Size(across, along)
    }
}

/// One of a rectangle's three lines across an axis. Its value is how far along the rectangle the line lies.
public enum Edge: Double, CaseIterable, Sendable {
    case start = 0
    case middle = 0.5
    case end = 1

    public func of(_ rect: Rect, along axis: Axis) -> Double { axis.of(rect.origin) + rawValue * axis.of(rect.size) }
}
