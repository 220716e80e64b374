/// Why cards cannot go onto paper as they are. Lengths are in printer's points.
public enum PaperCause: Cause, Equatable {
    /// The page is counted from 0.
    case noSuchPage(Int, count: Int)
    case tooManyCards
    case nothingOnTheBack
    case tooManyPagesToFold(Int)
    case doesNotFit(Size, paper: Size)
    case notTheLabelsSize(Size, label: Size, stock: String)
    /// Counted from 0.
    case noSuchLabel(Int, count: Int)
    case oddGrid
    case gridOffPaper(paper: Size)
    case shrunk(scale: Double)
    case nearTheEdge(gap: Double, unprintable: Double)

    public var description: String {
        let millimetres = { (points: Double) in (max(0, points) / 72 * 25.4).shown(decimals: 1) }
        let sides = LengthUnit.millimetres.words
        return switch self {
        case .noSuchPage(let page, let count): tr("there is no page \(page + 1); the card has \(count)")
        case .tooManyCards: tr("that is over the limit of 20,000 cards in one document")
        case .nothingOnTheBack: tr("there is nothing on the back")
        case .tooManyPagesToFold(let count): tr("a folded card has at most 4 pages, and this one has \(count)")
        case .doesNotFit(let card, let paper):
            tr("a card of \(card.inMillimetres) does not fit on paper of \(paper.inMillimetres)")
        case .notTheLabelsSize(let card, let label, let stock):
            tr("the card is \(sides(card)), and those of \(stock) are \(sides(label))")
        case .noSuchLabel(let place, let count): tr("there is no place \(place + 1); a sheet has \(count)")
        case .oddGrid: tr("a sheet has 1 to 1,000 labels, of at least 1.5 mm")
        case .gridOffPaper(let paper): tr("the labels do not all lie on paper of \(sides(paper))")
        case .shrunk(let scale): tr("the folded card is too big for the paper, so it is shrunk to \(Int(scale * 100))%")
        case .nearTheEdge(let gap, let unprintable):
            tr(
                """
                the card comes within \(millimetres(gap)) mm of the paper's edge, \
                and a printer that is not borderless leaves about \(millimetres(unprintable)) mm blank
                """)
        }
    }
}
