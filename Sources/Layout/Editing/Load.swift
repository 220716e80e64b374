/// Many of a page's own elements in one hand, which has moved them all alike. A move then changes one motion instead of
/// thousands of elements.
public struct Load: Equatable, Sendable {
    /// Fewer are held one by one.
    static let fewest: Int = 20

    /// From where they are committed.
    public var motion: Motion
    /// For each position on the page.
    private var carries: [Bool]

    public init(_ positions: [Int], among count: Int, motion: Motion) {
        self.motion = motion
        carries = Array(repeating: false, count: count)
        for position in positions { carries[position] = true }
    }

    public var positions: [Int] { carries.indices.filter { carries[$0] } }

    public func contains(_ position: Int) -> Bool { position < carries.count && carries[position] }

    public func hasSameElements(as other: Load) -> Bool { carries == other.carries }

    /// For a page that has gained an element behind all the others.
    public mutating func insertPositionAtBack() { carries.insert(false, at: 0) }
}
