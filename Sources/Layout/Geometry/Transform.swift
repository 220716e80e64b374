/// Where a box lies: its size, its turn about its own centre, and that centre's offset from the origin.
///
/// For an element the origin is the centre of the card, or of its group.
public struct Transform: Hashable, Sendable {
    public var size: Size
    public var rotation: Angle
    public var offset: Point

    public init(size: Size = Settings.defaultElementSize, rotation: Angle = .zero, offset: Point = .zero) {
        self.size = size
        self.rotation = rotation
        self.offset = offset
    }

    public init(_ rect: Rect) {
        self.init(size: rect.size, offset: rect.center)
    }

    /// The upright box around several boxes.
    public init(around boxes: [Transform]) {
        self.init(boxes.dropFirst().reduce(boxes.first?.bounds ?? .zero) { $0.union($1.bounds) })
    }

    /// The box in its own space, whose origin is its centre.
    public var localRect: Rect { Rect(center: .zero, size: size) }

    /// Maps the box's own space to the one it lies in.
    public var placement: Motion { Motion(rotation: rotation, shift: offset) }

    /// Clockwise from the box's own top left.
    public var corners: [Point] { localRect.corners.map(placement.apply) }

    /// The upright rectangle around the turned box.
    public var bounds: Rect {
        let cosine = abs(rotation.cosine)
        let sine = abs(rotation.sine)
        return Rect(
            center: offset,
            size: Size(size.width * cosine + size.height * sine, size.width * sine + size.height * cosine))
    }

    /// `point` in the box's own space.
    public func localPoint(_ point: Point) -> Point { (point - offset).rotated(by: -rotation) }

    /// `rect`, which is given in the box's own space, as a box in the space outside.
    public func part(_ rect: Rect) -> Transform { placement.apply(to: Transform(rect)) }

    public func contains(_ point: Point) -> Bool { localRect.contains(localPoint(point)) }

    /// Whether two turned boxes overlap: they do unless one's own axes separate them.
    public func intersects(_ other: Transform) -> Bool {
        placement.inverse.apply(to: other).bounds.intersects(localRect)
            && other.placement.inverse.apply(to: self).bounds.intersects(other.localRect)
    }

    /// Whether no part of the box lies more than about `tolerance` from its counterpart.
    public func isClose(to other: Transform, tolerance: Double = 1e-6) -> Bool {
        offset.distance(to: other.offset) <= tolerance
            && abs(size.width - other.size.width) <= tolerance && abs(size.height - other.size.height) <= tolerance
            && abs((rotation - other.rotation).normalized.radians) * size.longerSide / 2 <= tolerance
    }
}
