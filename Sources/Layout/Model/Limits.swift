/// The most that a card may hold. The reader refuses more, and the editor never makes more.
public enum Limits {
    public static let fileBytes: Int = 64_000_000
    public static let elements: Int = 50_000
    public static let pages: Int = 1_000
    public static let groupDepth: Int = 32
    public static let textLength: Int = 20_000
    public static let imagePixels: Int = 300_000_000
    /// In card units.
    public static let cardSide: ClosedRange<Double> = 1...30_000
    public static let length: ClosedRange<Double> = 0.001...1_000_000
    public static let thickness: ClosedRange<Double> = 0...1_000_000
    public static let offset: ClosedRange<Double> = -1_000_000...1_000_000
    public static let dpi: ClosedRange<Double> = 1...10_000
    /// The least share of a picture's side that a crop may keep.
    public static let smallestCrop: Double = 0.0001

    /// A character can carry any number of accents, so the bytes are bounded too.
    public static func isTooLong(_ text: String) -> Bool {
        text.utf8.count > textLength && (text.utf8.count > textLength * 40 || text.count > textLength)
    }

    /// The limit that `card` is past, in words, if there is one.
    public static func breach(in card: Card) -> String? {
        if card.pages.count > pages { return "A card holds at most 1,000 pages" }
        if !cardSide.contains(card.size.width) || !cardSide.contains(card.size.height) {
            return "A card's sides are between 1 and 30,000 pixels"
        }
        var count = 0
        for page in card.pages {
            if let breach = breach(in: page.elements, depth: 0, count: &count) { return breach }
        }
        return nil
    }

    private static func breach(in list: [Element], depth: Int, count: inout Int) -> String? {
        count += list.count
        if count > elements { return "A card holds at most 50,000 elements" }
        for element in list {
            let box = element.transform
            if (element.image?.crop.size.shorterSide ?? 1) < smallestCrop {
                return "A photo cannot be cropped that far"
            }
            if let group = element.group {
                if depth == groupDepth { return "Groups go at most 32 deep" }
                if let breach = breach(in: group.elements, depth: depth + 1, count: &count) { return breach }
            } else if !length.contains(box.size.width) || !length.contains(box.size.height)
                || !length.contains(element.text?.fontSize ?? 1) || !thickness.contains(element.border?.width ?? 0)
                || !thickness.contains(element.shape?.cornerRadius ?? 0)
            {
                return "An element cannot be made that small or that large"
            }
            if !offset.contains(box.offset.x) || !offset.contains(box.offset.y) {
                return "An element cannot go that far from the card"
            }
            if !box.rotation.degrees.isFinite { return "An element cannot be turned that far" }
            if element.text.map({ isTooLong($0.text) || isTooLong($0.prompt ?? "") }) == true {
                return "A text holds at most 20,000 characters"
            }
        }
        return nil
    }
}
