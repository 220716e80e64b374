/// How cards are to go onto paper. Lengths are in printer's points.
public struct PrintLayout: Equatable, Sendable {
    /// For a printer that prints one side at a time.
    public enum Pass: String, CaseIterable, Sendable {
        case fronts, backs
    }

    public enum Covering: Sendable {
        case oneSided
        /// If a card has a back for each front.
        case twoSided
    }

    /// Counted from 0; nil for every page.
    public var page: Int?
    public var bleed: Double = 0
    /// Nil to make each side as large as its card.
    public var sheet: Size?
    /// The rim of the sheet that the printer cannot reach: a sixth of an inch on most.
    public var unprintable: Double = 12
    /// Of each card. Nil for one, or for as many as fill the sheet if there is only one card.
    public var copies: Int?
    /// Folds the cards this way, whatever they say themselves.
    public var fold: Card.Fold?
    /// Whether a card that says that it is folded is laid out so; otherwise its pages come one by one.
    public var unfolds: Bool = true
    public var pass: Pass?
    /// Set to have each page turned and enlarged to cover a sheet, as a borderless photo printer wants it.
    public var covering: Covering?

    private static let mostCutouts: Int = 20_000

    public init() {}

    public mutating func use(_ paper: PaperTray.Sheet) {
        sheet = paper.size
        unprintable = paper.margin
    }

    /// The numbers of the pages of `card` that are printed.
    public func pages(of card: Card) throws(Failure) -> [Int] {
        guard let page else { return Array(card.pages.indices) }
        guard page < card.pages.count else {
            throw Failure(PaperCause.noSuchPage(page, count: card.pages.count))
        }
        return [page]
    }

    public func impose(_ cards: [Card]) throws(Failure) -> Imposition {
        if let sheet, covering != nil { return try cover(sheet, with: cards) }
        var cutouts: [Cutout] = []
        var notes: [PaperCause] = []
        for (number, card) in cards.enumerated() {
            let own = try self.cutouts(of: card, number: number, notes: &notes)
            guard cutouts.count + own.count * min(copies ?? 1, 1_000_000) <= PrintLayout.mostCutouts else {
                throw Failure(PaperCause.tooManyCards)
            }
            cutouts += repeatElement(own, count: copies ?? 1).joined()
        }
        guard !cutouts.isEmpty else { return Imposition(sides: []) }
        var result =
            try sheet.map { sheet throws(Failure) in
                try SheetPacker(paper: sheet, bleed: bleed).pack(cutouts, filling: copies == nil && cutouts.count == 1)
            } ?? loose(cutouts)
        result.notes = notes + unreachable(in: result)
        guard let pass else { return result }
        guard result.isTwoSided || pass == .fronts else { throw Failure(PaperCause.nothingOnTheBack) }
        if result.isTwoSided {
            result.sides = stride(from: pass == .fronts ? 0 : 1, to: result.sides.count, by: 2).map { result.sides[$0] }
        }
        result.isTwoSided = false
        return result
    }

    private func cover(_ sheet: Size, with cards: [Card]) throws(Failure) -> Imposition {
        let pages = try cards.map(pages)
        let isTwoSided = covering == .twoSided && pages.allSatisfy { $0.count.isMultiple(of: 2) }
        let sides = cards.indices.flatMap { number in
            let one = pages[number].map { page in
                PrintLayout.side(
                    cards[number], number: number, page: page, covering: sheet, isBack: isTwoSided && page % 2 == 1)
            }
            return repeatElement(one, count: copies ?? 1).joined()
        }
        return Imposition(sides: sides, isTwoSided: isTwoSided)
    }

    /// One page of `card` covering `paper`. The back of a sheet is turned the other way.
    public static func side(_ card: Card, number: Int = 0, page: Int, covering paper: Size, isBack: Bool = false)
        -> Imposition.Side
    {
        let isTurned = (card.size.width - card.size.height) * (paper.width - paper.height) < 0
        let region = Rect(center: .zero, size: (isTurned ? paper.transposed : paper).fitted(in: card.size))
        let box = Transform(
            size: isTurned ? paper.transposed : paper, rotation: isTurned ? .right * (isBack ? -1 : 1) : .zero,
            offset: Rect(size: paper).center)
        return Imposition.Side(
            size: paper,
            placements: [
                Imposition.Placement(face: Imposition.Face(card: number, page: page, region: region), box: box)
            ])
    }

    private func unreachable(in imposition: Imposition) -> [PaperCause] {
        guard let sheet else { return [] }
        let gaps = imposition.sides.lazy.flatMap(\.placements).map { placement in
            let box = placement.box.bounds
            return min(box.minX, box.minY, sheet.width - box.maxX, sheet.height - box.maxY) + bleed
        }
        guard let gap = gaps.min(), gap < unprintable - 0.5 else { return [] }
        return [.nearTheEdge(gap: gap, unprintable: unprintable)]
    }

    private func cutouts(of card: Card, number: Int, notes: inout [PaperCause]) throws(Failure) -> [Cutout] {
        let pages = try pages(of: card)
        guard page == nil, let fold = fold ?? (unfolds ? card.fold : nil) else {
            return stride(from: 0, to: pages.count, by: 2).map { first in
                Cutout(
                    card, number: number, front: [[pages[first]]], back: pages.count > 1 ? [[pages[first] + 1]] : [],
                    bleed: bleed)
            }
        }
        guard pages.count <= 4 else {
            throw Failure(PaperCause.tooManyPagesToFold(pages.count))
        }
        let (left, right, back): (Int?, Int?, Int?) = pages.count == 2 ? (nil, 1, nil) : (1, 2, 3)
        func unfolded(scale: Double) -> Cutout {
            fold == .half
                ? Cutout(card, number: number, front: [[back, 0]], back: [[left, right]], bleed: bleed, scale: scale)
                : Cutout(card, number: number, front: [[right, left], [back, 0]], bleed: bleed, scale: scale)
        }
        let whole = unfolded(scale: 1)
        guard let scale = sheet.flatMap({ SheetPacker(paper: $0, bleed: bleed).shrinking(toFit: whole.size) }) else {
            return [whole]
        }
        notes.append(.shrunk(scale: scale))
        return [unfolded(scale: scale)]
    }

    /// Each face of each cutout on a side of its own size.
    private func loose(_ cutouts: [Cutout]) -> Imposition {
        let sides = cutouts.flatMap { cutout in
            let paper = Rect(size: Rect(size: cutout.size).expanded(by: bleed).size)
            return [cutout.front, cutout.back].filter { !$0.isEmpty }.map {
                Imposition.Side(
                    size: paper.size, placements: $0.moved(by: Motion(shift: paper.center)),
                    cuts: Imposition.Cuts(around: paper, bleed: bleed))
            }
        }
        return Imposition(sides: sides, isTwoSided: cutouts.allSatisfy { !$0.back.isEmpty })
    }
}
