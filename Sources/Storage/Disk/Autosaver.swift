import Dispatch
import Foundation
import Layout
import Synchronization

/// Keeps a card's file up to date, off the main thread, and tells when somebody else changes it. What they put
/// there is never overwritten without being kept.
package final class Autosaver: Sendable {
    package enum Event: Sendable, Equatable {
        /// The card with this revision is on disk.
        case saved(revision: Int)
        /// The old file is whole, and saving will be tried again.
        case failed(Failure)
        /// The file had comments, which cannot be written back, so it was kept under this name.
        case keptOriginal(name: String)
        /// The file had been changed by somebody else; their version was kept under this name.
        case keptOtherVersion(name: String)
        /// Another program left this card in the file, or mended it. Unless it is adopted, the next save keeps it
        /// beside the card.
        case changedOnDisk(CardFile)
        /// The file no longer reads, or is gone. The next save keeps what is left of it beside the card.
        case damagedOnDisk(Failure)
    }

    /// What the app has asked for. Its lock is never held while the disk is used.
    private struct Requests {
        var adopted: CardFile?
        var unsaved: (card: Card, revision: Int)?
        /// Counts the saves asked for, since revisions start again when a card is reloaded.
        var serial: Int = 0
        var isScheduled: Bool = false
    }

    /// Used only on the queue.
    private struct Disk {
        var rewriter: Rewriter
        /// What the file held when it was last written or reported here.
        var seen: Result<Data, Failure>
        var watcher: FileWatcher?
        var willLook: Bool = false
    }

    /// Long enough to gather a burst of edits, short enough to finish within a second of the first.
    private static let delay: Double = 0.3
    private static let retryDelay: Double = 2
    /// Some editors move the old file away before they write the new one.
    private static let settlingDelay: Double = 0.1

    private let path: String
    /// Set if the card's pictures are not in the folder around it.
    private let pictures: CardFolder?
    private let report: @Sendable (Event) -> Void
    private let queue: DispatchQueue = DispatchQueue(label: "autosave")
    private let requests: Mutex<Requests> = Mutex(Requests())
    private let disk: Mutex<Disk>

    /// `report` is called on the saving thread. The card as it is now goes to `versions` before it is replaced.
    package init(_ file: CardFile, versions: Versions? = Versions(), report: @escaping @Sendable (Event) -> Void) {
        path = file.path
        pictures = file.folder == CardFolder(around: file.path) ? nil : file.folder
        disk = Mutex(Disk(rewriter: Rewriter(file, versions: versions), seen: .success(file.bytes)))
        self.report = report
        disk.withLock { $0.watcher = FileWatcher(queue: queue) { [weak self] in self?.lookSoon() } }
        // That starts the watch. The file may have changed since its reading.
        lookSoon()
    }

    package func save(_ card: Card, revision: Int) {
        requests.withLock { ($0.unsaved, $0.serial) = ((card, revision), $0.serial + 1) }
        schedule(after: Autosaver.delay)
    }

    /// Says that the app now shows `file`, from `changedOnDisk`, in place of any card that was waiting to be saved.
    package func adopt(_ file: CardFile) {
        requests.withLock {
            $0.adopted = file
            $0.unsaved = nil
        }
        queue.async { [self] in _ = takeRequests() }
    }

    /// Waits until the latest card is on disk, and returns why not if it cannot be.
    package func flush() -> Failure? {
        queue.sync { writeUnsaved() }
    }

    private func schedule(after delay: Double) {
        guard !requests.withLock({ exchange(&$0.isScheduled, with: true) }) else { return }
        queue.asyncAfter(deadline: .now() + delay) { [weak self] in
            self?.requests.withLock { $0.isScheduled = false }
            if self?.writeUnsaved() != nil { self?.schedule(after: Autosaver.retryDelay) }
        }
    }

    /// Carries out an adoption, so that it comes before any save that was asked for after it.
    private func takeRequests() -> Requests {
        let taken = requests.withLock { requests in
            defer { requests.adopted = nil }
            return requests
        }
        if let file = taken.adopted { disk.withLock { $0.rewriter.adopt(file) } }
        return taken
    }

    private func writeUnsaved() -> Failure? {
        let taken = takeRequests()
        guard let (card, revision) = taken.unsaved else { return nil }
        do {
            try disk.withLock { disk throws(Failure) in
                try disk.rewriter.write(card, report: report)
                disk.seen = .success(disk.rewriter.known.bytes)
                disk.watcher?.follow([path])
            }
        } catch {
            report(.failed(error))
            return error.about(path)
        }
        requests.withLock { if $0.serial == taken.serial { $0.unsaved = nil } }
        report(.saved(revision: revision))
        return nil
    }

    private func lookSoon() {
        guard !disk.withLock({ exchange(&$0.willLook, with: true) }) else { return }
        queue.asyncAfter(deadline: .now() + Autosaver.settlingDelay) { [weak self] in self?.look() }
    }

    /// Reports the file if it is not as it was last seen, which leaves out this saver's own writes.
    private func look() {
        disk.withLock { disk in
            disk.willLook = false
            disk.watcher?.follow([path])
        }
        let present = Result { () throws(Failure) in try CardFile.bytes(at: path) }
        guard disk.withLock({ exchange(&$0.seen, with: present) }) != present else { return }
        do {
            report(
                .changedOnDisk(try CardFile(present.get(), path: path, folder: pictures ?? CardFolder(around: path))))
        } catch {
            report(.damagedOnDisk(error))
        }
    }
}
