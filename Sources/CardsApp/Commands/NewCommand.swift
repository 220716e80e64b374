import Layout
import Storage
import Workbench

/// `cards new`.
nonisolated enum NewCommand {
    /// Their paths, by name.
    static let templates: [String: String] = Dictionary(
        uniqueKeysWithValues: Assets.templates.map { (CardFile.stem(of: $0.name), $0.path) })

    static func run(_ arguments: Arguments) throws {
        let path = try arguments.onlyOperand("card to make")
        let paper = try arguments.value(
            "--size", expected: "a size such as 148x105mm, 5x7in, 1300x2000 or a6", PaperSize.init)
        let names = templates.keys.sorted().joined(separator: ", ")
        let template = try arguments.value("--template", expected: "one of \(names)") { templates[$0.lowercased()] }.map
        { try CardFile($0) }

        var card = template?.card ?? Card(pages: [Page(background: .random())])
        if let size = paper?.cardSize(at: card.dpi) {
            guard size.isUsableCard else {
                throw UsageError(
                    "--size: a card's sides are between 16 and 30,000 pixels; a unit is written as in 4x6in")
            }
            card.resize(to: size)
        }
        try create(card, at: path, picturesFrom: template?.folder, arguments)
    }

    /// Replaces no file without `--force`.
    static func create(_ card: Card, at path: String, picturesFrom origin: CardFolder?, _ arguments: Arguments) throws {
        if SafeFile.exists(path), !arguments.has("--force") {
            throw Failure(AppCause.needsForce).about(path)
        }
        try CardFile.create(card, at: path, picturesFrom: origin, replacing: true)
    }
}
