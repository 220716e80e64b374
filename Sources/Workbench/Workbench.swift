import Controls
import Layout
import Rendering
import Storage

/// An open card with everything that edits it. The desktop and the kiosk each put their own controls around one.
package final class Workbench {
    package unowned let ui: Interface
    package let document: Document
    package let collage: CollageChoice
    package let pagePictures: PagePictures
    package let typing: CardTyping
    package let transfers: Transfers
    package let canvasView: CanvasView
    package var tools: ToolChoice = ToolChoice() {
        didSet { takeUpPen() }
    }
    package var pen: PenChoice = PenChoice() {
        didSet { takeUpPen() }
    }
    /// The paths of photos that were brought along and found no slot.
    package private(set) var sparePhotos: [String] = []
    /// Asks the user for a picture to stand in the selected text.
    package var chooseIcon: () -> Void = {}
    /// Asks the user for a photo to put into a frame, or with nil for any number to add.
    package var choosePhoto: (Element.ID?) -> Void = { _ in }

    package init(_ file: CardFile, versions: Versions?, ui: Interface, mailbox: Mailbox) {
        self.ui = ui
        document = Document(file, versions: versions, ui: ui, mailbox: mailbox)
        collage = CollageChoice(document, mailbox: mailbox)
        pagePictures = PagePictures(of: document)
        typing = CardTyping(document, ui: ui)
        transfers = Transfers(document, ui: ui, mailbox: mailbox)
        canvasView = CanvasView(document, text: typing, ui: ui, wake: mailbox.wake)
        canvasView.onPress = { [weak self] in
            self?.tools.turnToCard()
            self?.takeUpPen()
        }
        canvasView.onRequest = { [weak self] in self?.answer($0) }
    }

    /// Adds the photos at `paths`. They fill `frame`, or else a selected empty slot, and then the other slots.
    /// Where the page has frames for photos, those that find none wait among the spare ones.
    package func add(photos paths: [String], into frame: Element.ID?) {
        let slot = document.editor.onlySelected.flatMap { $0.isEmptySlot ? $0.id : nil }
        let room = Set(document.editor.emptySlots.map(\.id) + [frame].compactMap { $0 }).count
        let hasFrames = room > 0 || document.editor.page.elements.contains { $0.isFixed && $0.image != nil }
        let placed = hasFrames && paths.count > 1 ? room : paths.count
        sparePhotos = sparePhotos.filter { !paths.contains($0) } + paths.dropFirst(placed)
        if placed < paths.count { tools.show(.photos) }
        transfers.add(Array(paths.prefix(placed)), into: frame ?? slot, fillsSlots: true) { [weak self] added in
            guard added < placed, placed < paths.count else { return }
            self?.add(photos: Array(paths.dropFirst(placed)), into: added == 0 ? frame : nil)
        }
    }

    func selectNeighbour(backwards: Bool = false) {
        document.edit { $0.selectNeighbour(backwards: backwards) }
        tools.turnToCard()
    }

    /// Puts a field into a text that still shows its prompt. Otherwise it is added in the last style, with room for its
    /// longest cell, and has a size, so that short cells all look alike.
    package func add(field: String, from table: Table) {
        let texts = document.editor.selected + document.editor.page.elements
        if let waiting = texts.first(where: { $0.text?.showsPrompt == true && !$0.isLocked }) {
            return document.edit { $0.editElements([waiting.id]) { $0.text?.text = field } }
        }
        let card = document.card.size
        var text = typing.inLastStyle(field)
        let row = table.longestRow(in: [Element(id: "", .text(text))]) ?? 0
        var longest = text
        longest.text = table.filler(for: row).words(field)
        // A sentence is set smaller than a name.
        let lengths = table.rows.indices.prefix(99).map { table.filler(for: $0).words(field).count }.sorted()
        let fontSize = (card.shorterSide * (lengths[lengths.count / 2] > 28 ? 0.06 : 0.09)).rounded()
        text.fontSize = fontSize
        longest.fontSize = fontSize
        let line = Size(card.width * 0.86, fontSize * 1.4)
        let room = PainterPool.shared.withPainter { $0.typesetter.room(for: longest, growing: line) }
        let size = Size(line.width, min(room.height, card.height * 0.4))
        document.addText(text, in: document.editor.boxForField(of: size))
    }

    /// Puts the picture at `path` into the selected text, where the typing last ended.
    package func insertIcon(at path: String) {
        guard let id = document.editor.onlySelected?.id else { return }
        transfers.addIcon(path) { [typing] name, run in typing.insert(name, into: id, run: run) }
    }

    private func takeUpPen() {
        let nib = tools.tool == .pen && tools.staysOpen ? pen.nib(for: document.editor) : nil
        guard nib != document.canvas.nib else { return }
        document.change { canvas in
            canvas.nib = nib
            if nib != nil { canvas.edit { $0.select([]) } }
        }
    }

    /// Lets time pass, and returns when there is next something to do.
    package func advance(to time: Double) -> Double? {
        if let deadline = document.canvas.deadline, time >= deadline {
            document.change { $0.advance(to: time) }.forEach(answer)
        }
        if document.animation.isMoving { document.animate { $0.advance(&$1, to: time) } }
        return document.animation.isMoving ? time + Tween.frame : document.canvas.deadline
    }

    /// For the selection.
    package func showMenu(at point: Point) {
        ui.showMenu(EditorCommands(self).contextMenu, at: Rect(origin: point + Point(4, 4), size: .zero))
    }

    private func answer(_ request: Canvas.Request) {
        let commands = EditorCommands(self)
        switch request {
        case .contextMenu(let point):
            showMenu(at: point)
        case .editText(let id, let pointer): typing.begin(id, byFinger: pointer.isFinger)
        case .fillSlot(let id): choosePhoto(id)
        case .undo: run(commands.undo, orSay: tr("Nothing to undo"))
        case .redo: run(commands.redo, orSay: tr("Nothing to redo"))
        }
        ui.needsDescribing = true
    }

    private func run(_ command: Command, orSay refusal: String) {
        if command.isEnabled { command.run() }
        ui.toast(command.isEnabled ? command.title : refusal)
    }
}
