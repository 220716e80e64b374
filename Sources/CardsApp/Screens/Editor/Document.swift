import Controls
import Layout
import Output
import Rendering
import Storage

/// An open card: the canvas that edits it, its pictures, and its file, which follows every edit.
final class Document {
    /// Differs each time that a card is opened.
    let id: UInt64 = .random(in: 0...UInt64.max)
    let file: CardFile
    let pictures: PictureStore
    private(set) var canvas: Canvas
    private(set) var saveState: SaveState = SaveState()
    private unowned let shell: Shell
    private let watcher: PictureWatcher
    private var autosaver: Autosaver?

    /// The card as it is now is kept among `versions` before it is first replaced.
    init(_ file: CardFile, versions: Versions?, shell: Shell) {
        let file = file.anchored()
        self.file = file
        self.shell = shell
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
        if editor.revision != saveState.revision {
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
        saveState.beginSaving(revision: editor.revision)
        autosaver?.save(card, revision: editor.revision)
        shell.ui.needsDescribing = true
    }

    /// Waits until the card is on disk, and says why not if it cannot be.
    func save() -> Failure? {
        if saveState.mustReplaceDamage { saveAgain() }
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
        guard saveState.allowsReload else { return }
        if file.card != card { shell.ui.endTyping() }
        canvas.edit { $0.replaceCard(with: file.card) }
        saveState.didReload(as: editor.revision)
        autosaver?.adopt(file)
        if let warning = file.findings.first { shell.ui.warn(warning.description) }
    }

    static func words(forKeptOriginal name: String) -> String {
        "Comments cannot be saved, so the file as it was is kept as “\(name)”"
    }

    private func hear(_ event: Autosaver.Event) {
        defer { lookAtPictures() }
        saveState.hear(event)
        switch event {
        case .saved, .failed, .damagedOnDisk: break
        case .changedOnDisk(let file): reload(file)
        case .keptOriginal(let name):
            shell.ui.warn(Document.words(forKeptOriginal: name))
        case .keptOtherVersion(let name):
            shell.ui.alert(
                "This card was also changed elsewhere",
                "Yours is saved. The other version is kept beside it as “\(name)”.")
        }
    }
}
