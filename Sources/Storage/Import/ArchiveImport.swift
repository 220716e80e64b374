import Layout

extension Library {
    /// Adds the card in the archive at `path`, with its table and the pictures that the rows name.
    package func add(archiveAt path: String) throws -> CardFile {
        let file = try CardFile(path)
        var card = file.card
        card.title = file.name
        guard let data = card.data.take() else { return try add(card, picturesFrom: file.folder) }
        let table = try AttachedTable(data, in: file.folder).read(worksheet: card.worksheet, naming: card.columns)
        let quantity = card.quantity.take()
        let merge = try Merge(card, with: table.table)
        let media = MergeMedia(file.folder)
        media.follow(table, for: card)
        let gathered = try merge.gathered(keepsAll: true) { source in
            // One that is missing stays so, and does not find a picture of the user's by its name.
            try (try? media.path(of: source)).map(folder.add) ?? "missing/" + SafeFile.name(of: source)
        }
        card = try folder.adopt(gathered.card, from: file.folder)
        card.quantity = quantity
        card.data = try AttachedTable.add(gathered.table.csv, to: folder)
        return try add(card)
    }
}
