/// Cards laid out on paper. Its lengths are in printer's points, 72 an inch, from a side's top left.
public struct Imposition: Equatable, Sendable {
    /// A page of a card, with as much bleed as it is printed with.
    public struct Face: Hashable, Sendable {
        public let card: Int
        public let page: Int
        /// In the card's own space.
        public let region: Rect
    }

    public struct Placement: Equatable, Sendable {
        public let face: Face
        /// Where the face's region lies.
        public let box: Transform

        public init(face: Face, box: Transform) {
            self.face = face
            self.box = box
        }
    }

    /// A line in the margin that shows where to cut or fold.
    public struct Mark: Hashable, Sendable {
        public let from: Point
        public let to: Point
        public let isFold: Bool
    }

    /// Around all the cards on a side, as they are cut and as they are printed.
    public struct Cuts: Equatable, Sendable {
        public let trim: Rect
        public let bleed: Rect

        /// Nil without bleed.
        init?(around printed: Rect, bleed width: Double) {
            guard width > 0 else { return nil }
            trim = printed.expanded(by: -width)
            bleed = printed
        }
    }

    /// One side of one sheet.
    public struct Side: Equatable, Sendable {
        public let size: Size
        public var placements: [Placement]
        public var marks: [Mark]
        public let cuts: Cuts?

        public init(size: Size, placements: [Placement], marks: [Mark] = [], cuts: Cuts? = nil) {
            self.size = size
            self.placements = placements
            self.marks = marks
            self.cuts = cuts
        }
    }

    public var sides: [Side]
    /// Whether the sides are fronts and backs by turns, to be flipped like the pages of a book.
    public var isTwoSided: Bool = false
    /// How many cards the first sheet holds.
    public var cardsPerSheet: Int = 1
    /// What had to be changed to make the cards fit, and what a printer may not reach.
    public var notes: [PaperCause] = []
}

/// What is cut out of the paper: a flat card, or an unfolded one. Its faces lie about its centre.
struct Cutout {
    private(set) var size: Size
    private(set) var front: [Imposition.Placement]
    private(set) var back: [Imposition.Placement]
    /// The axes that a fold halves.
    let folds: [Axis]

    /// `front` and `back` are rows of pages as they lie before folding; a row above another is upside down.
    init(_ card: Card, number: Int, front: [[Int?]], back: [[Int?]] = [], bleed: Double, scale: Double = 1) {
        let points = 72 / card.dpi * scale
        let panel = card.size * points
        let columns = front[0].count
        let rows = front.count
        let trim = Rect(center: .zero, size: Size(panel.width * Double(columns), panel.height * Double(rows)))
        func place(_ pages: [[Int?]]) -> [Imposition.Placement] {
            pages.joined().enumerated().compactMap { position, page in
                guard let page, page < card.pages.count else { return nil }
                let column = position % columns
                let row = position / columns
                let cell = Rect(
                    origin: trim.origin + Point(panel.width * Double(column), panel.height * Double(row)), size: panel)
                // There is no bleed along a fold.
                let outer = zip(cell.corners, trim.corners).map { own, whole in
                    Axis.allCases.reduce(own) { corner, axis in
                        abs(axis.of(own - whole)) < 1e-6
                            ? corner + axis.point(axis.of(whole) < 0 ? -bleed : bleed) : corner
                    }
                }
                let toPaper = Motion(scale: points, rotation: row < rows - 1 ? .right * 2 : .zero, shift: cell.center)
                let exact = Rect(around: outer.map(toPaper.inverse.apply))
                let region =
                    Rect(around: exact.corners.map(\.rounded)).isClose(to: exact)
                    ? Rect(around: exact.corners.map(\.rounded)) : exact
                return Imposition.Placement(
                    face: Imposition.Face(card: number, page: page, region: region),
                    box: toPaper.apply(to: Transform(region)))
            }
        }
        size = trim.size
        self.front = place(front)
        self.back = place(back)
        folds = (columns > 1 ? [.horizontal] : []) + (rows > 1 ? [.vertical] : [])
    }
}

extension Rect {
    fileprivate func isClose(to other: Rect) -> Bool { Transform(self).isClose(to: Transform(other)) }
}

extension [Imposition.Placement] {
    func moved(by motion: Motion) -> Self { map { Imposition.Placement(face: $0.face, box: motion.apply(to: $0.box)) } }
}
