/// Why a card and a table do not go together.
public enum MergeCause: Cause, Equatable {
    case noColumn(String, nearest: String?)
    case repeatedColumn(String)
    /// Counted from 1.
    case noRow(Int, count: Int)
    case notAQuantity(String)
    case noCards, tooManyCards

    public var description: String {
        switch self {
        case .noColumn(let name, nil): tr("the table has no column \(name.quoted)")
        case .noColumn(let name, let nearest?):
            tr("the table has no column \(name.quoted); the nearest is \(nearest.quoted)")
        case .repeatedColumn(let name): tr("the table has more than one column \(name.quoted)")
        case .noRow(let row, let count): tr("there is no row \(row); the table has \(count)")
        case .notAQuantity(let cell): tr("\(cell.quoted) is not a quantity from 0 to 10,000")
        case .noCards: tr("no row gives a card")
        case .tooManyCards: tr("that is over the limit of 250,000 cards from one table")
        }
    }
}

extension String {
    /// In quotes, on one line, and cut if it is long.
    package var quoted: String {
        let start = prefix(40).split(whereSeparator: \.isNewline).joined(separator: " ")
        return "\"\(start)\(dropFirst(40).isEmpty ? "" : "…")\""
    }
}
