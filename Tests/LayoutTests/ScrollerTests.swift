import Layout
import Testing

struct ScrollerTests {
    private var scroller: Scroller = Scroller()

    init() {
        scroller.setLimit(1000)
    }

    /// Drags 100 points towards the end in 80 ms.
    private mutating func swipe() {
        scroller.press(at: 500)
        for step in 0...4 { scroller.drag(to: 500 - Double(step) * 25, time: Double(step) * 0.02) }
    }

    private mutating func settle() {
        for frame in 10...300 { scroller.advance(to: Double(frame) / 60) }
    }

    @Test mutating func itFollowsAFingerAndGlidesOnToAStop() {
        swipe()
        #expect(scroller.offset == 100)
        scroller.lift(time: 0.08)
        #expect(scroller.isRacing)
        settle()
        #expect((300...1000).contains(scroller.offset) && !scroller.isMoving)
    }

    @Test mutating func aFingerThatStoppedBeforeLiftingLeavesItStill() {
        swipe()
        scroller.lift(time: 0.5)
        #expect(!scroller.isMoving)
    }

    @Test mutating func eventsWithOneTimestampGiveNoSpeed() {
        scroller.press(at: 500)
        for place in [450.0, 400] { scroller.drag(to: place, time: 1) }
        scroller.lift(time: 1)
        #expect(!scroller.isMoving && scroller.offset == 100)
    }

    @Test mutating func itResistsPastAnEndAndSpringsBack() {
        scroller.press(at: 0)
        scroller.drag(to: 400, time: 0)
        #expect((-120 ... -1).contains(scroller.offset))
        scroller.lift(time: 0)
        settle()
        #expect(scroller.offset == 0 && !scroller.isMoving)
    }

    @Test mutating func caughtWhileSpringingBackItDoesNotJump() {
        scroller.press(at: 0)
        scroller.drag(to: 400, time: 0)
        scroller.lift(time: 0)
        let stretched = scroller.offset
        scroller.press(at: 200)
        scroller.drag(to: 200, time: 0)
        #expect(scroller.offset ~= stretched)
    }

    @Test mutating func contentThatFitsNeverMoves() {
        scroller.setLimit(0)
        swipe()
        scroller.lift(time: 0.08)
        #expect(scroller.offset == 0 && !scroller.isMoving)
    }
}
