import Dispatch
import Layout
import Storage
import Workbench

/// Everything that belongs to one visitor. Ending it leaves nothing behind.
@MainActor final class Visit {
    /// From the inbox, newest first.
    private(set) var photos: [FileEntry] = []
    /// Nil until a template is chosen.
    private(set) var document: Document?
    /// The card as it is in the outbox, so that a second try at printing keeps no second copy.
    var kept: (revision: Int, pictures: [String])?

    private let fileWork: DispatchQueue
    private var lastTouched: Double = 0
    private var lastRevision: Int = 0

    init(fileWork: DispatchQueue) { self.fileWork = fileWork }

    func open(_ document: Document) {
        self.document = document
        notePhotos()
    }

    /// Returns whether any of them is new.
    func offer(_ found: [FileEntry]) -> Bool {
        let hasNew = !Set(found).isSubset(of: photos)
        photos = found
        notePhotos()
        return hasNew
    }

    /// Whether the card has changed since this was last asked.
    func takeProgress() -> Bool {
        let revision = document?.editor.revision ?? 0
        return exchange(&lastRevision, with: revision) != revision
    }

    /// Notes on disk that the visitor is there, so that after a crash it is known how long ago that was.
    func hearInput(at time: Double) {
        guard time > lastTouched + 1, let folder = document?.file.folder.root else { return }
        lastTouched = time
        fileWork.async { KioskFolder.touch(folder) }
    }

    private func notePhotos() {
        guard let folder = document?.file.folder.root, !photos.isEmpty else { return }
        fileWork.async { [paths = photos.map(\.path)] in
            KioskFolder.note(offeredPhotos: paths, in: folder)
        }
    }

    func end() {
        guard let document else { return }
        document.close { [folder = document.file.folder.root] in KioskFolder.erase(folder) }
    }
}
