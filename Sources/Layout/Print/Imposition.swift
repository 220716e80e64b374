/// Cards laid out on paper. Its lengths are in printer's points, 72 an inch, from a side's top left.
public struct Imposition: Equatable, Sendable {
    /// A page of a card, with as much bleed as it is printed with.
    public struct Face: Hashable, Sendable {
        public internal(set) var card: Int
        public let page: Int
        /// In the card's own space.
        public internal(set) var region: Rect
    }

    public struct Placement: Hashable, Sendable {
        public let face: Face
        /// Where the face's region lies.
        public internal(set) var box: Transform
        /// What it must keep inside, where its box would reach onto a neighbour.
        public internal(set) var outline: Path?

        public init(face: Face, box: Transform) {
            self.face = face
            self.box = box
        }

        /// Without what lies outside `rect`.
        func cropped(to rect: Rect) -> Placement {
            guard !box.corners.allSatisfy(rect.expanded(by: 1e-6).contains) else { return self }
            let toPaper = Motion(from: Transform(face.region), to: box)
            let kept = toPaper.inverse.apply(to: Transform(box.bounds.intersection(rect))).bounds
            var cut = face
            // Rounded, so that the labels which are cut alike have one face.
            cut.region = Rect(around: kept.corners.map { ($0 * 1000).rounded / 1000 })
            return Placement(face: cut, box: toPaper.apply(to: Transform(cut.region)))
        }
    }

    /// A line in the margin that shows where to cut or fold.
    public struct Mark: Hashable, Sendable {
        public let from: Point
        public let to: Point
        public let isFold: Bool
    }

    /// Around all the cards on a side as they are cut, and how far they are printed past that.
    public struct Cuts: Hashable, Sendable {
        public let trim: Rect
        public let bleed: Double
    }

    /// One side of one sheet.
    public struct Side: Hashable, Sendable {
        public let size: Size
        public var placements: [Placement]
        public var marks: [Mark]
        public internal(set) var cuts: Cuts?

        public init(size: Size, placements: [Placement], marks: [Mark] = [], cuts: Cuts? = nil) {
            self.size = size
            self.placements = placements
            self.marks = marks
            self.cuts = cuts
        }

        mutating func move(by shift: Point) {
            for number in placements.indices {
                placements[number].box.offset += shift
                placements[number].outline = placements[number].outline?.mapped { $0 + shift }
            }
            marks = marks.map { Mark(from: $0.from + shift, to: $0.to + shift, isFold: $0.isFold) }
            cuts = cuts.map { Cuts(trim: $0.trim.moved(by: shift), bleed: $0.bleed) }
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
