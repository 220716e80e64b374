import Foundation
import Layout
import Rendering
import Storage
import Synchronization

/// What no export may replace: cards, their tables and their pictures.
final class PreciousFiles: Sendable {
    /// Real paths.
    private let exported: Set<String>
    /// The cards' bytes by their folder, which is only read once a file is about to be replaced.
    private let neighbours: Mutex<[String: [Data]]> = Mutex([:])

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
        let above = SafeFile.folder(of: folder)
        return SafeFile.name(of: folder) == "media" && !cards(in: above).isEmpty
            || [folder, above].contains { isShown(real, byACardIn: $0) }
    }

    private func isShown(_ path: String, byACardIn folder: String) -> Bool {
        // Reading a card costs far more than searching it. The clue is the end of the name that no writer escapes.
        let clue = String(
            SafeFile.name(of: path).reversed().prefix {
                $0.isASCII && ($0.isLetter || $0.isNumber || "._- ".contains($0))
            }.reversed())
        return cards(in: folder).contains { bytes in
            guard clue.isEmpty || bytes.range(of: Data(clue.utf8)) != nil,
                let file = try? CardFile(bytes, path: folder, folder: CardFolder(folder), isLenient: true)
            else { return false }
            return file.card.sources.contains { SafeFile.realPath("\(folder)/\($0)") == path }
        }
    }

    private func cards(in folder: String) -> [Data] {
        neighbours.withLock { known in
            let cards =
                known[folder]
                ?? FileEntry.files(in: folder).filter { $0.path.hasSuffix(CardFile.ending) }.map {
                    (try? SafeFile.read($0.path, limit: Limits.fileBytes)) ?? Data()
                }
            known[folder] = cards
            return cards
        }
    }
}
