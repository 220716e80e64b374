import Controls
import Dispatch
import Layout
import Storage

/// An open card's table as it is on disk, and the row that the canvas shows.
package final class LiveTable {
    /// All that the reading depends on, but for the file.
    private struct Request: Equatable {
        let attached: AttachedTable
        let worksheet: String?
    }

    /// Seconds. Spreadsheets move the old file away before they write the new one.
    private nonisolated static let settlingDelay: Double = 0.15

    /// Nil if the card has none, and while it is first read.
    package private(set) var reading: Result<TableFile, Failure>?
    /// What the user knows it as.
    package private(set) var name: String?
    /// Goes up whenever `reading` changes.
    package private(set) var edition: Int = 0
    /// Called when the pictures that the rows name may be others.
    var onChange: () -> Void = {}

    private var request: Request?
    private var columns: [String] = []
    private var chosenRow: Int = 0
    private var watcher: FileWatcher?
    private var serial: Int = 0
    private let folder: CardFolder
    private let mailbox: Mailbox
    private let queue: DispatchQueue = DispatchQueue(label: "table")

    init(in folder: CardFolder, mailbox: Mailbox) {
        self.folder = folder
        self.mailbox = mailbox
    }

    package var file: TableFile? { try? reading?.get() }
    package var table: Table? { file?.table }

    /// Counted from 0.
    package var row: Int {
        get { min(chosenRow, (table?.rows.count ?? 1) - 1) }
        set {
            chosenRow = max(0, newValue)
            onChange()
        }
    }

    package var filler: Filler? { table?.filler(for: row) }

    /// Reads the table if `card` names another. `known` saves reading it again.
    func follow(_ card: Card, known: TableFile? = nil) {
        let wanted = card.data.map { Request(attached: AttachedTable($0, in: folder), worksheet: card.worksheet) }
        if wanted != nil { columns = card.columns }
        guard exchange(&request, with: wanted) != wanted else { return }
        name = wanted?.attached.name
        chosenRow = 0
        serial += 1
        take(known.map(Result.success))
        watcher = wanted.flatMap { _ in
            FileWatcher(queue: queue) { [weak self, mailbox, queue] in
                queue.asyncAfter(deadline: .now() + LiveTable.settlingDelay) { [weak self] in
                    mailbox.post { [weak self] in self?.read() }
                }
            }
        }
        if let wanted { watcher?.follow([wanted.attached.followed]) }
        if known == nil { read() }
    }

    /// Reads it again if its file has changed. A network drive does not tell of that by itself.
    package func read() {
        guard let request else { return }
        serial += 1
        mailbox.perform(on: queue) { [watcher, current] in
            watcher?.follow([request.attached.followed])
            return try current()
        } then: { [weak self, serial] result in
            guard let self, self.serial == serial else { return }
            switch result {
            case .success(let fresh): if fresh?.version != file?.version { take(fresh.map(Result.success)) }
            case .failure(let failure): take(.failure(failure))
            }
        }
    }

    /// Gives the table as it is on disk at the time, on any thread.
    var current: @Sendable () throws(Failure) -> TableFile? {
        { [request, columns, file] () throws(Failure) in
            guard let request else { return nil }
            if let file, file.version == FileEntry(request.attached.followed)?.version { return file }
            return try request.attached.read(worksheet: request.worksheet, naming: columns)
        }
    }

    private func take(_ next: Result<TableFile, Failure>?) {
        reading = next
        edition += 1
        onChange()
    }
}
