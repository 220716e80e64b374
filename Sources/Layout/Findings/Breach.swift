/// A limit that a card is past, or that an edit would take it past.
public enum Breach: Cause {
    case pages, foldedPages, cardSide, elements, groupDepth, crop, elementSize, noSize, offset, rotation, textLength
    case runs, icons, drawingPoints, points, codeLength

    public var description: String {
        switch self {
        case .pages: tr("A card holds at most 1,000 pages")
        case .foldedPages: tr("A folded card has at most 4 pages")
        case .cardSide: tr("A card's sides are between 1 and 30,000 pixels")
        case .elements: tr("A card holds at most 50,000 elements")
        case .groupDepth: tr("Groups go at most 32 deep")
        case .crop: tr("A photo cannot be cropped that far")
        case .elementSize: tr("An element cannot be made that small or that large")
        case .noSize: tr("A size must be more than nothing")
        case .offset: tr("An element cannot go that far from the card")
        case .rotation: tr("An element cannot be turned that far")
        case .textLength: tr("A text holds at most 20,000 characters")
        case .runs: tr("A text holds at most 1,000 runs")
        case .icons: tr("A card holds at most 1,000 icons")
        case .drawingPoints: tr("A drawing holds at most 100,000 points")
        case .points: tr("A card's drawings hold at most 300,000 points")
        case .codeLength: tr("A code holds at most 7,089 characters")
        }
    }
}
