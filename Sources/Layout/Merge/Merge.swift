/// A card and a table, whose rows each give a card. Rows are counted from 0.
public struct Merge: Sendable {
    public private(set) var design: Card
    public let table: Table
    /// Those that are chosen and have a quantity.
    public private(set) var rows: [Int] = []
    /// The pages that differ from row to row.
    public let variedPages: Set<Int>
    /// By the names as the card spells them.
    private let positions: [String: Int]

    /// Throws if the card uses a column that the table lacks, or a chosen row's quantity is none.
    public init(_ design: Card, with table: Table, rows choice: RowChoice? = nil) throws(Failure) {
        var positions: [String: Int] = [:]
        var faults: [Finding] = []
        for column in Set(design.columns).sorted() {
            do { positions[column] = try table.position(of: column) } catch { faults += error.findings }
        }
        guard faults.isEmpty else { throw Failure(faults) }
        self.design = design
        self.table = table
        self.positions = positions
        variedPages = Set(design.pages.indices.filter { !design.pages[$0].columns.isEmpty })

        var total = 0
        for row in try choice?.rows(among: table.rows.count) ?? Array(table.rows.indices) {
            let count = quantity(of: row)
            if count == nil { faults.append(Finding(MergeCause.notAQuantity(quantityCell(row))).about(subject(row))) }
            if count != 0 { rows.append(row) }
            total += count ?? 0
        }
        guard faults.isEmpty else { throw Failure(Array(faults.prefix(100))) }
        guard total > 0 else { throw Failure(MergeCause.noCards) }
        guard total <= Limits.rows else { throw Failure(MergeCause.tooManyCards) }
    }

    public func card(for row: Int) -> Card {
        var card = design
        for number in variedPages { card.pages[number] = design.pages[number].filled(by: filler(for: row)) }
        return card
    }

    public func filler(for row: Int) -> Filler {
        Filler { [positions, cells = table.rows[row]] column in positions[column].map { cells[$0] } ?? "" }
    }

    /// One if the cell is empty, and nil if it holds no quantity.
    public func quantity(of row: Int) -> Int? {
        let cell = quantityCell(row)
        guard !cell.isEmpty else { return 1 }
        // "1.000" is a thousand to some.
        let isWhole = ["", ".0", ",0", ".00", ",00"].contains(cell.drop(while: \.isNumber))
        return Int(cell.prefix(while: \.isNumber)).flatMap { isWhole && $0 <= Limits.quantity ? $0 : nil }
    }

    /// A row as a finding names it.
    public func subject(_ row: Int) -> Finding.Subject {
        .row(row, positions.values.sorted().lazy.map { table.rows[row][$0] }.first { !$0.isEmpty } ?? "")
    }

    /// Of one row alone, for a file of its own.
    public func only(_ row: Int, keepingQuantity: Bool) -> Merge {
        var merge = self
        merge.rows = [row]
        if !keepingQuantity { merge.design.quantity = nil }
        return merge
    }

    private func quantityCell(_ row: Int) -> String {
        design.quantity.flatMap { positions[$0] }.map { table.rows[row][$0] } ?? ""
    }
}
