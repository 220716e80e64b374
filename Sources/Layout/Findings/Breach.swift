/// A limit that a card is past, or that an edit would take it past.
public enum Breach: Cause {
    case pages, foldedPages, cardSide, elements, groupDepth, crop, elementSize, noSize, offset, rotation, textLength
    case runs, icons, drawingPoints, points, codeLength

    public var description: String {
        switch self {
        case .pages: "A card holds at most 1,000 pages"
        case .foldedPages: "A folded card has at most 4 pages"
        case .cardSide: "A card's sides are between 1 and 30,000 pixels"
        case .elements: "A card holds at most 50,000 elements"
        case .groupDepth: "Groups go at most 32 deep"
        case .crop: "A photo cannot be cropped that far"
        case .elementSize: "An element cannot be made that small or that large"
        case .noSize: "A size must be more than nothing"
        case .offset: "An element cannot go that far from the card"
        case .rotation: "An element cannot be turned that far"
        case .textLength: "A text holds at most 20,000 characters"
        case .runs: "A text holds at most 1,000 runs"
        case .icons: "A card holds at most 1,000 icons"
        case .drawingPoints: "A drawing holds at most 100,000 points"
        case .points: "A card's drawings hold at most 300,000 points"
        case .codeLength: "A code holds at most 7,089 characters"
        }
    }
}
