/// A line drawn just inside an outline.
public struct Border: Hashable, Sendable {
    public enum Dash: String, CaseIterable, Sendable {
        case solid, dashed, dotted
    }

    public var color: Color
    /// In card units.
    public var width: Double
    public var dash: Dash

    public init(color: Color = .black, width: Double = 5, dash: Dash = .solid) {
        self.color = color
        self.width = width
        self.dash = dash
    }

    /// Whether nothing shows through it.
    public var isSolid: Bool { width > 0 && dash == .solid && color.alpha == 255 }

    var breach: Breach? { Limits.thickness.contains(width) ? nil : .elementSize }

    /// With the width of `other`, if the two differ only by rounding.
    func settled(on other: Border?, tolerance: Double) -> Border {
        Border(
            color: color, width: Optional(width).settled(on: other?.width, tolerance: tolerance) ?? width, dash: dash)
    }
}
