import Controls
import Layout
import Rendering
import Storage

/// Bare `cards`, `cards CARD` and `cards touch-test`.
enum WindowCommand {

    static func edit(_ arguments: Arguments) throws {
        guard arguments.operands.count < 2 else {
            throw UsageError("\"\(arguments.operands[0])\" is not a command, and only one card opens at a time")
        }
        let (scale, library) = (
            try arguments.number("--scale", in: Window.magnifications), arguments["--library"] ?? UserFolders.library
        )
        warmUp(forWindow: true)
        let file = try arguments.operands.first.map {
            try CardFile(opening: $0) { () throws(Failure) in try Library(library) }
        }
        try MainLoop.run(isFullscreen: arguments.has("--fullscreen"), scale: scale) { shell throws(Failure) in
            guard let file else { return try Gallery(Library(library), shell: shell) }
            return EditorScreen(file, shell: shell) { [unowned shell] in
                do throws(Failure) { shell.show(try Gallery(Library(library), shell: shell)) } catch {
                    shell.ui.alert("Your cards cannot be shown", error)
                }
            }
        }
    }

    static func touchTest(_ arguments: Arguments) throws {
        guard arguments.operands.isEmpty else { throw UsageError("touch-test takes no card") }
        try MainLoop.run(isFullscreen: true, scale: arguments.number("--scale", in: Window.magnifications)) {
            TouchTest(shell: $0, close: $0.quit)
        }
    }
}

nonisolated extension CardFile {
    /// The card at `path`. An `.rwcard` is imported into `library`, and left as it is.
    init(opening path: String, library: () throws(Failure) -> Library) throws(Failure) {
        guard path.lowercased().hasSuffix(".rwcard") else {
            self = try CardFile(path)
            return
        }
        let imported = try RWCard.read(path) { PictureStore($0) }
        self = try library().add(imported.card, picturesFrom: imported.folder)
    }
}
