import Layout
import Rendering
import Storage

/// What a command says of a card's table. Whatever is nil is as the card has it.
package struct TableChoice: Sendable {
    package var path: String?
    package var worksheet: String?
    package var rows: RowChoice?
    package var quantity: String?

    package init() {}

    /// Nil if there is no table.
    func merged(_ file: CardFile, pixels: PixelCache) throws(Failure) -> ExportSource? {
        var card = file.card
        card.quantity = quantity ?? card.quantity
        let table: TableFile
        if let path {
            table = try TableFile(path, worksheet: worksheet, naming: card.columns)
        } else if let data = card.data {
            table = try AttachedTable(data, in: file.folder).read(
                worksheet: worksheet ?? card.worksheet, naming: card.columns)
        } else {
            guard worksheet == nil, rows == nil, quantity == nil else { throw Failure(TableCause.noTable) }
            return nil
        }
        return try ExportSource(
            name: file.path, card: card, in: file.folder, table: table, rows: rows, pixels: pixels,
            findings: file.findings)
    }
}
