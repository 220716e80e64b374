public struct ShapeContent: Equatable, Sendable {
    public var shape: Shape
    public var fill: Paint
    /// In card units; nil for the shape's own.
    public var cornerRadius: Double?
    public var border: Border?

    public init(_ shape: Shape = .rectangle, fill: Color = .blue) {
        self.shape = shape
        self.fill = .color(fill)
    }

    /// What a line is drawn with.
    public var stroke: Border { border ?? Border() }

    public func outline(in box: Rect) -> Path { shape.path(in: box, cornerRadius: cornerRadius) }
}

extension ShapeContent: ElementContent {
    public var content: Element.Content { .shape(self) }
    public var sources: [String] {
        get { [] }
        set {}
    }
    public var words: String? { nil }
    public var breach: Breach? { Limits.thickness.contains(cornerRadius ?? 0) ? border?.breach : .elementSize }
    public var hasFreeProportions: Bool { true }
    public var fillsBox: Bool { shape == .rectangle && cornerRadius ?? 0 == 0 }
    public var staysInBox: Bool { true }
    public var overhang: Double { shape == .line ? stroke.width / 2 : 0 }
    public var colors: [Color] { (shape == .line ? [] : fill.colors) + (border.map { [$0.color] } ?? []) }
    public var opening: Opening? { nil }

    public mutating func scale(by factor: Double) {
        if shape == .line { border = stroke }
        border?.width *= factor
        cornerRadius? *= factor
    }

    public mutating func fill(by filler: Filler) {
        fill = filler.paint(fill)
        border = filler.border(border)
    }

    public func looksLike(_ other: Element.Content, tolerance: Double) -> Bool {
        guard case .shape(let other) = other else { return false }
        var settled = self
        settled.border = border?.settled(on: other.border, tolerance: tolerance)
        settled.cornerRadius = cornerRadius.settled(on: other.cornerRadius, tolerance: tolerance)
        return settled == other
    }

    public func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool {
        if shape == .line {
            return point.distance(toSegment: box.point(at: [0, 0.5]), box.point(at: [1, 0.5])) <= max(
                test.target, stroke.width) / 2
        }
        guard fill.mean.alpha >= Settings.clearAlpha else { return test.isOn(outline(in: box), border: border, point) }
        return box.contains(point) && outline(in: box).contains(point)
    }
}
