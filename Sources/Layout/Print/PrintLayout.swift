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

    /// How cards lie on plain sheets. Whatever is nil is chosen to suit them.
    public struct Spacing: Equatable, Sendable {
        /// Room for the marks and for the rim that printers cannot reach.
        public static let usualMargin: Double = 7 * 72 / 25.4

        public var margin: Double?
        public var gap: Double?
        /// A sheet has crop marks unless this is false, and a card by itself only if it is true.
        public var hasMarks: Bool?

        public init() {}
    }

    /// Counted from 0; nil for every page.
    public var page: Int?
    public var bleed: Double = 0
    /// Nil to make each side as large as its card.
    public var sheet: Size?
    public var spacing: Spacing = Spacing()
    /// Pre-cut sheets, which are then the `sheet` too.
    public var stock: Stock? {
        didSet { sheet = stock?.paper ?? sheet }
    }
    /// The first free place on the first of them, from 0.
    public var start: Int = 0
    /// How far everything is moved to the right and down, to make up for a printer's drift.
    public var frontNudge: Point = .zero
    public var backNudge: Point = .zero
    /// The rim of the sheet that the printer cannot reach: a sixth of an inch on most.
    public var unprintable: Double = 12
    /// Of each card. Nil for one, or for as many as fill the sheet if there is only one card and no table.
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
        try impose(runs: cards.enumerated().map { PrintRun($1, number: $0) })
    }

    public func impose(runs: [PrintRun]) throws(Failure) -> Imposition {
        if let sheet, covering != nil { return try cover(sheet, with: runs.map(\.design)) }
        let hasTable = runs.contains { $0.variedPages != nil }
        var cutouts: [Cutout] = []
        var notes: [PaperCause] = []
        for run in runs {
            var own = try self.cutouts(of: run.design, number: run.commonNumber, notes: &notes)
            let count = cutouts.count + own.count * run.numbers.count * min(copies ?? 1, 1_000_000)
            if hasTable, count > Limits.rows { throw Failure(MergeCause.tooManyCards) }
            if !hasTable, count > PrintLayout.mostCutouts { throw Failure(PaperCause.tooManyCards) }
            for number in run.numbers {
                for position in own.indices { own[position].variant = run.variedPages.map { (number, $0) } }
                cutouts += repeatElement(own, count: copies ?? 1).joined()
            }
        }
        guard !cutouts.isEmpty else { return Imposition(sides: []) }
        var result = try lay(cutouts, filling: copies == nil && cutouts.count == 1 && !hasTable)
        for number in result.sides.indices {
            let nudge = result.isTwoSided && number % 2 == 1 ? backNudge : frontNudge
            if nudge != .zero { result.sides[number].move(by: nudge) }
        }
        result.notes = notes + unreachable(in: result)
        guard let pass else { return result }
        guard result.isTwoSided || pass == .fronts else { throw Failure(PaperCause.nothingOnTheBack) }
        if result.isTwoSided {
            result.sides = stride(from: pass == .fronts ? 0 : 1, to: result.sides.count, by: 2).map { result.sides[$0] }
        }
        result.isTwoSided = false
        return result
    }

    private func lay(_ cutouts: [Cutout], filling: Bool) throws(Failure) -> Imposition {
        if let stock {
            return try StockPacker(stock: stock, start: start, bleed: bleed).pack(cutouts, filling: filling)
        }
        guard let sheet else { return try loose(cutouts) }
        return try SheetPacker(paper: sheet, bleed: bleed, options: spacing).pack(cutouts, filling: filling)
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

    /// One page of `card` covering `paper`, twice side by side if it is a strip. The back of a sheet is turned the other way.
    public static func side(_ card: Card, number: Int = 0, page: Int, covering paper: Size, isBack: Bool = false)
        -> Imposition.Side
    {
        let isTurned = (card.size.width - card.size.height) * (paper.width - paper.height) < 0
        let slimness = { (size: Size) in size.longerSide / size.shorterSide }
        let count = slimness(card.size) > 1.7 * slimness(paper) ? 2 : 1
        let across: Axis = paper.width < paper.height ? .horizontal : .vertical
        let part = across.size(across.of(paper) / Double(count), across: across.across.of(paper))
        let upright = isTurned ? part.transposed : part
        let face = Imposition.Face(
            card: number, page: page, region: Rect(center: .zero, size: upright.fitted(in: card.size)))
        let placements = (0..<count).map { position in
            let center = Rect(size: part).center + across.point(across.of(part) * Double(position))
            let box = Transform(size: upright, rotation: isTurned ? .right * (isBack ? -1 : 1) : .zero, offset: center)
            return Imposition.Placement(face: face, box: box)
        }
        return Imposition.Side(size: paper, placements: placements)
    }

    private func unreachable(in imposition: Imposition) -> [PaperCause] {
        guard let sheet else { return [] }
        let gaps = imposition.sides.lazy.compactMap(\.cuts?.trim).map { trim in
            min(trim.minX, trim.minY, sheet.width - trim.maxX, sheet.height - trim.maxY)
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
        let (first, second, back) = fold.panels(among: pages.count)
        func unfolded(scale: Double) -> Cutout {
            let sides: (front: [[Int?]], back: [[Int?]]) =
                switch fold {
                case .half: ([[back, 0]], [[first, second]])
                case .quarter: ([[second, first], [back, 0]], [])
                case .top: ([[back], [0]], [[second], [first]])
                }
            return Cutout(card, number: number, front: sides.front, back: sides.back, bleed: bleed, scale: scale)
        }
        let whole = unfolded(scale: 1)
        guard stock == nil, let sheet,
            let scale = SheetPacker(paper: sheet, bleed: bleed, options: spacing).shrinking(toFit: whole.size)
        else { return [whole] }
        notes.append(.shrunk(scale: scale))
        return [unfolded(scale: scale)]
    }

    /// Each face of each cutout on a side of its own size.
    private func loose(_ cutouts: [Cutout]) throws(Failure) -> Imposition {
        var sides: [Imposition.Side] = []
        for cutout in cutouts {
            let paper = Rect(size: Rect(size: cutout.size).expanded(by: bleed).size)
            guard spacing.hasMarks != true else {
                let marked = SheetPacker(paper: paper.expanded(by: Spacing.usualMargin).size, bleed: bleed)
                sides += try marked.pack([cutout], filling: false).sides
                continue
            }
            let cuts = Imposition.Cuts(trim: paper.expanded(by: -bleed), bleed: bleed)
            let faces = [false, true].map { cutout.placements(isBack: $0, at: paper.center) }
            sides += faces.filter { !$0.isEmpty }.map { Imposition.Side(size: paper.size, placements: $0, cuts: cuts) }
        }
        return Imposition(sides: sides, isTwoSided: cutouts.allSatisfy { !$0.back.isEmpty })
    }
}

extension Card.Fold {
    /// Which of `count` pages are the two inside, in reading order, and the back.
    package func panels(among count: Int) -> (first: Int?, second: Int?, back: Int?) {
        switch (self, count) {
        case (.top, ...2): (nil, nil, 1)
        case (.top, 3): (nil, 1, 2)
        case (_, 2): (nil, 1, nil)
        default: (1, 2, 3)
        }
    }
}
