/// Some of a table's rows, counted from 1 under its header.
public struct RowChoice: Hashable, Sendable {
    /// An open one has no last.
    private let spans: [ClosedRange<Int>]

    /// Reads such as `1-20,25` or `21-`.
    public init?(_ text: String) {
        var spans: [ClosedRange<Int>] = []
        for part in text.replacing("–", with: "-").split(separator: ",") {
            let ends = part.split(separator: "-", omittingEmptySubsequences: false).map { $0.split(separator: " ") }
            let numbers = ends.map { $0.isEmpty ? .max : Int($0.joined(separator: " ")) ?? 0 }
            guard let last = numbers.last, numbers.count <= 2, (1..<Int.max).contains(numbers[0]), numbers[0] <= last
            else { return nil }
            spans.append(numbers[0]...last)
        }
        guard !spans.isEmpty else { return nil }
        self.spans = spans
    }

    /// Counted from 0, in the order given, and each once.
    func rows(among count: Int) throws(Failure) -> [Int] {
        let named = spans.flatMap { [$0.lowerBound, $0.upperBound] }.filter { $0 < .max }
        if let beyond = named.first(where: { $0 > count }) { throw Failure(MergeCause.noRow(beyond, count: count)) }
        var seen: Set<Int> = []
        return spans.flatMap { ($0.lowerBound - 1..<min($0.upperBound, count)).filter { seen.insert($0).inserted } }
    }
}
