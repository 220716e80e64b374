import Layout
import Testing

struct ShapeTests {
    private let box: Rect = Rect(x: 10, y: 20, width: 300, height: 200)

    @Test(arguments: Shape.frames)
    func everyShapeFillsItsBox(shape: Shape) {
        let path = shape.path(in: box)
        #expect(Rect(around: path.polygon) ~= box)
        #expect(path.contains([160, 120]) && !path.contains([9, 120]))
    }

    @Test(arguments: Shape.frames)
    func aHugeCornerRadiusStaysInsideEvenASliver(shape: Shape) {
        let sliver = Rect(size: Size(500, 0.001))
        #expect(shape.path(in: sliver, cornerRadius: 1e6).polygon.allSatisfy(sliver.expanded(by: 1e-6).contains))
    }

    @Test func anEllipseInASquareIsACircle() {
        let outline = Shape.ellipse.path(in: Rect(center: .zero, size: Size(200, 200))).polygon
        #expect(outline.allSatisfy { abs($0.length - 100) < 0.05 })
    }

    @Test func aCornerRadiusCutsAQuarterCircle() {
        // The arc crosses the diagonal at 50 × (1 − √½) = 14.6.
        let path = Shape.rectangle.path(in: Rect(size: Size(200, 200)), cornerRadius: 50)
        #expect(path.contains([15, 15]) && !path.contains([14, 14]))
    }
}
