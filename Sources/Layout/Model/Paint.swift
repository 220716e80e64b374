/// What a background, a shape or a text is filled with.
public enum Paint: Hashable, Sendable {
    case color(Color)
    case gradient(Gradient)

    public var gradient: Gradient? { if case .gradient(let gradient) = self { gradient } else { nil } }

    /// Never empty.
    public var colors: [Color] {
        switch self {
        case .color(let color): [color]
        case .gradient(let gradient): gradient.colors
        }
    }

    /// The one colour that stands for it.
    public var mean: Color {
        if case .color(let color) = self { color } else { Color(meanOf: colors) }
    }

    public var isOpaque: Bool { colors.allSatisfy { $0.alpha == 255 } }
    public var isClear: Bool { colors.allSatisfy { $0.alpha == 0 } }

    /// With each colour's alpha multiplied by `opacity`.
    public func faded(to opacity: Double) -> Paint { mapColors { $0.opacity(Double($0.alpha) / 255 * opacity) } }

    public func mapColors(_ change: (Color) -> Color) -> Paint {
        switch self {
        case .color(let color): return .color(change(color))
        case .gradient(var gradient):
            gradient.colors = gradient.colors.map(change)
            return .gradient(gradient)
        }
    }
}

/// Colours that run evenly into each other over a box, as in CSS.
public struct Gradient: Hashable, Sendable {
    public enum Kind: String, CaseIterable, Sendable {
        case linear
        /// From the centre out to an ellipse through the corners.
        case radial
    }

    public var kind: Kind
    /// At least two.
    public var colors: [Color]
    /// The way that a linear one runs, clockwise from upwards.
    public var angle: Angle

    public init(_ kind: Kind = .linear, _ colors: [Color], angle: Angle = Angle(degrees: 180)) {
        self.kind = kind
        self.colors = colors
        self.angle = angle
    }

    /// Where a linear one starts and ends, so that two opposite corners of `box` have its outer colours.
    public func line(in box: Rect) -> (start: Point, end: Point) {
        let way = Point(angle.sine, -angle.cosine)
        let half = way * ((abs(box.width * way.x) + abs(box.height * way.y)) / 2)
        return (box.center - half, box.center + half)
    }
}

extension Paint {
    public static let clear: Paint = .color(.clear)
    public static let black: Paint = .color(.black)
    public static let white: Paint = .color(.white)
    public static let green: Paint = .color(.green)
    public static let red: Paint = .color(.red)
    public static let blue: Paint = .color(.blue)
    public static let gray: Paint = .color(.gray)
    public static let yellow: Paint = .color(.yellow)
    public static let pink: Paint = .color(.pink)
    public static let orange: Paint = .color(.orange)
    public static let purple: Paint = .color(.purple)
}
