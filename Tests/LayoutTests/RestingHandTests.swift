import Layout
import Testing

struct RestingHandTests {
    private let desk: Desk = Desk(.photo, .square("other", at: [0, 600]), mode: .kiosk)

    @Test func aFingerDragsWhatAPalmRestsOn() {
        desk.press(1, at: [-100, 0]).wait(4).move(1, to: [-97, 2]).wait(4).drag(2, from: [100, 0], to: [100, -300])
        #expect(desk["photo"] ~= .box(400, 200, at: [0, -300]))
        desk.move(1, to: [-300, 200]).lift(1)
        #expect(desk["photo"] ~= .box(400, 200, at: [0, -300]))
    }

    @Test func aPalmThatSlidAndThenRestedKeepsWhatItMoved() {
        desk.press(1, at: [-100, 0]).move(1, to: [-100, 40]).wait(8).drag(2, from: [100, 40], to: [100, -260])
        #expect(desk["photo"] ~= .box(400, 200, at: [0, -260]))
    }

    @Test func liftingAPalmIsNoTap() {
        desk.select("other").press(1, at: [-100, 0]).press(2, at: [0, -800]).wait(8).lift(1, 2)
        #expect(desk.selection == ["other"] && desk.requests.isEmpty)
    }

    @Test func aFingerThatAnchorsAPinchIsAtWork() {
        desk.press(1, at: [-100, 0]).press(2, at: [100, 0])
        for step in 1...4 { desk.wait(2).move(2, to: [100 + Double(step) * 50, 0]) }
        desk.lift(2).wait(1).press(2, at: [300, 0]).move(2, to: [100, 0])
        #expect(desk["photo"].size ~= Size(400, 200))
    }
}
