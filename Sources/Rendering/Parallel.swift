import Foundation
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

    /// The same, with a second step that mostly waits, as for a disk. That has threads of its own, so the cores can go on.
    package func mapInParallel<Made: Sendable, Output: Sendable>(
        _ make: @Sendable (Element) -> Made, thenWaitingFor finish: @escaping @Sendable (Element, Made) -> Output
    ) -> [Output] {
        let queues = (0..<ProcessInfo.processInfo.activeProcessorCount).map { _ in DispatchQueue(label: "waiting") }
        // So that what has been made does not pile up.
        let room = DispatchSemaphore(value: 2 * queues.count)
        let outputs = Mutex([Output?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let made = make(self[index])
            room.wait()
            queues[index % queues.count].async {
                let output = finish(self[index], made)
                outputs.withLock { $0[index] = output }
                room.signal()
            }
        }
        for queue in queues { queue.sync {} }
        return outputs.withLock { $0.compactMap { $0 } }
    }
}
