import Layout
import Rendering

/// Small pictures, made in the background for as long as they are on the screen.
final class Thumbnails {
    /// Nil inside if it could not be made.
    private var made: Cache<String, Bitmap?> = Cache(capacity: 48 << 20)
    private let queue: WorkQueue<String, Bitmap?>
    private var wanted: [(key: String, work: @Sendable () -> Bitmap?)] = []
    private var started: Set<String> = []

    init(wake: @escaping @Sendable () -> Void) {
        queue = WorkQueue(wake: wake)
    }

    /// The picture called `key` if it is ready, with nil inside if it could not be made. If not, it is ordered.
    func picture(_ key: String, make: @escaping @Sendable () -> Bitmap?) -> Bitmap?? {
        if let known = made.value(for: key) { return known }
        wanted.append((key, make))
        return nil
    }

    /// After describing the screen: starts what it asked for, and drops what has scrolled away.
    func startWanted() {
        let keys = Set(wanted.map(\.key))
        queue.cancel(Array(started.subtracting(keys)))
        queue.add(wanted.filter { !started.contains($0.key) })
        (started, wanted) = (keys, [])
    }

    /// Takes in what has been finished, and returns whether there was anything.
    func collect() -> Bool {
        let finished = queue.collect()
        for (key, bitmap) in finished {
            made.insert(bitmap, for: key, cost: bitmap?.byteCount ?? 1000)
            started.remove(key)
        }
        return !finished.isEmpty
    }
}
