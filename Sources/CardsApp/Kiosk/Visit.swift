import Dispatch
import Layout
import Rendering
import Storage

/// Everything that belongs to one visitor. Ending it leaves nothing behind.
final class Visit {
    /// Seconds between looks at the inbox.
    private static let lookInterval: Double = 0.4

    /// From the inbox, newest first.
    private(set) var photos: [FileEntry] = []
    /// Nil until a template is chosen.
    private(set) var editor: KioskEditor?
    /// The revision of the card that is in the outbox, so that a second try at printing keeps no second copy.
    var keptRevision: Int?

    private unowned let kiosk: Kiosk
    private let inbox: Inbox?
    /// Nil while a look is under way.
    private var nextLook: Double? = 0
    private var lastTouched: Double = 0

    /// `photos` are the paths that the inbox had offered before a crash.
    init(at kiosk: Kiosk, photos: [String] = []) {
        self.kiosk = kiosk
        inbox = kiosk.config.inbox.map { Inbox($0, offering: photos) }
    }

    func open(_ file: CardFile) {
        editor = KioskEditor(file, visit: self, kiosk: kiosk)
        notePhotos()
    }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        if let inbox, let due = nextLook, time >= due {
            nextLook = nil
            kiosk.shell.mailbox.perform(on: .global(), changesScreen: false) {
                inbox.look { (try? Picture(path: $0).verify()) != nil }
            } then: { [weak self] result in
                guard let self, let found = try? result.get() else { return }
                nextLook = EventSource.now + Visit.lookInterval
                guard found != photos else { return }
                if found.count > photos.count { editor?.showPhotos() }
                (photos, kiosk.shell.needsDescribing) = (found, true)
                notePhotos()
            }
        }
        return [inbox == nil ? nil : nextLook, editor?.advance(to: time)].compactMap { $0 }.min()
    }

    /// Notes on disk that the visitor is there, so that after a crash it is known how long ago that was.
    func hearInput(at time: Double) {
        guard time > lastTouched + 1, let folder = editor?.document.file.folder.root else { return }
        lastTouched = time
        kiosk.shell.chores.async { KioskFolder.touch(folder) }
    }

    private func notePhotos() {
        guard let folder = editor?.document.file.folder.root, !photos.isEmpty else { return }
        kiosk.shell.chores.async { [paths = photos.map(\.path)] in KioskFolder.note(offeredPhotos: paths, in: folder) }
    }

    func end() {
        if let document = editor?.document {
            document.close { [folder = document.file.folder.root] in KioskFolder.erase(folder) }
        }
        if kiosk.config.consumesInbox { kiosk.shell.chores.async { [inbox] in inbox?.consume() } }
    }
}
