/// Rows of text under named columns.
public struct Table: Equatable, Sendable {
    /// A header is looked for among this many rows.
    package static let headRows: Int = 50

    /// Some may be empty.
    public let columns: [String]
    /// Each has a cell for every column.
    public let rows: [[String]]

    /// Short rows are filled up, and long ones cut.
    public init(columns: [String], rows: [[String]]) {
        self.columns = columns
        self.rows = rows.map { row in
            let missing = repeatElement("", count: max(0, columns.count - row.count))
            return row.count == columns.count ? row : Array(row[..<min(row.count, columns.count)]) + missing
        }
    }

    /// Those that a field can name.
    public var namedColumns: [String] { columns.filter { Field.sole(in: Field.text(for: $0)) != nil } }

    /// Case and spaces do not matter.
    public func position(of column: String) throws(Failure) -> Int {
        let matches = columns.indices.filter { Table.key(columns[$0]) == Table.key(column) }
        guard matches.count < 2 else { throw Failure(MergeCause.repeatedColumn(column)) }
        guard let position = matches.first else {
            let nearest = Spelling.ranked(namedColumns, against: column).first?.word
            throw Failure(MergeCause.noColumn(column, nearest: nearest))
        }
        return position
    }

    /// For showing a row while a card is being made: a field that names no column stays as it is.
    public func filler(for row: Int) -> Filler {
        Filler { column in (try? position(of: column)).map { rows[row][$0] } ?? Field.text(for: column) }
    }

    /// The cells that name a picture of `card` all by themselves, and so may name one in the table's folder.
    public func pictureCells(of card: Card) -> Set<String> {
        let columns = card.allElements.compactMap { $0.image?.source.flatMap(Field.sole) }
        return Set(Set(columns.compactMap { try? position(of: $0) }).flatMap { column in rows.map { $0[column] } })
    }

    /// The row that puts most letters into any one text of `elements`.
    public func longestRow(in elements: [Element]) -> Int? {
        let texts = elements.flattened.compactMap(\.text).map { text in
            Field.all(in: text.text).compactMap { try? position(of: $0.column) }
        }
        let lengths = rows.map { cells in texts.map { $0.reduce(0) { $0 + cells[$1].count } }.max() ?? 0 }
        return lengths.max().flatMap { $0 > 0 ? lengths.firstIndex(of: $0) : nil }
    }

    /// Which of the first `rows` is the header: the one that names most of the `wanted` columns, or else the first that
    /// is more than a title.
    package static func header(among rows: [[String]], naming wanted: [String]) -> (row: Int, named: Int) {
        let wanted = Set(wanted.map(key))
        let head = rows.prefix(headRows)
        let named = head.map { wanted.intersection($0.map(key)).count }
        if let most = named.max(), most > 0 { return (named.firstIndex(of: most) ?? 0, most) }
        let widths = head.map { $0.count { !$0.isEmpty } }
        let widest = widths.max() ?? 0
        return (widths.firstIndex { $0 * 2 > widest } ?? 0, 0)
    }

    static func key(_ column: String) -> String {
        column.prefix(1000).lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
}
