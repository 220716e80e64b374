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
    func edit(_ file: CardFile)
    /// Opens the editor on a card that was made just now, and puts the photos at these paths on it.
    func edit(blank file: CardFile, adding photos: [String])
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
            followLook()
        }
        followLook()
        host.commands = { self.commands }
    }

    package func follow(darkDesktop isDark: Bool) { preferences.isDesktopDark = isDark }

    private func followLook() {
        host.showsTouchSpots = preferences.showsTouchSpots
        host.ui.theme.isDark = preferences.isDark ?? preferences.isDesktopDark
    }

    /// Shows `file` in the editor, or else the gallery.
    package func start(with file: CardFile?) throws(Failure) {
        if let file { edit(file) } else { host.show(try freshGallery()) }
    }

    func showGallery() {
        do { host.show(try freshGallery()) } catch { host.ui.alert(tr("Your cards cannot be shown"), error) }
    }

    func open(_ path: String) {
        host.mailbox.perform { [library] in
            try CardFile(opening: path) { () throws(Failure) in try Library(library) }
        } then: { [self] result in
            switch result {
            case .success(let file): edit(file)
            case .failure(let failure): host.ui.alert(tr("This card cannot be opened"), failure)
            }
        }
    }

    func edit(_ file: CardFile) { host.show(editor(of: file)) }

    func edit(blank file: CardFile, adding photos: [String]) {
        let editor = editor(of: file)
        editor.goesIfUntouched = true
        host.show(editor)
        if !photos.isEmpty { editor.bench.add(photos: photos, into: nil) }
    }

    private func editor(of file: CardFile) -> EditorScreen {
        EditorScreen(file, ui: host.ui, mailbox: host.mailbox, preferences: preferences, navigation: self)
    }

    var commands: [Command] {
        let window = host.window
        let size = preferences.magnification
        return [
            Command("help", tr("Gestures and shortcuts"), .help, Shortcut(.function(1)), run: toggleHelp),
            Command("fullScreen", tr("Full screen"), .fullScreen, Shortcut(.function(11)), isOn: window.isFullscreen) {
                window.isFullscreen.toggle()
            },
            Command("appearance", tr("Light or dark…"), .palette, run: chooseAppearance),
            Command("touchSpots", tr("Touch spots"), .touch, isOn: preferences.showsTouchSpots) {
                self.preferences.showsTouchSpots.toggle()
            },
            Command("larger", tr("Larger interface"), .plus, .control("=", .alt), .control("+", .alt), when: size < 3) {
                self.preferences.magnification += 0.25
            },
            Command("smaller", tr("Smaller interface"), .minus, .control("-", .alt), when: size > 0.75) {
                self.preferences.magnification -= 0.25
            },
            Command("quit", tr("Quit"), .close, .control("q"), run: host.quit),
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

    private func chooseAppearance() {
        let options: [(String, String, Bool?)] = [
            ("desktop", tr("As the desktop"), nil), ("light", tr("Light", "appearance"), false),
            ("dark", tr("Dark", "appearance"), true),
        ]
        let choices: [Command] = .choices("appearance", options, chosen: preferences.isDark) {
            self.preferences.isDark = $0
        }
        host.ui.showMenu([choices], at: host.ui.lastMenuAnchor)
    }

    private func toggleHelp() {
        if let help = host.ui.popups.last as? Help { return host.ui.dismiss(help) }
        host.ui.present(Help(commands: (host.screen?.commands ?? []) + commands, ui: host.ui))
    }
}

nonisolated extension CardFile {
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
