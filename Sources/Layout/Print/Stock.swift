/// A sheet of pre-cut labels or cards. Lengths are in printer's points, from the sheet's top left.
public struct Stock: Equatable, Sendable {
    public enum Outline: Equatable, Sendable {
        case rectangle(radius: Double)
        case ellipse
        /// A disc of this diameter, with whatever lies outside the label's size cut off.
        case disc(Double, hole: Double)
    }

    /// A card may be this much larger or smaller than a label: half a millimetre.
    private static let tolerance: Double = 1.42

    /// What a card's file and the command line call it.
    public let id: String
    /// Its brand and number.
    public let name: String
    public let summary: String
    public let paper: Size
    public let label: Size
    public let outline: Outline
    /// Of each label, row by row.
    public let places: [Rect]

    public init(id: String, name: String, summary: String, paper: Size, label: Size, outline: Outline, corners: [Point])
    {
        self.id = id
        self.name = name
        self.summary = summary
        self.paper = paper
        self.label = label
        self.outline = outline
        places = corners.sorted { ($0.y.rounded(), $0.x) < ($1.y.rounded(), $1.x) }.map {
            Rect(origin: $0, size: label)
        }
    }

    /// The top left corners of `columns` × `rows` labels.
    public static func corners(columns: Int, rows: Int, from origin: Point, pitch: Size) -> [Point] {
        (0..<columns * rows).map {
            origin + Point(Double($0 % columns) * pitch.width, Double($0 / columns) * pitch.height)
        }
    }

    /// Whether something of `size` is as large as a label, either way round.
    public func fits(_ size: Size) -> Bool {
        abs(size.longerSide - label.longerSide) <= Stock.tolerance
            && abs(size.shorterSide - label.shorterSide) <= Stock.tolerance
    }

    /// Such as "85.7 × 59.3 mm, 8 on Letter".
    public func measures(in unit: LengthUnit) -> String {
        tr(
            "\(unit.words(for: label)), \(places.count) on \(unit.name(ofPaper: paper))",
            "a label's size, how many, the paper")
    }

    /// A label's size in whole card units.
    public func cardSize(at dpi: Double) -> Size {
        Size((label.width * dpi / 72).rounded(), (label.height * dpi / 72).rounded())
    }

    /// The size at which `card`, unfolded, is a label. It stays the same way up.
    public func size(for card: Card) -> Size {
        let own = cardSize(at: card.dpi)
        let panels = card.fold?.panels ?? Size(1, 1)
        let isWide = card.size.width * panels.width > card.size.height * panels.height
        let whole = isWide ? Size(own.longerSide, own.shorterSide) : Size(own.shorterSide, own.longerSide)
        return Size((whole.width / panels.width).rounded(), (whole.height / panels.height).rounded())
    }

    /// The edge of a label that lies at `rect`, in any scale and either way round, and then that of any hole.
    public func edges(in rect: Rect) -> [Path] {
        let scale = rect.size.longerSide / label.longerSide
        let circle = { (side: Double) in Path(ellipseIn: Rect(center: rect.center, size: Size(square: side * scale))) }
        switch outline {
        case .rectangle(let radius): return [Path(rect, radius: radius * scale)]
        case .ellipse: return [Path(ellipseIn: rect)]
        case .disc(let diameter, let hole):
            return [Path(polygon: circle(diameter).polygon.map(rect.nearestPoint)), circle(hole)]
        }
    }
}
