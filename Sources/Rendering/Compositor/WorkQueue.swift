import Foundation

/// Jobs done in the background on every core, at a priority that yields to the frame being drawn.
///
/// A job replaces a waiting one with the same key, so work that nobody wants any more is never started.
package final class WorkQueue<Key: Hashable & Sendable, Output: Sendable>: Sendable {
    /// All of it is guarded by `condition`.
    private final class State: @unchecked Sendable {
        let condition: NSCondition = NSCondition()
        var waiting: [Key: @Sendable () -> Output] = [:]
        /// The next to start is last.
        var order: [Key] = []
        var running: [Key] = []
        var threads: Int = 0
        var finished: [(key: Key, output: Output)] = []
        /// When results were last announced, or will next be.
        var wakeTime: DispatchTime = .now()
    }

    /// Results that come faster than this many seconds are announced together.
    private static var wakeInterval: Double { 0.03 }

    private let state: State = State()
    private let wake: @Sendable () -> Void

    /// `wake` is called from any thread when there is something to collect.
    package init(wake: @escaping @Sendable () -> Void) {
        self.wake = wake
    }

    deinit {
        state.condition.withLock { state.waiting = [:] }
    }

    /// Whether every job has been done and collected.
    package var isIdle: Bool {
        state.condition.withLock { state.waiting.isEmpty && state.running.isEmpty && state.finished.isEmpty }
    }

    /// Whether a job with this key has started and not been collected.
    func isUnderWay(_ key: Key) -> Bool {
        state.condition.withLock { state.running.contains(key) || state.finished.contains { $0.key == key } }
    }

    /// Adds jobs, which start in the order given and before any that are waiting.
    package func add(_ jobs: [(key: Key, work: @Sendable () -> Output)]) {
        guard !jobs.isEmpty else { return }
        state.condition.withLock {
            for job in jobs.reversed() where state.waiting.updateValue(job.work, forKey: job.key) == nil {
                state.order.append(job.key)
            }
            while state.threads < min(ProcessInfo.processInfo.activeProcessorCount, 8) {
                state.threads += 1
                Thread.detachNewThread { [state, wake] in WorkQueue.serve(state, wake: wake) }
            }
            state.condition.broadcast()
        }
    }

    package func cancel(_ keys: [Key]) {
        state.condition.withLock { for key in keys { state.waiting[key] = nil } }
    }

    package func cancelAll() {
        state.condition.withLock {
            state.waiting = [:]
            state.order = []
        }
    }

    /// The outputs of the jobs that have finished since the last call.
    package func collect() -> [(key: Key, output: Output)] {
        state.condition.withLock {
            defer { state.finished = [] }
            return state.finished
        }
    }

    /// Works until nothing has come for a while; an idle program keeps no threads.
    private static func serve(_ state: State, wake: @escaping @Sendable () -> Void) {
        // On Linux this sets the calling thread's priority alone.
        nice(10)
        state.condition.lock()
        while !state.order.isEmpty || state.condition.wait(until: Date(timeIntervalSinceNow: 2)) || !state.order.isEmpty
        {
            guard let key = state.order.popLast(), let work = state.waiting.removeValue(forKey: key) else { continue }
            state.running.append(key)
            state.condition.unlock()
            let output = work()
            state.condition.lock()
            if let position = state.running.firstIndex(of: key) { state.running.remove(at: position) }
            state.finished.append((key, output))
            if state.waiting.isEmpty {
                wake()
            } else if state.wakeTime <= .now() {
                state.wakeTime = max(.now(), state.wakeTime + wakeInterval)
                DispatchQueue.global().asyncAfter(deadline: state.wakeTime, execute: wake)
            }
        }
        state.threads -= 1
        state.condition.unlock()
    }
}
