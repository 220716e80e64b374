/// A line drawn just inside an outline.
public struct Border: Equatable, Sendable {
    public var color: Color
    /// In card units.
    public var width: Double

    public init(color: Color = .black, width: Double = 5) {
        self.color = color
        self.width = width
    }

    var breach: Breach? { Limits.thickness.contains(width) ? nil : .elementSize }

    /// With the width of `other`, if the two differ only by rounding.
    func settled(on other: Border?, tolerance: Double) -> Border {
        Border(color: color, width: Optional(width).settled(on: other?.width, tolerance: tolerance) ?? width)
    }
}
