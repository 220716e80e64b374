import Dispatch
import Layout
import Storage
import Workbench

/// Everything that belongs to one visitor. Ending it leaves nothing behind.
@MainActor final class Visit {
    /// Nil until a template is chosen.
    private(set) var document: Document?
    /// The card as it is in the outbox, so that a second try at printing keeps no second copy.
    var kept: (revision: Int, pictures: [String])?
    /// Whether it is among the ledger's finished cards.
    var isCounted: Bool = false

    private let fileWork: DispatchQueue
    private var fromInbox: [FileEntry] = []
    /// From the kiosk's camera and from phones.
    private var brought: [FileEntry] = []
    private var lastTouched: Double = 0
    private var lastRevision: Int = 0

    init(fileWork: DispatchQueue) { self.fileWork = fileWork }

    /// Newest first.
    var photos: [FileEntry] { brought + fromInbox }
    /// Where its card and photos lie.
    var folder: String? { document?.file.folder.root }

    func open(_ document: Document) {
        self.document = document
        brought = KioskFolder.broughtPhotos(in: document.file.folder.root)
        notePhotos()
    }

    /// Takes the inbox's photos, and returns those that are new, or nil if nothing has changed.
    func offer(_ found: [FileEntry]) -> [FileEntry]? {
        guard found != fromInbox else { return nil }
        let earlier = exchange(&fromInbox, with: found)
        notePhotos()
        return found.filter { !earlier.contains($0) }
    }

    func bring(_ photo: FileEntry) { brought.insert(photo, at: 0) }

    /// Whether the card has changed since this was last asked.
    func takeProgress() -> Bool {
        let revision = document?.editor.revision ?? 0
        return exchange(&lastRevision, with: revision) != revision
    }

    /// Notes on disk that the visitor is there, so that after a crash it is known how long ago that was.
    func hearInput(at time: Double) {
        guard time > lastTouched + 1, let folder else { return }
        lastTouched = time
        fileWork.async { KioskFolder.touch(folder) }
    }

    private func notePhotos() {
        guard let folder, !fromInbox.isEmpty else { return }
        fileWork.async { [paths = fromInbox.map(\.path)] in
            KioskFolder.note(offeredPhotos: paths, in: folder)
        }
    }

    func end() {
        guard let document, let folder else { return }
        document.close { KioskFolder.erase(folder) }
    }
}
