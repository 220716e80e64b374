import Layout
import Testing

struct TouchSpotTests {
    private var spots: TouchSpots = TouchSpots()

    @Test mutating func aSpotGrowsFromOneToAHundredPointsInAFifthOfASecond() {
        spots.handle(Pointer(1, .down, at: .zero, time: 5))
        let widths = [5, 5.1, 5.2, 9].map { spots.circles(at: $0)[0].width }
        #expect(widths[0] ~= 1 && (2...99).contains(widths[1]) && widths[2] ~= 100 && widths[3] ~= 100)
        #expect(spots.isGrowing(at: 5.1) && !spots.isGrowing(at: 5.3))
    }

    @Test(arguments: [Pointer.Phase.up, .cancel])
    mutating func eachSpotFollowsItsFingerAndGoesWithIt(end: Pointer.Phase) {
        for id in [1, 2, PointerID.mouse] { spots.handle(Pointer(id, .down, at: .zero, time: 0)) }
        spots.handle(Pointer(2, .move, at: [30, 40], time: 0))
        #expect(spots.circles(at: 1).map(\.center) == [[0, 0], [30, 40]])
        spots.handle(Pointer(1, end, at: .zero, time: 1))
        #expect(spots.circles(at: 1).map(\.center) == [[30, 40]])
    }
}
