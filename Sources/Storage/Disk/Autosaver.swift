import Dispatch
import Foundation
import Layout
import Synchronization

/// Keeps a card's file up to date, off the main thread, without ever overwriting what somebody else put there.
package final class Autosaver: Sendable {
    package enum Event: Equatable, Sendable {
        /// The card with this revision is on disk.
        case saved(revision: Int)
        /// The old file is whole, and saving will be tried again.
        case failed(Failure)
        /// The file had comments, which cannot be written back, so it was kept under this name.
        case keptOriginal(name: String)
        /// The file had been changed by somebody else; their version was kept under this name.
        case keptOtherVersion(name: String)
    }

    private struct Pending {
        var card: Card?
        var revision: Int = 0
        var isScheduled: Bool = false
    }

    /// Long enough to gather a burst of edits, short enough to finish within a second of the first.
    private static let delay: Double = 0.3
    private static let retryDelay: Double = 2

    private let path: String
    private let report: @Sendable (Event) -> Void
    private let queue: DispatchQueue = DispatchQueue(label: "autosave")
    private let pending: Mutex<Pending> = Mutex(Pending())
    /// What the file held when it was last read or written here.
    private let known: Mutex<Data>

    /// `report` is called on the saving thread.
    package init(_ file: CardFile, report: @escaping @Sendable (Event) -> Void) {
        path = file.path
        known = Mutex(file.bytes)
        self.report = report
    }

    package func save(_ card: Card, revision: Int) {
        pending.withLock { ($0.card, $0.revision) = (card, revision) }
        schedule(after: Autosaver.delay)
    }

    /// Waits until the latest card is on disk, and returns why not if it cannot be.
    package func flush() -> Failure? {
        queue.sync { writePending() }
    }

    private func schedule(after delay: Double) {
        let wasScheduled = pending.withLock { pending in
            defer { pending.isScheduled = true }
            return pending.isScheduled
        }
        guard !wasScheduled else { return }
        queue.asyncAfter(deadline: .now() + delay) { [weak self] in
            self?.pending.withLock { $0.isScheduled = false }
            if self?.writePending() != nil { self?.schedule(after: Autosaver.retryDelay) }
        }
    }

    private func writePending() -> Failure? {
        let (card, revision) = pending.withLock { ($0.card, $0.revision) }
        guard let card else { return nil }
        do {
            try write(CardWriter.data(for: card))
        } catch {
            report(.failed(error))
            return error.about(path)
        }
        pending.withLock { if $0.revision == revision { $0.card = nil } }
        report(.saved(revision: revision))
        return nil
    }

    private func write(_ data: Data) throws(Failure) {
        guard data.count <= Limits.fileBytes else { throw CardReader.tooLarge }
        // Another copy of Cards must not save between this one's looking and its writing.
        let lock = open(CardFolder(around: path).root, O_RDONLY | O_CLOEXEC)
        defer { close(lock) }
        flock(lock, LOCK_EX)
        if SafeFile.exists(path) {
            let present = try SafeFile.read(path)
            guard present != data else { return known.withLock { $0 = data } }
            if present != known.withLock({ $0 }) {
                report(.keptOtherVersion(name: try keep(present, as: "other version")))
            } else if !JSONSyntax.isPlain(present) {
                report(.keptOriginal(name: try keep(present, as: "original")))
            }
        }
        try SafeFile.write(data, to: path)
        known.withLock { $0 = data }
    }

    /// Writes `data` beside the card, unless an earlier try already has, and returns the copy's name.
    private func keep(_ data: Data, as label: String) throws(Failure) -> String {
        let stem = CardFile.stem(of: SafeFile.realPath(path) ?? path)
        let copy = SafeFile.freePath("\(stem) (\(label))", ending: CardFile.ending, orHolding: data)
        try SafeFile.write(data, to: copy, permissionsOf: path)
        return SafeFile.name(of: copy)
    }
}
