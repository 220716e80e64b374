import Controls
import Layout
import Output
import Rendering
import Storage

/// An open card: the canvas that edits it, its pictures, and its file, which follows every edit.
final class Document {
    enum SaveState: Equatable {
        case saved, saving
        /// Another program has left something in the file that does not read.
        case damaged(Failure)
        case failed(Failure)
    }

    /// Differs each time that a card is opened.
    let id: UInt64 = .random(in: 0...UInt64.max)
    let file: CardFile
    let pictures: PictureStore
    private(set) var canvas: Canvas
    private(set) var saveState: SaveState = .saved
    private unowned let shell: Shell
    private let watcher: PictureWatcher
    private var autosaver: Autosaver?
    private var savedRevision: Int = 0
    /// Whether the card has edits that were made here, and so may be nowhere else.
    private var hasOwnEdits: Bool = false

    /// The card as it is now is kept among `versions` before it is first replaced.
    init(_ file: CardFile, versions: Versions?, shell: Shell) {
        let file = file.anchored()
        self.file = file
        self.shell = shell
        // A kiosk leaves no copy of anybody's photos on disk.
        pictures = PictureStore(
            file.folder,
            pixels: PixelCache(disk: shell.ui.policy.cachesPhotos ? DiskCache(folder: Previews.photos) : nil))
        canvas = Canvas(
            Editor(file.card, seed: id), area: Rect(size: shell.window.size),
            pictures: pictures.known)
        watcher = PictureWatcher(file.folder, pictures: pictures) { [mailbox = shell.mailbox] in mailbox.post {} }
        lookAtPictures()
        autosaver = Autosaver(file, versions: versions) { [weak self, mailbox = shell.mailbox] event in
            mailbox.post { [weak self] in self?.hear(event) }
        }
    }

    var editor: Editor { canvas.editor }
    var card: Card { editor.card }
    var name: String { card.title ?? file.name }

    var exportSource: ExportSource {
        ExportSource(name: name, card: card, pictures: .forExport(file.folder))
    }

    /// Every change to the canvas goes through here, so that none goes unsaved or unshown.
    @discardableResult
    func change<Result>(_ body: (inout Canvas) -> Result) -> Result {
        let before = (editor.selection, canvas.viewport, canvas.cropping)
        let result = body(&canvas)
        if before != (editor.selection, canvas.viewport, canvas.cropping) { shell.ui.needsDescribing = true }
        if let refusal = editor.refusal {
            shell.ui.warn(refusal.description)
            canvas.edit { $0.refusal = nil }
        }
        if editor.revision != savedRevision {
            saveAgain()
        }
        return result
    }

    @discardableResult
    func edit<Result>(_ command: (inout Editor) -> Result) -> Result {
        change { $0.edit(command) }
    }

    /// Has the pictures that have come, gone or changed read again.
    func lookAtPictures() { watcher.follow(card) }

    /// Changes each selected element.
    func editSelection(run: String? = nil, _ change: (inout Element) -> Void) {
        edit { $0.editElements($0.selection, run: run, change) }
    }

    /// Has the card written soon, whether or not it has changed.
    func saveAgain() {
        (savedRevision, hasOwnEdits) = (editor.revision, true)
        autosaver?.save(card, revision: editor.revision)
        if case .failed = saveState {} else { saveState = .saving }
        shell.ui.needsDescribing = true
    }

    /// Waits until the card is on disk, and says why not if it cannot be.
    func save() -> Failure? {
        if case .damaged = saveState, hasOwnEdits { saveAgain() }
        return autosaver?.flush()
    }

    /// Gives up on what could not be saved.
    func abandon() {
        autosaver = nil
    }

    /// Stops saving, and runs `chore` in the background once nothing more will be written beside the card.
    func close(then chore: @escaping @Sendable () -> Void) {
        shell.fileWork.async { [autosaver] in
            _ = autosaver?.flush()
            chore()
        }
        autosaver = nil
    }

    /// Shows what another program has written, as a step that can be undone. With edits of its own waiting, the card
    /// stays, and saving it keeps the other version too.
    private func reload(_ file: CardFile) {
        switch saveState {
        case .saving, .failed: return
        case .saved, .damaged: break
        }
        if file.card != card { shell.ui.endTyping() }
        canvas.edit { $0.replaceCard(with: file.card) }
        (savedRevision, saveState, hasOwnEdits) = (editor.revision, .saved, false)
        autosaver?.adopt(file)
        if let warning = file.findings.first { shell.ui.warn(warning.description) }
    }

    static func words(forKeptOriginal name: String) -> String {
        "Comments cannot be saved, so the file as it was is kept as “\(name)”"
    }

    private func hear(_ event: Autosaver.Event) {
        defer { lookAtPictures() }
        switch event {
        case .saved(let revision): saveState = revision == editor.revision ? .saved : .saving
        case .failed(let failure): saveState = .failed(failure)
        case .changedOnDisk(let file): reload(file)
        case .damagedOnDisk(let failure):
            guard case .saving = saveState else {
                saveState = .damaged(failure)
                return
            }
        case .keptOriginal(let name):
            shell.ui.warn(Document.words(forKeptOriginal: name))
        case .keptOtherVersion(let name):
            shell.ui.alert(
                "This card was also changed elsewhere",
                "Yours is saved. The other version is kept beside it as “\(name)”.")
        }
    }
}
