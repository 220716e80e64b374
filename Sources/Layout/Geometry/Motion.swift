/// What fingers can do to a thing: scale and turn it about the origin, then shift it.
///
/// It also maps one space to another, such as a group's to the card's or the card's to the screen's.
public struct Motion: Hashable, Sendable {
    public var scale: Double
    public var rotation: Angle
    public var shift: Point

    public init(scale: Double = 1, rotation: Angle = .zero, shift: Point = .zero) {
        self.scale = scale
        self.rotation = rotation
        self.shift = shift
    }

    /// Scales and turns about `pivot`, which then lands on `destination` or else stays where it is.
    public init(scale: Double = 1, rotation: Angle = .zero, about pivot: Point, to destination: Point? = nil) {
        self.init(
            scale: scale, rotation: rotation, shift: (destination ?? pivot) - pivot.rotated(by: rotation) * scale)
    }

    /// The motion that takes `start` to `end`, which must have the same proportions.
    public init(from start: Transform, to end: Transform) {
        self.init(
            scale: end.size.longerSide / start.size.longerSide, rotation: end.rotation - start.rotation,
            about: start.offset, to: end.offset)
    }

    public var inverse: Motion { Motion(scale: 1 / scale, rotation: -rotation, about: shift, to: .zero) }

    /// This motion followed by `next`.
    public func then(_ next: Motion) -> Motion {
        Motion(scale: scale * next.scale, rotation: rotation + next.rotation, shift: next.apply(to: shift))
    }

    public func apply(to point: Point) -> Point { point.rotated(by: rotation) * scale + shift }

    public func apply(to box: Transform) -> Transform {
        Transform(size: box.size * scale, rotation: box.rotation + rotation, offset: apply(to: box.offset))
    }
}
