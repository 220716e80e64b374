import Controls
import Layout
import Rendering
import Storage

/// What the desktop's screens ask of the program around them.
protocol Navigation: AnyObject {
    /// What can be done on every screen.
    var commands: [Command] { get }
    func showGallery()
    /// Opens the card at `path`, or imports it.
    func open(_ path: String)
    /// Opens the editor, and puts the photos at these paths on the card.
    func edit(_ file: CardFile, adding photos: [String])
}

/// Cards at somebody's own computer: it leads from screen to screen, and has the window follow the preferences.
package final class Desktop: Navigation {
    private unowned let host: ScreenHost
    private let library: String
    private let preferences: SavedPreferences
    private var gallery: Gallery?

    /// The host keeps it for as long as it runs.
    package init(on host: ScreenHost, library: String, preferences: Preferences) {
        self.host = host
        self.library = library
        self.preferences = SavedPreferences(preferences, fileWork: host.mailbox.fileWork)
        self.preferences.onChange = { [unowned self, unowned host] in
            host.window.magnification = self.preferences.magnification
            host.showsTouchSpots = self.preferences.showsTouchSpots
        }
        host.showsTouchSpots = preferences.showsTouchSpots
        host.commands = { self.commands }
    }

    /// Shows `file` in the editor, or else the gallery.
    package func start(with file: CardFile?) throws(Failure) {
        if let file { edit(file, adding: []) } else { host.show(try freshGallery()) }
    }

    func showGallery() {
        do { host.show(try freshGallery()) } catch { host.ui.alert("Your cards cannot be shown", error) }
    }

    func open(_ path: String) {
        host.mailbox.perform { [library] in
            try CardFile(opening: path) { () throws(Failure) in try Library(library) }
        } then: { [self] result in
            switch result {
            case .success(let file): edit(file, adding: [])
            case .failure(let failure): host.ui.alert("This card cannot be opened", failure)
            }
        }
    }

    func edit(_ file: CardFile, adding photos: [String]) {
        let editor = EditorScreen(file, ui: host.ui, mailbox: host.mailbox, preferences: preferences, navigation: self)
        host.show(editor)
        if !photos.isEmpty { editor.bench.add(photos: photos, into: nil) }
    }

    var commands: [Command] {
        let window = host.window
        let size = preferences.magnification
        return [
            Command("help", "Gestures and shortcuts", .help, Shortcut(.function(1)), run: toggleHelp),
            Command("fullScreen", "Full screen", .fullScreen, Shortcut(.function(11)), isOn: window.isFullscreen) {
                window.isFullscreen.toggle()
            },
            Command("touchSpots", "Touch spots", .touch, isOn: preferences.showsTouchSpots) {
                self.preferences.showsTouchSpots.toggle()
            },
            Command("larger", "Larger interface", .plus, .control("=", .alt), .control("+", .alt), when: size < 3) {
                self.preferences.magnification += 0.25
            },
            Command("smaller", "Smaller interface", .minus, .control("-", .alt), when: size > 0.75) {
                self.preferences.magnification -= 0.25
            },
            Command("quit", "Quit", .close, .control("q"), run: host.quit),
        ]
    }

    private func freshGallery() throws(Failure) -> Gallery {
        if let gallery {
            gallery.refresh()
            return gallery
        }
        let made = try Gallery(
            Library(library), ui: host.ui, mailbox: host.mailbox, preferences: preferences, navigation: self)
        gallery = made
        return made
    }

    private func toggleHelp() {
        if let help = host.ui.popups.last as? Help { return host.ui.dismiss(help) }
        host.ui.present(Help(commands: (host.screen?.commands ?? []) + commands, ui: host.ui))
    }
}

nonisolated extension CardFile {
    static func isNamedLikeOne(_ path: String) -> Bool {
        [".json", ".rwcard", Archive.ending].contains(where: path.lowercased().hasSuffix)
    }

    /// The card at `path`. An archive or an `.rwcard` is imported into `library`, and left as it is.
    package init(opening path: String, library: () throws(Failure) -> Library) throws {
        guard !CardFile.isArchive(path) else {
            self = try library().add(archiveAt: path)
            return
        }
        guard path.lowercased().hasSuffix(".rwcard") else {
            self = try CardFile(path)
            return
        }
        let imported = try RWCard.read(path) { PictureStore($0) }
        self = try library().add(imported.card, picturesFrom: imported.folder)
    }
}
