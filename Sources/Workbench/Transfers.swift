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

    package init(_ document: Document, ui: Interface, mailbox: Mailbox) {
        self.document = document
        self.ui = ui
        self.mailbox = mailbox
    }

    /// Copies the pictures at `paths` beside the card and adds them; see `Editor.add(_:into:fillsSlots:at:)`.
    /// One that cannot be read is named, and does not stop the others.
    package func add(
        _ paths: [String], into target: Element.ID? = nil, fillsSlots: Bool = false, at point: Point? = nil
    ) {
        let folder = document.file.folder
        let pictures = document.pictures
        mailbox.perform {
            paths.map { path in
                Result { () throws(Failure) -> Photo in
                    let picture = try Picture.verified(at: path)
                    let source = try folder.add(contentsOf: path)
                    return Photo(source: source, pixels: picture.size, isCutOut: pictures.isCutOut(source))
                }.mapError { $0.about(SafeFile.name(of: path)) }
            }
        } then: { [document, ui] outcome in
            let results = (try? outcome.get()) ?? []
            document.edit {
                $0.add(results.compactMap { try? $0.get() }, into: target, fillsSlots: fillsSlots, at: point)
            }
            let problems = results.flatMap { $0.failure?.findings ?? [] }
            if !problems.isEmpty {
                ui.alert(
                    problems.count > 1 ? "Some pictures were not added" : "The picture was not added", Failure(problems)
                )
            }
        }
    }

    /// Adds dropped pictures where they fell. One that falls on an empty slot fills it.
    package func drop(_ paths: [String], at screenPoint: Point) {
        let view = document.canvas.viewport
        let point = view.cardPoint(screenPoint)
        let isOnCard = view.area.contains(screenPoint) && document.card.rect.contains(point)
        let slot = isOnCard ? document.editor.emptySlots.last { $0.transform.contains(point) } : nil
        add(paths, into: slot?.id, fillsSlots: slot != nil || !isOnCard, at: isOnCard && paths.count == 1 ? point : nil)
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
            case .failure(let failure): ui.alert("Could not copy", failure)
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
            case .success(let elements?): document.edit { $0.paste(elements) }
            case .success where lines.isEmpty: ui.toast("There is nothing to paste")
            case .success: document.edit { _ = $0.addText(TextContent(pasted: text)) }
            case .failure(let failure): ui.alert("Could not paste", failure)
            }
        }
    }
}
