import CSDL2
import Dispatch
import Foundation
import Layout
import Synchronization

/// How other threads reach the main one, which sleeps in SDL and so would not wake for a task.
nonisolated final class Mailbox: Sendable {
    private let letters: Mutex<[(changesScreen: Bool, run: @MainActor @Sendable () -> Void)]> = Mutex([])

    /// Waking goes by way of the X server, and never returns if that has gone. So no worker does it itself.
    private let waker: DispatchQueue = DispatchQueue(label: "waker", qos: .userInteractive)

    /// Makes the main loop go round once.
    func wake() {
        waker.async {
            var event = SDL_Event(type: SDL_USEREVENT.rawValue)
            SDL_PushEvent(&event)
        }
    }

    /// Unless the letter `changesScreen`, the screen is not described again for its sake.
    func post(changesScreen: Bool = true, _ letter: @escaping @MainActor @Sendable () -> Void) {
        letters.withLock { $0.append((changesScreen, letter)) }
        wake()
    }

    /// Does `work` on `queue`, and then hands its result to the main thread.
    func perform<Value: Sendable>(
        on queue: DispatchQueue, changesScreen: Bool = true, _ work: @escaping @Sendable () throws -> Value,
        then finish: @escaping @MainActor @Sendable (Result<Value, Failure>) -> Void
    ) {
        queue.async {
            let result = Result(catching: work).mapError {
                $0 as? Failure ?? Failure(AppCause.system($0.localizedDescription))
            }
            self.post(changesScreen: changesScreen) { finish(result) }
        }
    }

    /// Runs whatever has been posted, and returns whether the screen may have changed.
    @MainActor func deliver() -> Bool {
        let due = letters.withLock { exchange(&$0, with: []) }
        for letter in due { letter.run() }
        // An object of the main actor's that a worker was the last to hold is destroyed by way of the main queue.
        if !due.isEmpty { _ = RunLoop.main.run(mode: .default, before: .distantPast) }
        return due.contains(where: \.changesScreen)
    }

    /// Posts `letter` whenever the process is asked to end. SDL's own handler may not wake its wait.
    func onTermination(_ letter: @escaping @MainActor @Sendable () -> Void) -> [any DispatchSourceSignal] {
        [SIGTERM, SIGINT, SIGHUP].map { number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { self.post(letter) }
            source.activate()
            return source
        }
    }
}
