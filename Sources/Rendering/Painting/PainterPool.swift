import Synchronization

/// Lends painters, each to one thread at a time, so that their fonts and layouts outlive any one thread.
package final class PainterPool: Sendable {
    /// A painter that nobody is using can safely change threads.
    private struct Idle: @unchecked Sendable {
        let painter: Painter
    }

    package static let shared: PainterPool = PainterPool()
    private let idle: Mutex<[Idle]> = Mutex([])

    /// Drops the idle painters, with the texts, drawings and fonts that they have gathered.
    package func forget() { _ = idle.withLock { exchange(&$0, with: []) } }

    package func withPainter<Result>(_ use: (Painter) -> Result) -> Result {
        let lent = idle.withLock { $0.popLast() } ?? Idle(painter: Painter())
        defer { idle.withLock { $0.append(lent) } }
        return use(lent.painter)
    }
}
