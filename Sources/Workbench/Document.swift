import Controls
import Dispatch
import Layout
import Output
import Rendering
import Storage

/// An open card: the canvas that edits it, its pictures, and its file, which follows every edit.
package final class Document {
    /// Differs each time that a card is opened.
    package let id: UInt64 = .random(in: 0...UInt64.max)
    package let file: CardFile
    package let pictures: PictureStore
    package let table: LiveTable
    package private(set) var canvas: Canvas
    package private(set) var saveState: SaveState = SaveState()
    private(set) var animation: CardAnimation = CardAnimation()
    private unowned let ui: Interface
    private let mailbox: Mailbox
    private let media: MergeMedia
    private let watcher: PictureWatcher
    private var autosaver: Autosaver?

    /// The card as it is now is kept among `versions` before it is first replaced.
    init(_ file: CardFile, versions: Versions?, ui: Interface, mailbox: Mailbox) {
        let file = file.anchored()
        self.file = file
        self.ui = ui
        self.mailbox = mailbox
        table = LiveTable(in: file.folder, mailbox: mailbox)
        media = MergeMedia(file.folder)
        pictures = PictureStore(
            media,
            pixels: PixelCache(disk: ui.policy.cachesPhotos ? DiskCache(folder: Previews.photos) : nil))
        canvas = Canvas(
            Editor(file.card, seed: id), area: Rect(size: ui.size),
            pictures: pictures.known)
        // While the controls are laid out, so that photos that are cached show in the first frame.
        DispatchQueue.global().async { [pictures, front = file.card.pages[0]] in
            for source in front.elements.suffix(100).flatMap({ [$0].sources }) { _ = pictures.picture(source) }
        }
        watcher = PictureWatcher(file.folder, pictures: pictures) { mailbox.post {} }
        table.onChange = { [weak self] in self?.lookAtPictures() }
        table.follow(card)
        lookAtPictures()
        autosaver = Autosaver(file, versions: versions) { [weak self] event in
            mailbox.post { [weak self] in self?.hear(event) }
        }
    }

    package var editor: Editor { canvas.editor }
    package var card: Card { editor.card }
    var cachesPhotos: Bool { ui.policy.cachesPhotos }
    package var name: String { card.title ?? file.name }

    package var exportSource: ExportSource {
        ExportSource(name: name, card: card, pictures: .forExport(file.folder))
    }

    /// The chosen rows as the window has them, for previews.
    package func previewSource(rows: RowChoice? = nil) throws(Failure) -> ExportSource {
        let file = try table.reading?.get()
        var source = ExportSource(name: name, card: card, pictures: pictures, findings: file?.notes ?? [])
        source.merge = try file.map { file throws(Failure) in try Merge(card, with: file.table, rows: rows) }
        return source
    }

    /// Gives the chosen rows on any thread, from the table as it is on disk by then. So no stale card is ever printed.
    package func exportJob(rows: RowChoice?) -> @Sendable () throws(Failure) -> ExportSource {
        { [plain = exportSource, current = table.current, folder = file.folder] () throws(Failure) in
            guard let table = try current() else { return plain }
            return try ExportSource(
                name: plain.name, card: plain.card, in: folder, table: table, rows: rows, pixels: .forExport())
        }
    }

    /// Every change of the user's goes through here, so that none goes unsaved or unshown.
    @discardableResult
    package func change<Result>(_ body: (inout Canvas) -> Result) -> Result {
        let selection = editor.selection
        let view = (canvas.viewport, canvas.cropping)
        let old = ui.reader == nil || ui.typing != nil ? nil : editor
        let result = body(&canvas)
        if let old, old.revision != editor.revision { ui.reader?.announce(Narration.news(from: old, to: editor)) }
        if view != (canvas.viewport, canvas.cropping) { ui.needsDescribing = true }
        if selection != editor.selection {
            // What a drag has just selected moves first, and its properties show a frame later.
            if canvas.isMoving { ui.needsDescribingNext = true } else { ui.needsDescribing = true }
        }
        if let refusal = editor.refusal {
            ui.warn(refusal.description)
            canvas.edit { $0.refusal = nil }
        }
        if editor.revision != saveState.revision {
            table.follow(card)
            if table.file != nil { lookAtPictures() }
            saveAgain()
        }
        return result
    }

    /// `command` works on a copy, so it may look at this document, which stays as it was until the end.
    @discardableResult
    package func edit<Result>(_ command: (inout Editor) -> Result) -> Result {
        var edited = canvas
        let result = edited.edit(command)
        change { $0 = edited }
        return result
    }

    /// An edit whose elements glide to their places, and whose new ones settle in.
    @discardableResult
    package func glide<Result>(_ command: (inout Editor) -> Result) -> Result {
        let page = editor.pageIndex
        let shown = animation.scene(of: canvas, at: ui.clock.now)
        let result = edit(command)
        animation.glide(from: shown, to: editor.page, page == editor.pageIndex ? ui.tween(Tween.usual) : nil)
        return result
    }

    func animate(_ body: (inout CardAnimation, inout Canvas) -> Void) {
        var next = animation
        change { body(&next, &$0) }
        animation = next
    }

    /// Has the pictures that have come, gone or changed read again.
    package func lookAtPictures() {
        var shown = card
        if let file = table.file, let filler = table.filler {
            media.follow(file, for: card)
            shown.pages = card.pages.map { $0.filled(by: filler) }
        }
        watcher.follow(shown)
    }

    /// `element` as the row on the canvas has it.
    package func filled(_ element: Element) -> Element { table.filler.map(element.filled) ?? element }

    /// Makes the table at `path` the card's, unless it cannot be read.
    package func attachTable(at path: String) {
        mailbox.perform { [folder = file.folder, columns = card.columns] in
            (try TableFile(path, naming: columns), try AttachedTable.attach(path, to: folder))
        } then: { [self] result in
            guard case .success(let (file, data)) = result else {
                return ui.alert(tr("The table was not attached"), result.failure ?? Failure([]))
            }
            var next = card
            next.data = data
            next.worksheet = nil
            next.quantity = card.quantity.flatMap { (try? file.table.position(of: $0)) == nil ? nil : $0 }
            table.follow(next, known: file)
            edit { $0.replaceCard(with: next) }
        }
    }

    /// Changes each selected element.
    func editSelection(run: String? = nil, _ change: (inout Element) -> Void) {
        edit { $0.editElements($0.selection, run: run, change) }
    }

    /// Adds a text that can be read on whatever lies under it.
    @discardableResult
    func addText(_ text: TextContent, in box: Rect? = nil, run: String? = nil) -> Element.ID {
        glide { [page = editor.page, size = card.size] editor in
            editor.addText(text, in: box, run: run) {
                PageImage.samples(of: page, size: size, in: $0, pictures: pictures)
            }
        }
    }

    /// Has the card written soon, whether or not it has changed.
    package func saveAgain() {
        saveState.beginSaving(revision: editor.revision)
        autosaver?.save(card, revision: editor.revision)
        ui.needsDescribing = true
    }

    /// Waits until the card is on disk, and says why not if it cannot be.
    package func save() -> Failure? {
        if saveState.mustReplaceDamage { saveAgain() }
        return autosaver?.flush()
    }

    /// Gives up on what could not be saved.
    package func abandon() {
        autosaver = nil
    }

    /// Stops saving, and runs `chore` in the background once nothing more will be written beside the card.
    package func close(then chore: @escaping @Sendable () -> Void) {
        mailbox.fileWork.async { [autosaver] in
            _ = autosaver?.flush()
            chore()
        }
        autosaver = nil
    }

    /// Shows what another program has written, as a step that can be undone. With edits of its own waiting, the card
    /// stays, and saving it keeps the other version too.
    private func reload(_ file: CardFile) {
        guard saveState.allowsReload else { return }
        if file.card != card { ui.endTyping() }
        canvas.edit { $0.replaceCard(with: file.card) }
        saveState.didReload(as: editor.revision)
        autosaver?.adopt(file)
        table.follow(card)
        if let warning = file.findings.first { ui.warn(warning.description) }
    }

    package static func words(forKeptOriginal name: String) -> String {
        tr("Comments cannot be saved, so the file as it was is kept as “\(name)”")
    }

    private func hear(_ event: Autosaver.Event) {
        defer { lookAtPictures() }
        saveState.hear(event)
        switch event {
        case .saved, .failed, .damagedOnDisk: break
        case .changedOnDisk(let file): reload(file)
        case .keptOriginal(let name):
            ui.warn(Document.words(forKeptOriginal: name))
        case .keptOtherVersion(let name):
            ui.alert(
                tr("This card was also changed elsewhere"),
                tr("Yours is saved. The other version is kept beside it as “\(name)”."))
        }
    }
}

extension Document {
    /// Makes one change of a run that undoes as one step, as a slider's drag does.
    package func edit(_ run: String, _ phase: Slider.Phase, _ command: (inout Editor) -> Void) {
        edit { editor in
            if phase != .cancelled { command(&editor) }
            if phase != .moved { editor.endRun(run, abandoned: phase == .cancelled) }
        }
    }
}
