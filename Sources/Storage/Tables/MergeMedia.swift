import Layout
import Synchronization

/// A card's pictures. One that a cell names all by itself is looked for beside the table first.
package final class MergeMedia: Media {
    private let own: CardFolder
    private let table: Mutex<(question: [String], folder: CardFolder, cells: Set<String>)?> = Mutex(nil)

    package init(_ own: CardFolder) {
        self.own = own
    }

    package func follow(_ file: TableFile, for card: Card) {
        let question =
            [file.version ?? "", file.worksheet ?? ""]
            + card.allElements.compactMap { $0.image?.source.flatMap(Field.sole) }
        guard table.withLock({ $0?.question != question }) else { return }
        let found = (question, CardFolder(around: file.path), file.table.pictureCells(of: card))
        table.withLock { $0 = found }
    }

    package func path(of source: String) throws(Failure) -> String {
        let beside = table.withLock { $0?.cells.contains(source) == true ? $0?.folder : nil }
        if let path = try? beside?.path(of: source) { return path }
        return try own.path(of: source)
    }
}
