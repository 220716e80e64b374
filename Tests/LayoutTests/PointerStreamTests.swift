import Layout
import Testing

struct PointerStreamTests {
    let desk: Desk = Desk(.words)

    @Test func aTouchEchoedAsAMousePressActsOnce() {
        desk.press(1, at: [0, 0]).press(.mouse, at: [0, 0]).lift(1).send(.mouse, .up, at: [0, 0]).wait(1)
        desk.press(.mouse, at: [0, 0]).press(1, at: [0, 0]).send(.mouse, .up, at: [0, 0]).lift(1).wait(1)
        desk.tap(1, at: [0, 0]).tap(.mouse, at: [0, 0])
        #expect(desk.selection == ["words"] && desk.requests.isEmpty)
    }

    @Test func anEchoIsKnownAlthoughAnotherFingerCameBetween() {
        desk.press(1, at: [0, 0]).press(2, at: [500, 800]).press(.mouse, at: [0, 0])
        #expect(Set(desk.stream.down.keys) == [1, 2])
    }

    @Test func aRepeatedDownCancelsTheFingerWhoseLiftWasLost() {
        desk.press(1, at: [0, 0]).move(1, to: [300, 300]).drag(1, from: [0, 0], to: [50, 70])
        #expect(desk["words"].offset == [50, 70] && desk.canvas.isAtRest)
    }

    @Test func twoPanelsMayUseTheSameNumbers() {
        desk.press(.finger(1, device: 1), at: [0, 0]).press(.finger(1, device: 2), at: [100, 0])
        #expect(desk.move(.finger(1, device: 2), to: [200, 0])["words"] ~= .box(800, 400))
    }

    @Test func eventsOfAFingerThatNeverLandedAreDropped() {
        desk.move(1, to: [0, 0]).lift(1)
        #expect(desk.selection.isEmpty && desk.stream.down.isEmpty)
    }

    @Test func aPlaceThatIsNoNumberMovesNothingAndLeavesNothingStuck() {
        desk.press(1, at: [0, 0]).move(1, to: [50, 70]).move(1, to: [.nan, 0])
        #expect(desk["words"].offset == [50, 70])
        #expect(desk.send(1, .up, at: [.infinity, 0]).canvas.isAtRest)
    }
}
