import Controls
import Dispatch
import Layout
import Rendering
import Storage

/// Everything that belongs to one visitor. Ending it leaves nothing behind.
@MainActor final class Visit {
    /// From the inbox, newest first.
    private(set) var photos: [FileEntry] = []
    /// Nil until a template is chosen.
    private(set) var editor: KioskEditor?
    /// The card as it is in the outbox, so that a second try at printing keeps no second copy.
    var kept: (revision: Int, pictures: [String])?

    private unowned let kiosk: KioskScreen
    private var lastTouched: Double = 0
    private var lastRevision: Int = 0

    init(at kiosk: KioskScreen) { self.kiosk = kiosk }

    func open(_ file: CardFile) {
        editor = KioskEditor(file, visit: self, kiosk: kiosk)
        notePhotos()
    }

    /// Returns whether any of them is new.
    func offer(_ found: [FileEntry]) -> Bool {
        guard found != photos else { return false }
        let hasNew = !Set(found).isSubset(of: photos)
        if hasNew { editor?.showPhotos() }
        photos = found
        kiosk.ui.needsDescribing = true
        notePhotos()
        return hasNew
    }

    /// Whether the card has changed since this was last asked.
    func takeProgress() -> Bool {
        let revision = editor?.document.editor.revision ?? 0
        return exchange(&lastRevision, with: revision) != revision
    }

    /// Notes on disk that the visitor is there, so that after a crash it is known how long ago that was.
    func hearInput(at time: Double) {
        guard time > lastTouched + 1, let folder = editor?.document.file.folder.root else { return }
        lastTouched = time
        kiosk.mailbox.fileWork.async { KioskFolder.touch(folder) }
    }

    private func notePhotos() {
        guard let folder = editor?.document.file.folder.root, !photos.isEmpty else { return }
        kiosk.mailbox.fileWork.async { [paths = photos.map(\.path)] in
            KioskFolder.note(offeredPhotos: paths, in: folder)
        }
    }

    func end() {
        guard let document = editor?.document else { return }
        document.close { [folder = document.file.folder.root] in KioskFolder.erase(folder) }
    }
}
