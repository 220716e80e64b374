import Controls
import Layout
import Rendering
import Storage
import Workbench

/// One card, open for editing. It wires the canvas, the panels and the commands together.
final class EditorScreen: Screen {
    let bench: Workbench
    let preflight: Preflight
    let pages: PageList
    let mailbox: Mailbox
    let preferences: SavedPreferences
    unowned let navigation: any Navigation
    /// Set for a blank card that was made just now, so that those do not pile up.
    var goesIfUntouched: Bool = false
    /// Read when the drawer opens.
    private(set) var stickers: (own: [FileEntry], builtIn: [FileEntry]) = ([], [])

    init(_ file: CardFile, ui: Interface, mailbox: Mailbox, preferences: SavedPreferences, navigation: any Navigation) {
        self.mailbox = mailbox
        self.preferences = preferences
        self.navigation = navigation
        bench = Workbench(file, versions: Versions(), ui: ui, mailbox: mailbox)
        preflight = Preflight(bench.document, mailbox: mailbox)
        pages = PageList(bench)
        bench.chooseIcon = { [weak self] in self?.chooseIcon() }
        bench.choosePhoto = { [weak self] in self?.choosePhoto(for: $0) }
    }

    var document: Document { bench.document }
    private var ui: Interface { bench.ui }

    var title: String { "\(document.name) – \(document.saveState.phase.title) – Cards" }
    var commands: [Command] { EditorCommands(bench).all + FileCommands(screen: self).all }

    /// The tool whose drawer the panel shows; nil while it shows the selection's properties.
    var openDrawer: Tool? { bench.tools.staysOpen || document.editor.selection.isEmpty ? bench.tools.tool : nil }

    func body(in size: Size) -> any View {
        EditorLayout(screen: self, commands: EditorCommands(bench), size: size).body.entering(
            "editor \(document.id)", .screen)
    }

    /// Opens a tool's drawer; choosing the open one again goes back to the selection's properties.
    func choose(_ next: Tool) {
        if openDrawer == next, next != .pen { bench.tools.showProperties() } else { bench.tools.show(next) }
        guard next == .stickers else { return }
        stickers = (FileEntry.files(in: UserFolders.stickers), Assets.stickers)
    }

    private func choosePhoto(for frame: Element.ID?) {
        ui.present(
            FilePicker(frame == nil ? .photos : .onePhoto, ui: ui, mailbox: mailbox, preferences: preferences) {
                [self] paths in
                bench.tools.showProperties()
                bench.add(photos: paths, into: frame)
            })
    }

    func takePhoto() {
        do { ui.present(try CameraPopup(with: .desktop, for: bench, mailbox: mailbox)) } catch {
            ui.alert(tr("Could not take a photo"), error)
        }
    }

    func chooseTable() {
        ui.present(
            FilePicker(.table, ui: ui, mailbox: mailbox, preferences: preferences) {
                self.document.attachTable(at: $0[0])
            })
    }

    private func chooseIcon() {
        let browse = { [self] in
            ui.present(
                FilePicker(.onePhoto, ui: ui, mailbox: mailbox, preferences: preferences) {
                    self.bench.insertIcon(at: $0[0])
                })
        }
        ui.present(IconSheet(ui: ui, browse: browse, choose: bench.insertIcon))
    }

    func saveAsTemplate(named name: String) {
        var card = document.card
        card.title = name
        card.detachTable()
        mailbox.perform { [card, folder = document.file.folder] in
            try Library(UserFolders.templates, versions: nil).add(card, picturesFrom: folder)
        } then: { [ui] result in
            if let failure = result.failure { return ui.alert(tr("Could not save the template"), failure) }
            ui.toast(tr("It is now among the templates"))
        }
    }

    // MARK: Input

    func press(_ shortcut: Shortcut) -> Bool {
        if shortcut.key == .escape {
            if bench.tools.tool == .pen { bench.tools.show(.photos) }
            document.change { $0.cropping == nil ? $0.edit { $0.selectOutwards() } : $0.setCropping(false) }
            return true
        }
        if shortcut == .menu {
            let view = document.canvas.viewport
            let place =
                document.editor.selection.isEmpty
                ? view.area.center : view.toScreen.apply(to: document.editor.selectionBox.offset)
            bench.showMenu(at: place)
            return true
        }
        if document.canvas.cropping != nil,
            let factor = [.character("+"): 1.1, .character("="): 1.1, Key.character("-"): 1 / 1.1][shortcut.key]
        {
            document.change { $0.adjustCrop(by: Motion(scale: factor)) }
            return true
        }
        guard let direction = shortcut.key.direction else { return false }
        let step = shortcut.modifiers.contains(.shift) ? Settings.largeNudge : Settings.nudge
        if shortcut.modifiers.contains(.alt) {
            document.change { $0.changeView { $0.pan(by: -direction * Settings.wheelDistance) } }
        } else if document.canvas.cropping != nil {
            document.change { $0.adjustCrop(by: Motion(shift: direction * step)) }
        } else {
            document.edit { $0.moveSelection(by: Motion(shift: direction * step)) }
        }
        return true
    }

    func drop(_ paths: [String], at point: Point) {
        ui.endTyping()
        if CardFile.isNamedLikeOne(paths[0]) { return leave { self.navigation.open(paths[0]) } }
        let pictures = paths.filter { !TableFile.isNamedLikeOne($0) }
        if !pictures.isEmpty { bench.transfers.drop(pictures, at: point) }
        guard let table = paths.first(where: TableFile.isNamedLikeOne) else { return }
        document.attachTable(at: table)
        bench.tools.show(.table)
    }

    func advance(to time: Double) -> Double? {
        let guides = preferences.showsPrintGuides ? PrintGuides(bleed: preferences.bleed) : nil
        if guides != document.canvas.printGuides {
            document.change { $0.printGuides = guides }
            ui.needsDescribing = true
        }
        let shoot = ui.popups.lazy.compactMap { $0 as? CameraPopup }.first?.shoot
        return [bench.advance(to: time), shoot?.advance(to: time)].earliest
    }

    // MARK: Saving and leaving

    /// With nobody left to ask, what cannot be saved in place goes into the library.
    func finish() -> Failure? {
        guard let failure = save() else { return nil }
        let library = try? Library(UserFolders.library)
        guard let copy = try? library?.add(document.card, named: document.name, picturesFrom: document.file.folder)
        else { return failure }
        return Failure(failure.findings + [Finding(DesktopCause.rescued(as: copy.path))] + losses(of: copy))
    }

    /// For good: a blank card is gone after this, unless somebody has changed it, here or on disk.
    private func save() -> Failure? {
        if let failure = document.save() { return failure }
        if goesIfUntouched, !document.editor.canRedo, document.card == document.file.card {
            document.file.removeIfUnchanged()
        }
        return nil
    }

    private func losses(of copy: CardFile) -> [Finding] {
        copy.missingSources.sorted().map { Finding(DesktopCause.pictureGone($0)) }
    }

    func saveNow() {
        if case .damaged = document.saveState.phase { document.saveAgain() }
        if let failure = document.save() { offerRescue(failure, then: nil) } else { ui.toast(tr("Saved")) }
    }

    func close() {
        ui.endTyping()
        leave { [self] in
            _ = save()
            navigation.showGallery()
        }
    }

    func leave(then proceed: @escaping () -> Void) {
        // Through the queue, so that a photo that is still being copied lands on the card first.
        mailbox.perform(
            {},
            then: { [self] _ in
                if let failure = document.save() { offerRescue(failure, then: proceed) } else { proceed() }
            })
    }

    /// The card cannot be saved where it is: offers to save it elsewhere or, when leaving, to give it up.
    private func offerRescue(_ failure: Failure, then proceed: (() -> Void)?) {
        let discard = { [document] in
            document.abandon()
            proceed?()
        }
        let elsewhere = { [self] in
            ui.present(
                FilePicker(.folder, ui: ui, mailbox: mailbox, preferences: preferences) {
                    self.saveCopy(in: $0[0], then: proceed)
                })
        }
        let choices =
            (proceed == nil ? [] : [Alert.Choice("discard", tr("Discard changes"), .danger, action: discard)]) + [
                Alert.Choice("elsewhere", tr("Save elsewhere…"), .primary, action: elsewhere)
            ]
        ui.present(
            Alert(
                tr("Your changes are not saved"), "\(failure)\n" + tr("The file on disk is as it was."), ui: ui,
                choices: choices))
    }

    private func saveCopy(in folder: String, then proceed: (() -> Void)?) {
        do {
            let path = SafeFile.freePath(folder + "/" + SafeFile.fileName(for: document.name), ending: CardFile.ending)
            let copy = try CardFile.create(document.card, at: path, picturesFrom: document.file.folder)
            document.abandon()
            navigation.edit(copy)
            guard copy.missingSources.isEmpty else {
                return ui.alert(tr("Saved as \(path)"), Failure(losses(of: copy)))
            }
            ui.toast(tr("Saved as \(path)"))
            proceed?()
        } catch {
            offerRescue(error, then: proceed)
        }
    }
}

extension SaveState.Phase {
    var title: String {
        switch self {
        case .saved: tr("Saved")
        case .saving: tr("Saving…")
        case .failed: tr("Not saved")
        case .damaged: tr("File damaged")
        }
    }
}
