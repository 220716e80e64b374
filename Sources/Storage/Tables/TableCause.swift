import Layout

/// Why a table cannot be read, or what the user should know of how it was.
package enum TableCause: Cause, Equatable {
    case notATable, noRows, damagedWorkbook
    case tooManyRows, tooManyColumns, tooManyCells, cellTooLong, tookTooLong
    /// Around these words.
    case strayQuote(near: String)
    case tooManyCellsInRow
    case noWorksheet(String, among: [String])
    case hiddenRows(Int)
    case otherWorksheets(read: String, others: [String])
    /// The number of the last row.
    case totalsRow(Int)
    /// With a word that shows what came of it.
    case guessedEncoding(String, sample: String)
    case originalGone(String)
    case noTable

    package var description: String {
        switch self {
        case .notATable: tr("this is not a table; save it as XLSX, XLS, ODS or CSV")
        case .noRows: tr("the table has no rows under its header")
        case .damagedWorkbook: tr("the workbook cannot be read; it may be damaged or have a password")
        case .tooManyRows: tr("the table is over the limit of 250,000 rows")
        case .tooManyColumns: tr("the table is over the limit of 1,000 columns")
        case .tooManyCells: tr("the table is over the limit of 10,000,000 cells")
        case .cellTooLong: tr("a cell is over the limit of 200,000 bytes; is a quote left open?")
        case .tookTooLong: tr("the workbook takes over five minutes to read; save it as CSV")
        case .strayQuote(let words): tr("a quote is left open near \(words.quoted)")
        case .tooManyCellsInRow:
            tr("it has more cells than the header; put quotes around a cell that holds the separator")
        case .noWorksheet(let name, []): tr("there is no worksheet \(name.quoted): the file is a single table")
        case .noWorksheet(let name, let names):
            tr("there is no worksheet \(name.quoted), only \(names.map(\.quoted).joined(separator: ", "))")
        case .otherWorksheets(let name, let others):
            tr("the worksheet \(name.quoted) is read, and not \(others.map(\.quoted).joined(separator: ", "))")
        case .totalsRow(let row):
            tr("row \(row) looks like a total, and gives a card too unless the rows are 1-\(row - 1)")
        case .hiddenRows(1): tr("one hidden row is skipped")
        case .hiddenRows(let count): tr("\(count) hidden rows are skipped")
        case .guessedEncoding(let name, let sample):
            tr("the file is not UTF-8 and is read as \(name); if \(sample.quoted) is wrong, save it as CSV UTF-8")
        case .originalGone(let path): tr("\(path) is gone, so the copy from when it was last seen is used")
        case .noTable: tr("the card has no table; give one with --data")
        }
    }
}
