import Layout
import PictureWire

extension Affine {
    /// For the corners of a box, clockwise from its top left.
    init(corners: [Point], mirrored: Bool = false) {
        let corners = corners.map { SIMD2($0.x, $0.y) }
        let (start, end) = mirrored ? (corners[1], corners[0]) : (corners[0], corners[1])
        self.init(across: end - start, down: corners[3] - corners[0], corner: start)
    }

    /// How far across and down the unit square a point is: its product with the direction, plus the base.
    var fractions: (across: (direction: Point, base: Double), down: (direction: Point, base: Double)) {
        let area = Point(across).cross(Point(down))
        let x = Point(down.y, -down.x) / area
        let y = Point(-across.y, across.x) / area
        return ((x, -x.dot(Point(corner))), (y, -y.dot(Point(corner))))
    }
}

extension Point {
    init(_ pair: SIMD2<Double>) { self.init(pair.x, pair.y) }
}
