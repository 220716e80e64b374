import Layout
import Rendering
import Storage

/// A card to export, with its pictures and any table.
package struct ExportSource: Sendable {
    /// What messages call it.
    package let name: String
    package let card: Card
    package let pictures: PictureStore
    /// From reading its file and its table.
    package let findings: [Finding]
    package var merge: Merge?
    /// The file that the rows were read from.
    package private(set) var tablePath: String?

    package init(name: String, card: Card, pictures: PictureStore, findings: [Finding] = []) {
        self.name = name
        self.card = card
        self.pictures = pictures
        self.findings = findings
    }

    /// A card for each chosen row of `table`.
    package init(
        name: String, card: Card, in folder: CardFolder, table: TableFile, rows: RowChoice?, pixels: PixelCache,
        findings: [Finding] = []
    ) throws(Failure) {
        let merge = try Merge(card, with: table.table, rows: rows)
        let media = MergeMedia(folder)
        media.follow(table, for: card)
        self.init(
            name: name, card: card, pictures: PictureStore(media, pixels: pixels), findings: findings + table.notes)
        self.merge = merge
        tablePath = table.path
    }

    /// Every picture that it or one of its rows shows.
    var shownSources: Set<String> {
        guard let merge, card.sources.contains(where: { !Field.all(in: $0).isEmpty }) else { return card.sources }
        return merge.rows.reduce(into: []) { $0.formUnion(merge.card(for: $1).sources) }
    }
}
