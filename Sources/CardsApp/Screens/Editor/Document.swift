import Layout
import Rendering
import Storage

/// An open card: the canvas that edits it, its pictures, and its file, which follows every edit.
final class Document {
    enum SaveState: Equatable {
        case saved, saving
        case failed(Failure)
    }

    let file: CardFile
    let pictures: PictureStore
    private(set) var canvas: Canvas
    private(set) var saveState: SaveState = .saved
    private unowned let shell: Shell
    private var autosaver: Autosaver?
    private var savedRevision: Int = 0

    init(_ file: CardFile, shell: Shell) {
        self.file = file
        self.shell = shell
        pictures = PictureStore(file.folder)
        canvas = Canvas(
            Editor(file.card, seed: .random(in: 0...UInt64.max)), area: Rect(size: shell.window.size),
            pictures: pictures)
        autosaver = Autosaver(file) { [weak self, mailbox = shell.mailbox] event in
            mailbox.post { [weak self] in self?.hear(event) }
        }
    }

    var editor: Editor { canvas.editor }
    var card: Card { editor.card }
    var name: String { card.title ?? file.name }

    /// Every change to the canvas goes through here, so that none goes unsaved or unshown.
    @discardableResult
    func change<Result>(_ body: (inout Canvas) -> Result) -> Result {
        let before = (editor.selection, canvas.viewport, canvas.cropping)
        let result = body(&canvas)
        if before != (editor.selection, canvas.viewport, canvas.cropping) { shell.needsDescribing = true }
        if let refusal = editor.refusal {
            shell.toast(refusal)
            canvas.edit { $0.refusal = nil }
        }
        if editor.revision != savedRevision {
            savedRevision = editor.revision
            autosaver?.save(card, revision: editor.revision)
            if saveState == .saved { saveState = .saving }
            shell.needsDescribing = true
        }
        return result
    }

    @discardableResult
    func edit<Result>(_ command: (inout Editor) -> Result) -> Result {
        change { $0.edit(command) }
    }

    /// Changes each selected element.
    func editSelection(run: String? = nil, _ change: (inout Element) -> Void) {
        edit { $0.editElements($0.selection, run: run, change) }
    }

    /// Waits until the card is on disk, and says why not if it cannot be.
    func save() -> Failure? { autosaver?.flush() }

    /// Gives up on what could not be saved.
    func abandon() {
        autosaver = nil
    }

    private func hear(_ event: Autosaver.Event) {
        switch event {
        case .saved(let revision): saveState = revision == editor.revision ? .saved : .saving
        case .failed(let failure): saveState = .failed(failure)
        case .keptOriginal(let name):
            shell.toast("Comments cannot be saved, so the file as it was is kept as “\(name)”")
        case .keptOtherVersion(let name):
            shell.present(
                Alert(
                    "This card was also changed elsewhere",
                    "Yours is saved. The other version is kept beside it as “\(name)”.", shell: shell))
        }
    }
}
