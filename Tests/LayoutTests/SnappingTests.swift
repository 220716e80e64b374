import Layout
import Testing

struct SnappingTests {
    let desk: Desk = Desk(.square("other", at: [300, -500]), .square("a", 120, at: [-300, 500]))

    @Test(
        arguments: [
            (Point(5, -4), Point(0, 0)), ([7, 300], [7, 300]), ([-586, 937], [-590, 940]), ([304, 200], [300, 200]),
            ([143, -337], [140, -340]),
        ] as [(Point, Point)])
    func aDragSnapsToCentresAndEdgesWithinSixPoints(target: Point, result: Point) {
        desk.drag(from: [-300, 500], to: target)
        #expect(desk["a"].offset ~= result)
    }

    @Test func aGuideShowsWhileItIsSnapped() {
        desk.press(1, at: [-300, 500]).move(1, to: [4, 300])
        #expect(desk.canvas.overlay.guides.map { [$0.from, $0.to] } == [[[0, -1000], [0, 1000]]])
        desk.move(1, to: [20, 300])
        #expect(desk.canvas.overlay.guides.isEmpty && desk["a"].offset ~= [20, 300])
    }

    @Test func controlTurnsSnappingOff() {
        desk.holding(.control).drag(.mouse, from: [-300, 500], to: [4, 3])
        #expect(desk["a"].offset ~= [4, 3])
    }

    @Test func aGrabThatHasHadTwoFingersDoesNotSnapItsPlace() {
        desk.press(1, at: [-300, 500]).press(2, at: [-260, 500]).lift(2).move(1, to: [4, 3])
        #expect(desk["a"].offset ~= [4, 3])
    }

    @Test(arguments: [(87.5, 90.0), (92.9, 90), (86, 86), (-2, 0), (44, 44)] as [(Double, Double)])
    func aPinchSnapsWithinThreeDegreesOfARightAngle(turn: Double, result: Double) {
        let desk = Desk(.photo).press(1, at: [0, 0]).press(2, at: [90, 0]).move(2, to: polar(180, turn))
        #expect(desk["photo"].rotation.degrees ~= result)
    }

    @Test(arguments: [(2.0, 3.0), (90.000_000_000_001, 90.0)])
    func anElementSetAskewIsNotStraightenedByATouch(start: Double, result: Double) {
        let desk = Desk(.shape("a", .rectangle, .box(400, 400, turned: start)))
        desk.press(1, at: [0, 0]).press(2, at: [90, 0]).move(2, to: polar(180, 1))
        #expect(desk["a"].rotation.degrees ~= result)
    }

    @Test func itSnapsToWhereAnotherElementIsNowAndNotToWhereItWas() {
        desk.press(1, at: [-300, 500]).move(1, to: [-300, 300]).drag(2, from: [300, -500], to: [450, -700])
        #expect(desk.move(1, to: [303, 300])["a"].offset ~= [303, 300])
        #expect(desk.move(1, to: [453, 300])["a"].offset ~= [450, 300])
    }

    @Test func itDoesNotSnapToThePlaceThatSomebodyHasTakenAnElementFrom() {
        desk.press(2, at: [300, -500]).move(2, to: [450, -700]).press(1, at: [-300, 500]).move(1, to: [303, 300])
        #expect(desk["a"].offset ~= [303, 300])
    }

    @Test func itFindsTheNearestLineAmongMany() {
        let rows = (0..<40).map { Element.square("\($0)", 10, at: [Double($0 * 17 % 40) * 30 - 600, -800]) }
        let desk = Desk(card: Card(rows + [.square("a", 300, at: [0, 500])]))
        desk.drag(from: [0, 500], to: [97, 500])
        #expect(desk["a"].offset ~= [95, 500])
    }
}
