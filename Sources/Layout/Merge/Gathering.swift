extension Merge {
    /// The card and its chosen rows, made to stand by themselves: each picture that a row shows is named in a column,
    /// by the source that `copy` gives it. Columns that the card does not use are dropped, unless it `keepsAll`.
    public func gathered(keepsAll: Bool, copy: (String) throws -> String) throws -> (card: Card, table: Table) {
        let patterns = design.allElements.compactMap(\.image?.source).filter { !Field.all(in: $0).isEmpty }
        let positions = { (columns: [String]) in try Set(columns.map(table.position)) }
        let used = try positions(design.mapElements { $0.image?.source = nil }.columns)
        let spare = keepsAll ? try Set(table.columns.indices).subtracting(positions(design.columns)) : []
        let kept = used.union(spare).sorted()

        var columns = kept.map { table.columns[$0] }
        var cells = rows.map { row in kept.map { table.rows[row][$0] } }
        var renamed: [String: String] = [:]
        let shown = patterns.isEmpty ? [] : rows.map { self.card(for: $0).pages.flatMap(\.elements).sources }
        for pattern in Set(patterns).sorted() {
            let stem = Field.sole(in: pattern) ?? "Picture"
            let names = (1...).lazy.map { $0 == 1 ? stem : "\(stem) \($0)" }
            let name = names.first { name in !columns.contains { Table.key($0) == Table.key(name) } } ?? stem
            columns.append(name)
            renamed[pattern] = Field.text(for: name)
            for (number, row) in rows.enumerated() {
                let source = filler(for: row).source(pattern).flatMap { shown[number].contains($0) ? $0 : nil }
                cells[number].append(try source.map(copy) ?? "")
            }
        }
        var card = design.replacingSources(by: renamed)
        card.worksheet = nil
        // A row with nothing in it would be read as no row.
        guard cells.contains(where: { $0.allSatisfy(\.isEmpty) }) else {
            return (card, Table(columns: columns, rows: cells))
        }
        return (card, Table(columns: columns + ["#"], rows: cells.enumerated().map { $1 + ["\($0 + 1)"] }))
    }
}
