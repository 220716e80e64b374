import Controls
import Foundation
import Layout
import Rendering
import Storage

/// Brings pictures and copied elements into the card, and takes copies out, with the file work in the background.
package final class Transfers {
    private let document: Document
    private unowned let ui: Interface
    private let mailbox: Mailbox

    init(_ document: Document, ui: Interface, mailbox: Mailbox) {
        self.document = document
        self.ui = ui
        self.mailbox = mailbox
    }

    /// Copies the pictures at `paths` beside the card and adds them; see `Editor.add(_:into:fillsSlots:at:)`.
    /// One that cannot be read is named, and does not stop the others.
    package func add(
        _ paths: [String], into target: Element.ID? = nil, fillsSlots: Bool = false, at point: Point? = nil,
        findsSubject: Bool = true, then hear: @escaping @MainActor @Sendable (_ added: Int) -> Void = { _ in }
    ) {
        let hasFrames = target != nil || fillsSlots && !document.editor.emptySlots.isEmpty
        copyIn(paths, findingSubjects: hasFrames && findsSubject) { [document] photos in
            document.glide { $0.add(photos, into: target, fillsSlots: fillsSlots, at: point) }
            hear(photos.count)
        }
    }

    /// Adds as many of the photos as there are empty slots by the time that they have been copied.
    package func fillSlots(with paths: [String]) {
        guard case let wanted = paths.prefix(document.editor.emptySlots.count), !wanted.isEmpty else { return }
        copyIn(Array(wanted), findingSubjects: true) { [document] photos in
            document.glide { $0.add(Array(photos.prefix($0.emptySlots.count)), fillsSlots: true) }
        }
    }

    private func copyIn(
        _ paths: [String], findingSubjects: Bool, then use: @escaping @MainActor @Sendable ([Photo]) -> Void
    ) {
        let folder = document.file.folder
        let pictures = document.pictures
        mailbox.perform {
            paths.map { path in
                Result { () throws(Failure) -> Photo in
                    let picture = try Picture.verified(at: path)
                    let source = try folder.add(contentsOf: path)
                    let isCutOut = pictures.isCutOut(source)
                    let subject = !isCutOut && findingSubjects ? pictures.subject(of: source) : nil
                    return Photo(source: source, pixels: picture.size, isCutOut: isCutOut, subject: subject)
                }.mapError { $0.about(SafeFile.name(of: path)) }
            }
        } then: { [ui] outcome in
            let results = (try? outcome.get()) ?? []
            use(results.compactMap { try? $0.get() })
            let problems = results.flatMap { $0.failure?.findings ?? [] }
            if !problems.isEmpty {
                ui.alert(
                    problems.count > 1 ? tr("Some pictures were not added") : tr("The picture was not added"),
                    Failure(problems)
                )
            }
        }
    }

    /// Makes the picture at `path` one of the card's icons. `use` is told its name, and the run to go on with.
    func addIcon(_ path: String, then use: @escaping @MainActor @Sendable (_ name: String, _ run: String) -> Void) {
        mailbox.perform { [folder = document.file.folder] in
            _ = try Picture.verified(at: path)
            return try folder.add(contentsOf: path)
        } then: { [document, ui] result in
            guard case .success(let source) = result else {
                return ui.alert(
                    tr("The picture was not added"), result.failure?.about(SafeFile.name(of: path)) ?? Failure([]))
            }
            let stem = SafeFile.name(of: path).prefix { $0 != "." }.prefix(40)
            let names = (1...).lazy.map { $0 == 1 ? ":\(stem):" : ":\(stem)-\($0):" }
            let name = names.first { document.card.icons[$0] ?? source == source } ?? ""
            let run = "icon"
            document.edit { $0.edit(run: run) { $0.icons[name] = source } }
            use(name, run)
            document.edit { $0.endRun(run) }
        }
    }

    /// Adds dropped pictures where they fell. One that falls on an empty slot or a fixed frame fills it.
    package func drop(_ paths: [String], at screenPoint: Point) {
        let point = cardPoint(screenPoint)
        let slot = frame(at: screenPoint) { $0.isFixed }
        add(paths, into: slot?.id, fillsSlots: slot != nil || point == nil, at: paths.count == 1 ? point : nil)
    }

    /// Nil beside the card.
    package func cardPoint(_ screenPoint: Point) -> Point? {
        let view = document.canvas.viewport
        let point = view.cardPoint(screenPoint)
        return view.area.contains(screenPoint) && document.card.rect.contains(point) ? point : nil
    }

    /// The empty slot at a point of the screen, or else the photo there that `mayBeReplaced`.
    package func frame(at screenPoint: Point, mayBeReplaced: (Element) -> Bool) -> Element? {
        guard let point = cardPoint(screenPoint) else { return nil }
        let photos = document.editor.page.elements.filter { $0.image != nil && !$0.isLocked && mayBeReplaced($0) }
        return (photos + document.editor.emptySlots).last { $0.transform.contains(point) }
    }

    package func copy(thenDelete: Bool = false) {
        let elements = thenDelete ? document.editor.movable : document.editor.selected
        let folder = document.file.folder
        // Its pictures stay beside the card, so nothing is lost if the copy then fails: undo brings it back.
        if thenDelete { document.edit { $0.deleteSelection() } }
        mailbox.perform {
            try Clipping().copy(elements, from: folder)
        } then: { [ui] result in
            switch result {
            case .success(let text): ui.clipboard = text
            case .failure(let failure): ui.alert(tr("Could not copy"), failure)
            }
        }
    }

    /// Pastes copied elements, or files copied in a file manager, or else plain text.
    package func paste() {
        // Through the queue, so that a copy that is still under way reaches the clipboard first.
        mailbox.perform({}, then: { [self] _ in paste(ui.clipboard) })
    }

    private func paste(_ text: String) {
        let lines = text.split(whereSeparator: \.isNewline)
        let files = lines.compactMap { $0.hasPrefix("file://") ? URL(string: String($0))?.path : nil }
        guard files.isEmpty || files.count < lines.count else { return add(files) }
        let folder = document.file.folder
        mailbox.perform {
            try Clipping().paste(text, into: folder)
        } then: { [document, ui] result in
            switch result {
            case .success(let elements?): document.glide { $0.paste(elements) }
            case .success where lines.isEmpty: ui.toast(tr("There is nothing to paste"))
            case .success: document.addText(TextContent(pasted: text))
            case .failure(let failure): ui.alert(tr("Could not paste"), failure)
            }
        }
    }
}
