import Controls
import Layout
import Storage

/// An open card with everything that edits it. The desktop and the kiosk each put their own controls around one.
final class Workbench {
    unowned let shell: Shell
    let document: Document
    let typing: CardTyping
    let transfers: Transfers
    let canvasView: CanvasView
    /// Asks the user for a photo to put into a frame, or with nil for any number to add.
    var choosePhoto: (Element.ID?) -> Void = { _ in }

    init(_ file: CardFile, versions: Versions?, shell: Shell) {
        self.shell = shell
        document = Document(file, versions: versions, shell: shell)
        typing = CardTyping(document, ui: shell.ui)
        transfers = Transfers(document, shell: shell)
        canvasView = CanvasView(document, text: typing, shell: shell)
        canvasView.onRequest = { [weak self] in self?.answer($0) }
    }

    /// Adds the photos at `paths`. They fill `frame`, or else a selected empty slot, and then the other slots.
    func add(photos paths: [String], into frame: Element.ID?) {
        let slot = document.editor.onlySelected.flatMap { $0.isEmptySlot ? $0.id : nil }
        transfers.add(paths, into: frame ?? slot, fillsSlots: true)
    }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        if let deadline = document.canvas.deadline, time >= deadline {
            document.change { $0.advance(to: time) }.forEach(answer)
        }
        return document.canvas.deadline
    }

    private func answer(_ request: Canvas.Request) {
        let commands = EditorCommands(self)
        switch request {
        case .contextMenu(let point):
            shell.ui.showMenu(commands.contextMenu, at: Rect(origin: point + Point(4, 4), size: .zero))
        case .editText(let id, let pointer): typing.begin(id, byFinger: pointer.isFinger)
        case .fillSlot(let id): choosePhoto(id)
        case .undo, .redo:
            let command = request == .undo ? commands.undo : commands.redo
            if command.isEnabled { command.run() }
            shell.ui.toast(command.isEnabled ? command.title : "Nothing to \(command.title.lowercased())")
        }
        shell.ui.needsDescribing = true
    }
}
