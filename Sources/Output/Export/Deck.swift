import Layout

/// The cards of one document, by number. That of a row is made only when it is asked for.
package struct Deck: Sendable {
    let sources: [ExportSource]
    /// The number of each source's first card, and then the count of all.
    private let starts: [Int]

    package init(_ sources: [ExportSource]) {
        self.sources = sources
        starts = sources.reduce(into: [0]) { $0.append($0[$0.count - 1] + ($1.merge?.rows.count ?? 1)) }
    }

    var count: Int { starts[sources.count] }

    func numbers(ofSource position: Int) -> Range<Int> { starts[position]..<starts[position + 1] }

    func position(ofSourceOf number: Int) -> Int {
        var range = sources.indices
        while range.count > 1 {
            let middle = range.lowerBound + range.count / 2
            range = starts[middle] <= number ? middle..<range.upperBound : range.lowerBound..<middle
        }
        return range.lowerBound
    }

    func source(of number: Int) -> ExportSource { sources[position(ofSourceOf: number)] }

    func card(_ number: Int) -> Card {
        let position = position(ofSourceOf: number)
        return sources[position].merge.map { $0.card(for: $0.rows[number - starts[position]]) }
            ?? sources[position].card
    }

    func runs(without unwanted: Set<Int> = []) -> [PrintRun] {
        sources.enumerated().compactMap { position, source in
            let start = starts[position]
            let wanted = numbers(ofSource: position).filter { !unwanted.contains($0) }
            guard !wanted.isEmpty else { return nil }
            guard let merge = source.merge else { return PrintRun(source.card, number: start) }
            let repeated = wanted.flatMap { repeatElement($0, count: merge.quantity(of: merge.rows[$0 - start]) ?? 1) }
            return PrintRun(merge, numbers: repeated, commonNumber: start)
        }
    }
}
