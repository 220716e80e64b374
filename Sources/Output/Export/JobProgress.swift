import Layout
import Synchronization

/// How far long work has got, and a way to stop it. Any thread may use it.
package final class JobProgress: Sendable {
    private let state: Mutex<(done: Int, total: Int, isCancelled: Bool)> = Mutex((0, 0, false))
    private let onChange: @Sendable (_ done: Int, _ total: Int) -> Void

    package init(onChange: @escaping @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }) {
        self.onChange = onChange
    }

    package var fraction: Double { state.withLock { Double($0.done) / Double(max($0.total, 1)) } }

    package func expect(_ steps: Int) { state.withLock { $0.total += steps } }
    package func cancel() { state.withLock { $0.isCancelled = true } }

    /// Counts a step as done, and throws if the work should go no further.
    package func step() throws(Failure) {
        let isCancelled = state.withLock { state in
            state.done += 1
            onChange(state.done, state.total)
            return state.isCancelled
        }
        if isCancelled { throw Failure(OutputCause.cancelled) }
    }
}
