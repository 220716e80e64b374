/// Cards of one size and one set of pages, by the numbers that an imposition's faces give them.
public struct PrintRun: Sendable {
    let design: Card
    /// That of the pages which they all have in common.
    let commonNumber: Int
    /// In the order of printing, each as often as it is wanted.
    let numbers: [Int]
    /// Nil unless they come of a table.
    let variedPages: Set<Int>?

    public init(_ card: Card, number: Int) {
        design = card
        commonNumber = number
        numbers = [number]
        variedPages = nil
    }

    public init(_ merge: Merge, numbers: [Int], commonNumber: Int) {
        design = merge.design
        self.commonNumber = commonNumber
        self.numbers = numbers
        variedPages = merge.variedPages
    }
}
