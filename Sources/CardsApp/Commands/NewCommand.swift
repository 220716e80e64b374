import Layout
import Storage
import Workbench

/// `cards new`.
nonisolated enum NewCommand {
    /// Their paths, by name.
    static let templates: [String: String] = Dictionary(
        Assets.ownAndBuiltInTemplates.map { (CardFile.stem(of: $0.name).lowercased(), $0.path) },
        uniquingKeysWith: { $1 })

    static func run(_ arguments: Arguments) throws {
        let path = try arguments.onlyOperand(orSay: tr("name one card to make"))
        let paper = try arguments.value(
            "--size", expected: tr("a size such as 148x105mm, 5x7in, 1300x2000 or a6"), PaperSize.init)
        let names = templates.keys.sorted().joined(separator: ", ")
        let source = try arguments.value("--template", expected: tr("a card file, or one of \(names)")) { name in
            templates[name.lowercased()] ?? (SafeFile.exists(name) ? name : nil)
        }
        let template = try source.map { try CardFile($0) }

        var card = template?.card ?? Card()
        if let stock = try arguments.stock() {
            guard paper == nil else { throw UsageError(tr("--size does not go with --stock")) }
            card.resize(to: template == nil ? stock.cardSize(at: card.dpi) : stock.size(for: card))
            card.stock = stock.id
        } else if let size = paper?.cardSize(at: card.dpi) {
            guard size.isUsableCard else {
                throw UsageError(
                    tr("--size: a card's sides are between 16 and 30,000 pixels; a unit is written as in 4x6in"))
            }
            card.resize(to: size)
            card.stock = nil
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
