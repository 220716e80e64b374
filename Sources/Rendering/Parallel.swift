import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// `map`, on every core.
    package func mapInParallel<Output: Sendable>(_ transform: @Sendable (Element) -> Output) -> [Output] {
        guard count > 1 else { return map(transform) }
        let outputs = Mutex([Output?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let output = transform(self[index])
            outputs.withLock { $0[index] = output }
        }
        return outputs.withLock { $0.compactMap { $0 } }
    }

    /// The same, with a second step that mostly waits, as for a disk. That has a thread to itself, so no core waits with it.
    package func mapInParallel<Made: Sendable, Output: Sendable>(
        _ make: @Sendable (Element) -> Made, thenInTurn finish: @escaping @Sendable (Element, Made) -> Output
    ) -> [Output] {
        let queue = DispatchQueue(label: "in turn")
        // So that what has been made does not pile up.
        let room = DispatchSemaphore(value: 4)
        // Only the queue touches them.
        nonisolated(unsafe) var outputs = [Output?](repeating: nil, count: count)
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let made = make(self[index])
            room.wait()
            queue.async {
                outputs[index] = finish(self[index], made)
                room.signal()
            }
        }
        return queue.sync { outputs.compactMap { $0 } }
    }
}
