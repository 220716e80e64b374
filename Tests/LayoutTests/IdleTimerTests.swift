import Layout
import Testing

struct IdleTimerTests {
    private var timer = IdleTimer(duration: 60, at: 0)

    private mutating func touch(_ phase: Pointer.Phase, at place: Point, time: Double) {
        timer.hear(.pointer(Pointer(.finger(1), phase, at: place, time: time)), at: time)
    }

    @Test mutating func everyInputRestartsTheWholeTime() {
        timer.hear(.key, at: 10)
        #expect((timer.warning, timer.end) == (55, 70))
        timer.hear(.wheel, at: 20)
        #expect(timer.end == 80)
        touch(.down, at: [0, 0], time: 30)
        touch(.move, at: [50, 0], time: 40)
        #expect(timer.end == 100)
        touch(.up, at: [50, 0], time: 45)
        #expect(timer.end == 105)
    }

    @Test mutating func aStuckFingerHoldsNothingOpen() {
        touch(.down, at: [0, 0], time: 0)
        for second in 1...50 { touch(.move, at: [Double(second % 5), 0], time: Double(second)) }
        #expect(timer.end == 60)
        for second in 51...500 { touch(.move, at: [Double(second % 2 * 80), 0], time: Double(second)) }
        touch(.cancel, at: [0, 0], time: 501)
        #expect(timer.end == 119)
    }
}
