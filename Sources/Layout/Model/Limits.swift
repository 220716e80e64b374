/// The most that a card may hold. The reader refuses more, and the editor never makes more.
public enum Limits {
    public static let fileBytes: Int = 64_000_000
    public static let elements: Int = 50_000
    public static let pages: Int = 1_000
    public static let groupDepth: Int = 32
    public static let textLength: Int = 20_000
    public static let runs: Int = 1_000
    public static let icons: Int = 1_000
    public static let gradientColors: Int = 32
    public static let drawingPoints: Int = 100_000
    /// Over all the drawings of a card.
    public static let points: Int = 300_000
    /// In bytes. No kind of code holds more.
    public static let codeLength: Int = 7_089
    /// Of a table, and the cards that come of one.
    public static let rows: Int = 250_000
    public static let quantity: Int = 10_000
    public static let imagePixels: Int = 300_000_000
    /// In card units.
    public static let cardSide: ClosedRange<Double> = 1...30_000
    public static let length: ClosedRange<Double> = 0.001...1_000_000
    public static let thickness: ClosedRange<Double> = 0...1_000_000
    public static let offset: ClosedRange<Double> = -1_000_000...1_000_000
    public static let inkOffset: ClosedRange<Double> = -250_000...250_000
    public static let inkWidth: ClosedRange<Double> = 0.001...100_000
    /// In ems.
    public static let letterSpacing: ClosedRange<Double> = -0.5...10
    public static let lineSpacing: ClosedRange<Double> = 0.1...10
    public static let runScale: ClosedRange<Double> = 0.1...10
    public static let weight: ClosedRange<Int> = 100...900
    public static let dpi: ClosedRange<Double> = 1...10_000
    /// The least share of a picture's side that a crop may keep.
    public static let smallestCrop: Double = 0.0001

    /// A character can carry any number of accents, so the bytes are bounded too.
    public static func isTooLong(_ text: String) -> Bool {
        text.utf8.count > textLength && (text.utf8.count > textLength * 40 || text.count > textLength)
    }

    /// The limit that `card` is past, if there is one.
    public static func breach(in card: Card) -> Breach? {
        if card.pages.count > pages { return .pages }
        if !cardSide.contains(card.size.width) || !cardSide.contains(card.size.height) { return .cardSide }
        if card.icons.count > icons { return .icons }
        var count = (elements: 0, points: 0)
        for page in card.pages {
            if let breach = breach(in: page.elements, depth: 0, count: &count) { return breach }
        }
        return nil
    }

    private static func breach(in list: [Element], depth: Int, count: inout (elements: Int, points: Int)) -> Breach? {
        count.elements += list.count
        if count.elements > elements { return .elements }
        for element in list {
            let box = element.transform
            if let group = element.group {
                if depth == groupDepth { return .groupDepth }
                if let breach = breach(in: group.elements, depth: depth + 1, count: &count) { return breach }
            } else if !length.contains(box.size.width) || !length.contains(box.size.height) {
                return .elementSize
            }
            if !offset.contains(box.offset.x) || !offset.contains(box.offset.y) { return .offset }
            if !box.rotation.degrees.isFinite { return .rotation }
            if let breach = element.body.breach { return breach }
            count.points += element.drawing?.pointCount ?? 0
            if count.points > points { return .points }
        }
        return nil
    }
}
