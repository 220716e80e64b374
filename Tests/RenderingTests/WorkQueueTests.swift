import Dispatch
import Rendering
import Testing

struct WorkQueueTests {
    @Test func quickJobsAreAnnouncedThoughSlowOnesFollow() throws {
        let woken = DispatchSemaphore(value: 0)
        let gate = DispatchSemaphore(value: 0)
        let queue = WorkQueue<Int, Void> { woken.signal() }
        defer { for _ in 0..<20 { gate.signal() } }
        queue.add((0..<220).map { key in (key: key, work: { if key >= 200 { gate.wait() } }) })
        var count = 0
        while count < 200 {
            try #require(woken.wait(timeout: .now() + 60) == .success)
            count += queue.collect().count
        }
    }

    @Test func aWaitingJobCanBeReplacedOrCancelled() throws {
        let (woken, started, gate) = (
            DispatchSemaphore(value: 0), DispatchSemaphore(value: 0), DispatchSemaphore(value: 0)
        )
        let queue = WorkQueue<Int, String> { woken.signal() }
        // More than it has threads, so that the jobs added next must wait.
        let blockers = 100..<120
        let block = { @Sendable in
            started.signal()
            gate.wait()
            return "blocker"
        }
        func job(_ key: Int, _ output: String) -> (key: Int, work: @Sendable () -> String) { (key, { output }) }
        queue.add(blockers.map { (key: $0, work: block) } + [job(1, "old"), job(2, "unwanted")])
        started.wait()
        queue.add([job(1, "new")])
        queue.cancel([2])
        for _ in blockers { gate.signal() }

        var outputs: [String] = []
        while !queue.isIdle {
            try #require(woken.wait(timeout: .now() + 120) == .success)
            outputs += queue.collect().map(\.output)
        }
        #expect(outputs.sorted() == blockers.map { _ in "blocker" } + ["new"])
    }
}
