import Foundation

/// Hears that the process is asked to end, even while SDL waits.
nonisolated enum Termination {
    nonisolated(unsafe) private static var sources: [any DispatchSourceSignal] = []

    /// Called once, on the main thread. `handler` runs on another, with the signal's number.
    static func onRequest(_ handler: @escaping @Sendable (Int32) -> Void) {
        sources = [SIGTERM, SIGINT, SIGHUP].compactMap { number in
            // One that is ignored already, as under `nohup`, stays so.
            guard signal(number, SIG_IGN) == nil || number != SIGHUP else { return nil }
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { handler(number) }
            source.activate()
            return source
        }
    }
}
