import Kiosk
import Layout
import Testing

struct KioskFlowTests {
    private var flow = KioskFlow(idle: 60, at: 0)

    @Test mutating func theCountdownStaysUntilItIsAnsweredAndThenTheVisitEnds() {
        flow.go(to: .editing, at: 0)
        #expect(flow.advance(to: 44) == 45 && flow.cover == nil)
        #expect(flow.advance(to: 45) == 46 && flow.cover == .countdown && flow.secondsLeft == 15)
        flow.idle.hear(.key, at: 50)
        #expect(flow.advance(to: 100) == 101 && flow.cover == .countdown)
        #expect(flow.advance(to: 110) == nil)
    }

    @Test mutating func waitingForThePrinterIsNotIdlenessButCannotLastForEver() {
        flow.go(to: .working, at: 40)
        #expect(flow.advance(to: 99) != nil && flow.cover == nil)
        #expect(flow.advance(to: 160) == nil)
    }

    @Test mutating func thanksEndByThemselvesAndTheAttractScreenNever() {
        #expect(flow.advance(to: 1000) == 1008 && flow.showcaseTurn == 125)
        flow.go(to: .thanking(printed: true), at: 1000)
        #expect([1005, 1006].map { flow.advance(to: $0) } == [1006, nil])
    }

    @Test mutating func thanksWaitForThePrintButNotForEver() {
        flow.go(to: .thanking(printed: true), at: 0)
        flow.awaitPrint(at: 40)
        #expect(flow.advance(to: 40) == 46)
        flow.awaitPrint(at: 500)
        #expect(flow.advance(to: 500) == nil)
    }
}
