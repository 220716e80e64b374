import Controls
import Layout
import Storage

/// An open card with everything that edits it. The desktop and the kiosk each put their own controls around one.
package final class Workbench {
    package unowned let ui: Interface
    package let document: Document
    package let typing: CardTyping
    package let transfers: Transfers
    package let canvasView: CanvasView
    package var tools: ToolChoice = ToolChoice()
    /// Asks the user for a photo to put into a frame, or with nil for any number to add.
    package var choosePhoto: (Element.ID?) -> Void = { _ in }

    package init(_ file: CardFile, versions: Versions?, ui: Interface, mailbox: Mailbox) {
        self.ui = ui
        document = Document(file, versions: versions, ui: ui, mailbox: mailbox)
        typing = CardTyping(document, ui: ui)
        transfers = Transfers(document, ui: ui, mailbox: mailbox)
        canvasView = CanvasView(document, text: typing, wake: mailbox.wake)
        canvasView.onPress = { [weak self] in if self?.tools.tool != .layers { self?.tools.showProperties() } }
        canvasView.onRequest = { [weak self] in self?.answer($0) }
    }

    /// Adds the photos at `paths`. They fill `frame`, or else a selected empty slot, and then the other slots.
    package func add(photos paths: [String], into frame: Element.ID?) {
        let slot = document.editor.onlySelected.flatMap { $0.isEmptySlot ? $0.id : nil }
        transfers.add(paths, into: frame ?? slot, fillsSlots: true)
    }

    /// Lets time pass, and returns when there is next something to do.
    package func advance(to time: Double) -> Double? {
        if let deadline = document.canvas.deadline, time >= deadline {
            document.change { $0.advance(to: time) }.forEach(answer)
        }
        return document.canvas.deadline
    }

    private func answer(_ request: Canvas.Request) {
        let commands = EditorCommands(self)
        switch request {
        case .contextMenu(let point):
            ui.showMenu(commands.contextMenu, at: Rect(origin: point + Point(4, 4), size: .zero))
        case .editText(let id, let pointer): typing.begin(id, byFinger: pointer.isFinger)
        case .fillSlot(let id): choosePhoto(id)
        case .undo: run(commands.undo, orSay: "Nothing to undo")
        case .redo: run(commands.redo, orSay: "Nothing to redo")
        }
        ui.needsDescribing = true
    }

    private func run(_ command: Command, orSay refusal: String) {
        if command.isEnabled { command.run() }
        ui.toast(command.isEnabled ? command.title : refusal)
    }
}
