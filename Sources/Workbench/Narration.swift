import Controls
import Layout

extension Element {
    /// What users call this kind of element.
    package var kindName: String {
        switch content {
        case .shape(let shape): shape.shape.title
        case .image(let image):
            image.source == nil ? tr("Photo slot") : image.fit == .cover ? tr("Photo") : tr("Picture")
        case .text: tr("Text")
        case .drawing: tr("Drawing")
        case .code(let code): code.kind.title
        case .group: tr("Group", "several elements as one")
        case .unknown(let type): tr("Unknown: \(type)")
        }
    }

    /// Its kind, with the start of its words if it has any.
    fileprivate var spokenName: String {
        guard let words = text?.shown ?? code?.value, !words.isEmpty else { return kindName }
        return kindName + ": " + words.prefix(80).split(whereSeparator: \.isNewline).joined(separator: " ")
    }
}

/// A card for somebody who cannot see it.
enum Narration {
    /// Nobody listens through more, and each costs a little in every description.
    private static let mostElements: Int = 500

    /// The elements that can be selected just now, from the back to the front.
    static func addElements(of document: Document, to context: ViewContext) {
        let editor = document.editor
        let listed = editor.siblings.enumerated().filter { $0 < mostElements || editor.selection == [$1.id] }
        for element in listed.map(\.element) {
            let id = element.id
            var control = Control("element \(id)", .element, label: element.spokenName, value: element.text?.text ?? "")
            control.isChosen = editor.selection.contains(id)
            var target = Target(untouchable: control)
            target.onPress = { document.edit { $0.select([id]) } }
            if element.text != nil, !element.isLocked {
                target.onSetValue = { words in document.edit { $0.editElements([id]) { $0.text?.text = words } } }
            }
            let box = (editor.element(id) ?? element).transform
            context.add(target, at: document.canvas.viewport.toScreen.apply(to: box).bounds)
        }
    }

    /// What an edit did, in a few words. Places are in hundredths of the card, from its top left.
    static func news(from old: Editor, to new: Editor) -> String {
        let page = new.card.name(ofPage: new.pageIndex)
        guard old.pageIndex == new.pageIndex, old.card.pages.count == new.card.pages.count else {
            return tr("\(page): page \(new.pageIndex + 1) of \(new.card.pages.count)")
        }
        let before = Dictionary(old.page.elements.map { ($0.id, $0) }) { first, _ in first }
        let kept = Set(new.page.elements.map(\.id))
        let added = new.page.elements.filter { before[$0.id] == nil }
        let deleted = old.page.elements.filter { !kept.contains($0.id) }
        let changed = new.page.elements.filter { before[$0.id] ?? $0 != $0 }
        let name = { (elements: [Element]) in
            elements.count == 1 ? elements[0].spokenName : tr("\(elements.count) elements")
        }
        if !added.isEmpty { return tr("Added: \(name(added))") }
        if !deleted.isEmpty { return tr("Deleted: \(name(deleted))") }
        guard let element = changed.first else { return tr("Changed: \(page)") }
        guard changed.count == 1, let was = before[element.id]?.transform, was != element.transform else {
            return tr("Changed: \(name(changed))")
        }
        let box = element.transform
        let percent = { (share: Double) in (share * 100).shown(decimals: 1) }
        if box.rotation != was.rotation {
            return tr("Turned to \(box.rotation.normalized.degrees.shown(decimals: 0))°")
        }
        if box.size != was.size {
            let card = new.card.size
            return tr("\(percent(box.size.width / card.width))% wide, \(percent(box.size.height / card.height))% high")
        }
        let place = new.card.rect.fraction(of: box.offset)
        return tr("\(percent(place.x))% across, \(percent(place.y))% down")
    }
}
