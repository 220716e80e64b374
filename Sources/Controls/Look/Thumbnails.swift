import Layout
import Rendering

/// Small pictures, made in the background for as long as they are on the screen.
package final class Thumbnails {
    private typealias Job = (key: String, work: @Sendable () -> Bitmap?)

    private static let capacity: Int = 48 << 20
    private static let personalMark: String = "\u{0}"

    /// Nil inside if it could not be made.
    private var made: Cache<String, Bitmap?> = Cache(capacity: Thumbnails.capacity)
    /// Those that show something of a kiosk's visitor.
    private var personal: Cache<String, Bitmap?> = Cache(capacity: Thumbnails.capacity)
    private let queue: WorkQueue<String, Bitmap?>
    private var wanted: [Job] = []
    private var unstarted: [Job]?
    private var started: Set<String> = []

    package init(wake: @escaping @Sendable () -> Void) {
        queue = WorkQueue(wake: wake)
    }

    /// The picture called `key` if it is ready, with nil inside if it could not be made. If not, it is ordered.
    package func picture(_ name: String, isPersonal: Bool = false, make: @escaping @Sendable () -> Bitmap?) -> Bitmap??
    {
        let key = isPersonal ? Thumbnails.personalMark + name : name
        if let known = isPersonal ? personal.value(for: key) : made.value(for: key) { return known }
        wanted.append((key, make))
        return nil
    }

    /// With those that are still to come.
    func forgetPersonal() {
        personal.removeAll()
        let coming = started.filter { $0.hasPrefix(Thumbnails.personalMark) }
        queue.cancel(Array(coming))
        started.subtract(coming)
        unstarted = nil
    }

    /// After describing the screen: keeps what it asked for, in the place of what the last description did.
    func noteWanted() { unstarted = exchange(&wanted, with: []) }

    /// Once the frame is on the screen: starts what was asked for, and drops what has scrolled away.
    func start() {
        guard let jobs = unstarted.take() else { return }
        let keys = Set(jobs.map(\.key))
        queue.cancel(Array(started.subtracting(keys)))
        queue.add(jobs.filter { started.insert($0.key).inserted })
        started = keys
    }

    /// Takes in what has been finished, and returns whether there was anything.
    func collect() -> Bool {
        let finished = queue.collect()
        for (key, bitmap) in finished {
            let cost = bitmap?.byteCount ?? 1000
            let isWanted = started.remove(key) != nil
            if !key.hasPrefix(Thumbnails.personalMark) {
                made.insert(bitmap, for: key, cost: cost)
            } else if isWanted {
                personal.insert(bitmap, for: key, cost: cost)
            }
        }
        return !finished.isEmpty
    }
}
