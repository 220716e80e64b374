import Controls
import Desktop
import Freedesktop
import Layout
import Storage

/// Bare `cards`, `cards CARD` and `cards touch-test`.
enum WindowCommand {

    static func edit(_ arguments: Arguments) throws {
        guard arguments.operands.count < 2 else {
            throw UsageError(tr("\"\(arguments.operands[0])\" is not a command, and only one card opens at a time"))
        }
        let scale = try arguments.number("--scale", in: SDLWindow.magnifications)
        let library = arguments["--library"] ?? UserFolders.library
        warmUpForWindow()
        let file = try arguments.operands.first.map {
            try CardFile(opening: $0) { () throws(Failure) in try Library(library) }
        }
        let preferences = Preferences.load()
        try MainLoop.run(isFullscreen: arguments.has("--fullscreen"), scale: scale ?? preferences.magnification) {
            host, _, session throws(Failure) in
            let desktop = Desktop(on: host, library: library, preferences: preferences)
            session.onDarkness = desktop.follow
            try desktop.start(with: file)
        }
    }

    static func touchTest(_ arguments: Arguments) throws {
        guard arguments.operands.isEmpty else { throw UsageError(tr("touch-test takes no card")) }
        let scale = try arguments.number("--scale", in: SDLWindow.magnifications) ?? Preferences.load().magnification
        warmUpForWindow()
        try MainLoop.run(isFullscreen: true, scale: scale) { host, _, _ in
            host.show(TouchTest(ui: host.ui, close: host.quit))
        }
    }
}
