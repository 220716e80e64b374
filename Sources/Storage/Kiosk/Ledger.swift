import Foundation
import Synchronization

/// A kiosk's counts, which outlast a crash. Nothing in them is about any visitor. Any thread may use it.
package final class Ledger: Sendable {
    package struct Tally: Codable, Equatable, Sendable {
        package var visits: Int = 0
        package var finished: Int = 0
        /// In sheets.
        package var printed: Int = 0
        /// When each sheet of the last hour was printed.
        package var recentPrints: [Date] = []
        /// When each job that has not come out yet was sent.
        package var jobs: [Int: Date] = [:]
        /// The pictures of the last card in the outbox.
        package var lastKept: [String] = []
    }

    private let path: String
    private let current: Mutex<Tally>

    /// A damaged file reads as no counts at all.
    package init(in folder: KioskFolder) {
        let path = folder.root + "/tally.json"
        self.path = path
        current = Mutex((try? JSONDecoder().decode(Tally.self, from: SafeFile.read(path))) ?? Tally())
    }

    package var tally: Tally { current.withLock { $0 } }

    /// Waits for the disk. Counting goes on in memory if that is full.
    package func change(_ change: (inout Tally) -> Void) {
        current.withLock { tally in
            let before = tally
            change(&tally)
            if tally != before { try? SafeFile.write(JSONEncoder().encode(tally), to: path, isPrivate: true) }
        }
    }
}
