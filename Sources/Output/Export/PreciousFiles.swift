import Layout
import Rendering
import Storage
import Synchronization

/// What no export may replace: cards, their tables and their pictures.
final class PreciousFiles: Sendable {
    /// Real paths.
    private let exported: Set<String>
    /// By folder: the pictures of the cards that lie there. It is only read once a file is about to be replaced.
    private let neighbours: Mutex<[String: (hasCards: Bool, pictures: Set<String>)]> = Mutex([:])

    init(_ sources: [ExportSource]) {
        let paths = sources.flatMap { source in
            [source.name, source.tablePath] + source.shownSources.map { try? source.pictures.path(of: $0) }
        }
        exported = Set(paths.compactMap { $0.flatMap(SafeFile.realPath) })
    }

    /// Cards in the same folder and the one above are asked too. All of a `media` folder beside a card is kept.
    func contains(_ path: String) -> Bool {
        guard let real = SafeFile.realPath(path) else { return false }
        guard !exported.contains(real), !CardFile.isNamedLikeOne(real) else { return true }
        let folder = SafeFile.folder(of: real)
        let above = cards(in: SafeFile.folder(of: folder))
        return SafeFile.name(of: folder) == "media" && above.hasCards || above.pictures.contains(real)
            || cards(in: folder).pictures.contains(real)
    }

    private func cards(in folder: String) -> (hasCards: Bool, pictures: Set<String>) {
        neighbours.withLock { known in
            if let cards = known[folder] { return cards }
            let paths = FileEntry.files(in: folder).map(\.path).filter { $0.hasSuffix(CardFile.ending) }
            let sources = paths.flatMap { (try? CardFile($0, isLenient: true))?.card.sources ?? [] }
            let cards = (!paths.isEmpty, Set(sources.compactMap { SafeFile.realPath("\(folder)/\($0)") }))
            known[folder] = cards
            return cards
        }
    }
}
