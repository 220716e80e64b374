import Layout
import Testing

struct TouchTrackerTests {
    /// The reports for a finger that lands at `landing`, moves inside the target, moves outside and ends there.
    private func reports(
        _ phases: Set<TouchTracker.Phase> = [.started, .moved, .ended], stopsAtBounds: Bool = false,
        landing: Point = .zero, end: Pointer.Phase = .up
    ) -> [TouchTracker.Report] {
        var tracker = TouchTracker(target: .box(100, 100), phases: phases, stopsAtBounds: stopsAtBounds)
        let script: [(Pointer.Phase, Point)] = [
            (.down, landing), (.move, [20, 0]), (.move, [90, 0]), (end, [90, 0]),
        ]
        return script.compactMap { tracker.handle(Pointer(1, $0, at: $1, time: 0)) }
    }

    @Test func withoutBoundsItFollowsAFingerOutside() {
        #expect(reports().map(\.location.local.x) == [50, 70, 140, 140])
    }

    @Test func withBoundsMovesStopAtTheEdgeButTheEndIsStillTold() {
        #expect(reports(stopsAtBounds: true).map(\.phase) == [.started, .moved, .ended])
    }

    @Test(arguments: TouchTracker.Phase.allCases)
    func onlyTheChosenPhasesAreTold(phase: TouchTracker.Phase) {
        #expect(Set(reports([phase]).map(\.phase)) == [phase])
    }

    @Test func aCancelReportsAsAnEnd() {
        #expect(reports(end: .cancel).last?.phase == .ended)
    }

    @Test func aFingerThatLandedElsewhereIsIgnored() {
        #expect(reports(landing: [200, 0]).isEmpty)
    }
}
