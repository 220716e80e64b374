import Controls
import Layout
import Rendering
import Storage
import Workbench

/// What the gallery does to the library, with the file work in the background.
struct GalleryActions {
    let catalog: Catalog
    let ui: Interface
    let mailbox: Mailbox
    let navigation: any Navigation

    func menu(for entry: FileEntry, inTrash: Bool) -> [[Command]] {
        let library = catalog.library
        let summary = catalog.summaries[entry]
        guard !inTrash else {
            return [
                [
                    Command("restore", tr("Restore"), .undo) {
                        attempt(tr("Could not restore"), { try library.move(entry, toTrash: false) })
                    }
                ]
            ]
        }
        let rename = { (title: String) in
            attempt(tr("Could not rename")) {
                try library.rename(entry, to: title)
            } then: { original in
                if let original { ui.toast(Document.words(forKeptOriginal: original)) }
            }
        }
        return [
            [
                Command("open", tr("Open"), .card) { open(entry.path) },
                Command("rename", tr("Rename…"), .pencil, when: summary?.size != nil) {
                    Prompt.ask(tr("Rename"), text: summary?.title ?? "", ui: ui, then: rename)
                },
                Command("duplicate", tr("Duplicate"), .duplicate, when: summary?.size != nil) {
                    attempt(tr("Could not duplicate"), { try library.duplicate(entry) })
                },
            ],
            [
                Command("trash", tr("Move to the trash"), .trash) {
                    attempt(tr("Could not delete")) {
                        try library.move(entry, toTrash: true)
                    } then: { _ in
                        ui.toast(tr("Moved to the trash, where it can be restored"))
                    }
                }
            ],
        ]
    }

    /// The user's own can be deleted, which takes them to the trash like any card.
    func menu(forTemplate entry: FileEntry) -> [[Command]] {
        let delete = Command(
            "trash", tr("Move to the trash"), .trash, when: entry.path.hasPrefix(UserFolders.templates)
        ) {
            attempt(tr("Could not delete")) { [library = catalog.library] in
                let file = try CardFile(entry.path)
                let copy = try library.add(file.card, picturesFrom: file.folder)
                if let kept = FileEntry(copy.path) { try library.move(kept, toTrash: true) }
                let templates = try Library(UserFolders.templates, versions: nil)
                try templates.move(entry, toTrash: true)
                try templates.emptyTrash()
            }
        }
        return [[Command("useTemplate", tr("Start a card"), .plus) { start(from: entry) }, delete]]
    }

    func confirmEmptying() {
        let empty = { [library = catalog.library] in
            attempt(tr("Could not empty the trash")) {
                try library.emptyTrash()
            } then: {
                mailbox.fileWork.async(execute: Previews.forget)
            }
        }
        let count = catalog.trash.count
        let message = count == 1 ? tr("One card will be deleted for good.") : "\(count) cards will be deleted for good."
        ui.present(
            Alert(
                tr("Empty the trash?"), message, ui: ui,
                choices: [.cancel, Alert.Choice("delete", tr("Delete"), .danger, action: empty)])
        )
    }

    func open(_ path: String) {
        edit(tr("This card cannot be opened")) { [library = catalog.library] in try CardFile(opening: path) { library }
        }
    }

    func start(from template: FileEntry) {
        edit(tr("Could not make the card")) { [library = catalog.library] in
            let file = try CardFile(template.path).translated()
            return try library.add(file.card.withSamplesCleared, picturesFrom: file.folder)
        }
    }

    func start(_ card: Card, photos: [String] = []) {
        let add: @Sendable () throws -> CardFile = { [library = catalog.library] in try library.add(card) }
        read(tr("Could not make the card"), add) { navigation.edit(blank: $0, adding: photos) }
    }

    /// Changes the library, and then shows it as it is.
    private func attempt<Value: Sendable>(
        _ trouble: String, _ work: @escaping @Sendable () throws -> Value,
        then finish: @escaping @MainActor @Sendable (Value) -> Void = { _ in }
    ) {
        mailbox.perform(work) { result in
            catalog.refresh()
            switch result {
            case .success(let value): finish(value)
            case .failure(let failure): ui.alert(trouble, failure)
            }
        }
    }

    private func edit(_ trouble: String, _ work: @escaping @Sendable () throws -> CardFile) {
        read(trouble, work) { navigation.edit($0) }
    }

    /// A second tap meanwhile must not make a second card.
    private func read(
        _ trouble: String, _ work: @escaping @Sendable () throws -> CardFile,
        then open: @escaping @MainActor @Sendable (CardFile) -> Void
    ) {
        guard !exchange(&catalog.isOpening, with: true) else { return }
        mailbox.perform(work) { result in
            catalog.isOpening = false
            guard let file = try? result.get() else { return ui.alert(trouble, result.failure ?? Failure([])) }
            open(file)
        }
    }
}
