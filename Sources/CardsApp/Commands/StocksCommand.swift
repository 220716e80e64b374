import Layout
import Storage

/// `cards stocks`.
nonisolated enum StocksCommand {
    static func run(_ arguments: Arguments) throws {
        let words = arguments.operands.joined(separator: " ")
        let found = Stocks.search(words)
        guard !found.isEmpty else { throw Stocks.lack ?? Failure(FileCause.noSuchStock(words)) }
        print(
            found.map { [$0.id, $0.summary, $0.measures(in: .millimetres)].joined(separator: "\t") }.joined(
                separator: "\n"))
    }
}
