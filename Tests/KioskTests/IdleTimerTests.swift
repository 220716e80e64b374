import Kiosk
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

    @Test mutating func tapsThatGetNowhereHoldNothingOpen() {
        timer.hearProgress(at: 30)
        for second in stride(from: 33.0, to: 1000, by: 3) {
            touch(.down, at: [0, 0], time: second)
            touch(.up, at: [0, 0], time: second)
        }
        #expect(timer.end == 150)
    }

    @Test mutating func neitherDoAnswersAlone() {
        for answer in 1...5 {
            #expect(timer.takesAnswer)
            timer.hearAnswer(at: Double(answer) * 50)
        }
        #expect(!timer.takesAnswer && timer.end == 310)
        timer.hearProgress(at: 260)
        #expect(timer.takesAnswer)
    }

    @Test mutating func evenEndlessEditsAreQuestioned() {
        for second in stride(from: 0.0, to: 5000, by: 10) { timer.hearProgress(at: second) }
        #expect(timer.end == 1200)
    }
}
