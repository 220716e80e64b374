import Foundation
import Storage
import Synchronization

/// A kiosk's counts, which outlast a crash. Nothing in them is about any visitor. Any thread may use it.
package final class Ledger: Sendable {
    /// What a print job is of.
    package struct Order: Codable, Equatable, Sendable {
        package var job: Int
        package var sheets: Int
        package var copies: Int
        /// The card's pictures in the outbox, if it was kept.
        package var pictures: [String]

        package init(job: Int, sheets: Int, copies: Int, pictures: [String]) {
            self.job = job
            self.sheets = sheets
            self.copies = copies
            self.pictures = pictures
        }
    }

    package struct Tally: Codable, Equatable, Sendable {
        package var visits: Int = 0
        package var finished: Int = 0
        /// The sheets that have come out.
        package var printed: Int = 0
        /// When each sheet of the last hour was printed.
        package var recentPrints: [Date] = []
        /// When each job that has not come out yet was sent.
        package var jobs: [Int: Date] = [:]
        /// What those jobs are of.
        package var waiting: [Order] = []
        /// The jobs that never came out and have not been printed since, the oldest first.
        package var missed: [Order] = []

        /// By name, since the outbox's path may be written another way after a restart.
        func missedOrder(of card: Outbox.Kept) -> Order? {
            missed.first { $0.pictures.first?.contains(card.name) == true }
        }

        /// What counts towards the hourly limit.
        package var sheetsThisHour: Int { waiting.reduce(recentPrints.count) { $0 + $1.sheets } }

        /// For a new event. Jobs that are under way are still watched.
        mutating func resetCounts() { self = Tally(jobs: jobs, waiting: waiting) }

        package mutating func begin(_ order: Order, at time: Date) {
            // A scheduler that has been set up afresh uses its numbers again.
            for position in missed.indices where missed[position].job == order.job { missed[position].job = 0 }
            jobs[order.job] = time
            waiting.append(order)
        }

        package mutating func end(job: Int, isPrinted: Bool, at time: Date) {
            jobs[job] = nil
            guard let order = waiting.firstIndex(where: { $0.job == job }).map({ waiting.remove(at: $0) }) else {
                return
            }
            guard isPrinted else { return missed.append(order) }
            printed += order.sheets
            recentPrints += repeatElement(time, count: order.sheets)
        }
    }

    private let path: String
    private let current: Mutex<Tally>

    /// Whatever is missing or damaged in the file starts from nothing.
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

extension Ledger.Tally {
    package init(from decoder: any Decoder) throws {
        let keys = try decoder.container(keyedBy: CodingKeys.self)
        keys.read(.visits, into: &visits)
        keys.read(.finished, into: &finished)
        keys.read(.printed, into: &printed)
        keys.read(.recentPrints, into: &recentPrints)
        keys.read(.jobs, into: &jobs)
        keys.read(.waiting, into: &waiting)
        keys.read(.missed, into: &missed)
    }
}
