/// An outline that fills whatever box it is given: a shape element, or a photo's frame.
public enum Shape: String, CaseIterable, Sendable {
    case rectangle, roundedRectangle, ellipse, capsule, triangle, diamond, hexagon
    case octagon, star, heart, lens, chevron, cone, cloud
    /// A stroke along the middle of its box. It has no inside, so it is no frame.
    case line

    public static let frames: [Shape] = allCases.filter { $0 != .line }

    /// Whether a corner radius changes this shape.
    public var hasCorners: Bool { corners != nil && self != .capsule && self != .line }

    /// The corner radius of this shape in a box of `size` when none is given.
    public func defaultCornerRadius(in size: Size) -> Double {
        switch self {
        case .roundedRectangle: size.shorterSide * 0.15
        case .capsule: size.shorterSide / 2
        default: 0
        }
    }

    public func path(in box: Rect, cornerRadius: Double? = nil) -> Path {
        guard let corners else { return Shape.curves[self, default: Path(.unit)].mapped(box.point) }
        let radius = (hasCorners ? cornerRadius : nil) ?? defaultCornerRadius(in: box.size)
        return Path(polygon: corners.map(box.point), radius: radius)
    }

    /// The corners of a straight-sided shape, in the unit square.
    private var corners: [Point]? {
        switch self {
        case .rectangle, .roundedRectangle, .capsule: Rect.unit.corners
        case .triangle: [[0.5, 0], [1, 1], [0, 1]]
        case .diamond: [[0.5, 0], [1, 0.5], [0.5, 1], [0, 0.5]]
        case .hexagon: Shape.ring(of: 6, from: 0, radii: [1])
        case .octagon: Shape.ring(of: 8, from: 22.5, radii: [1])
        case .star: Shape.ring(of: 10, from: -90, radii: [1, 0.45])
        case .chevron: [[0, 0], [0.7, 0], [1, 0.5], [0.7, 1], [0, 1], [0.3, 0.5]]
        case .line: Rect(x: 0, y: 0.25, width: 1, height: 0.5).corners
        case .ellipse, .heart, .lens, .cone, .cloud: nil
        }
    }

    private static func ring(of count: Int, from degrees: Double, radii: [Double]) -> [Point] {
        let points = (0..<count).map { index in
            Point(
                angle: Angle(degrees: degrees + 360 * Double(index) / Double(count)),
                length: radii[index % radii.count])
        }
        return points.map(Rect(around: points).fraction)
    }

    /// The curved shapes, drawn on a grid of 100 and stretched to touch each side of the unit square.
    private static let curves: [Shape: Path] = [
        .ellipse: Path(ellipseIn: .unit),
        .heart: Path(
            from: [50, 100],
            [
                .curve([38, 86], [0, 63], [0, 30]), .curve([0, 12], [12, 0], [27, 0]),
                .curve([38, 0], [46, 7], [50, 18]), .curve([54, 7], [62, 0], [73, 0]),
                .curve([88, 0], [100, 12], [100, 30]), .curve([100, 63], [62, 86], [50, 100]),
            ]),
        .lens: Path(
            from: [0, 50], [.curve([28, -10], [72, -10], [100, 50]), .curve([72, 110], [28, 110], [0, 50])]),
        .cone: Path(
            from: [50, 100],
            [
                .line([4, 45]), .curve([1.5, 42], [0, 37], [0, 32]), .curve([0, 14], [22, 0], [50, 0]),
                .curve([78, 0], [100, 14], [100, 32]), .curve([100, 37], [98.5, 42], [96, 45]),
            ]),
        .cloud: Path(
            from: [20, 100],
            [
                .curve([9, 100], [0, 87], [0, 71]), .curve([0, 57], [6, 46], [15, 43]),
                .curve([14, 24], [27, 13], [37, 22]), .curve([48, -12], [80, -4], [80, 38]),
                .curve([92, 40], [100, 53], [100, 69]), .curve([100, 86], [91, 100], [79, 100]),
            ]),
    ].mapValues { (path: Path) -> Path in path.mapped(Rect(around: path.polygon).fraction) }
}
