import Dispatch
import Foundation
import Layout
import Synchronization

/// Background work, and how it reaches the main thread, which sleeps in the window and would not wake for a task.
package nonisolated final class Mailbox: Sendable {
    /// An error that is not one of ours, in its own words.
    private struct Unforeseen: Cause {
        let description: String
    }

    /// For copying files and other slow work, one after another.
    package let fileWork: DispatchQueue = DispatchQueue(label: "file work")
    /// Makes the main loop go round once.
    package let wake: @Sendable () -> Void
    private let letters: Mutex<[(changesScreen: Bool, run: @MainActor @Sendable () -> Void)]> = Mutex([])
    private let jobs: Atomic<Int> = Atomic(0)

    package init(wake: @escaping @Sendable () -> Void) {
        self.wake = wake
    }

    /// Whether the result of some work is still to be delivered.
    package var isBusy: Bool { jobs.load(ordering: .relaxed) > 0 }

    /// Unless the letter `changesScreen`, the screen is not described again for its sake.
    package func post(changesScreen: Bool = true, _ letter: @escaping @MainActor @Sendable () -> Void) {
        letters.withLock { $0.append((changesScreen, letter)) }
        wake()
    }

    /// Does `work` on `queue`, or else in turn with the file work, and then hands its result to the main thread.
    package func perform<Value: Sendable>(
        on queue: DispatchQueue? = nil, changesScreen: Bool = true, _ work: @escaping @Sendable () throws -> Value,
        then finish: @escaping @MainActor @Sendable (Result<Value, Failure>) -> Void
    ) {
        jobs.add(1, ordering: .relaxed)
        (queue ?? fileWork).async {
            let result = Result(catching: work).mapError {
                $0 as? Failure ?? Failure(Unforeseen(description: $0.localizedDescription))
            }
            self.post(changesScreen: changesScreen) {
                self.jobs.subtract(1, ordering: .relaxed)
                finish(result)
            }
        }
    }

    /// Runs whatever has been posted, and returns whether the screen may have changed.
    @MainActor package func deliver() -> Bool {
        let due = letters.withLock { exchange(&$0, with: []) }
        for letter in due { letter.run() }
        // An object of the main actor's that a worker was the last to hold is destroyed by way of the main queue.
        if !due.isEmpty { _ = RunLoop.main.run(mode: .default, before: .distantPast) }
        return due.contains(where: \.changesScreen)
    }
}
