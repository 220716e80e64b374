import Layout
import Rendering
import Storage

/// `cards import`.
nonisolated enum ImportCommand {
    static func run(_ arguments: Arguments) throws {
        guard let output = arguments["-o"] else { throw UsageError(tr("name the card to make, with -o")) }
        let path = try arguments.onlyOperand(orSay: tr("name one .rwcard file"))
        let imported = try RWCard.read(path) { PictureStore($0) }
        try NewCommand.create(imported.card, at: output, picturesFrom: imported.folder, arguments)
        try report(imported.warnings.about(path))
    }
}
