/// A unit that people measure cards in.
public enum LengthUnit: String, CaseIterable, Sendable {
    case millimetres = "mm"
    case centimetres = "cm"
    case inches = "in"
    case points = "pt"
    case pixels = "px"

    /// How many card units one of these is on a card of `dpi`.
    public func cardUnits(at dpi: Double) -> Double {
        switch self {
        case .millimetres: dpi / 25.4
        case .centimetres: dpi / 2.54
        case .inches: dpi
        case .points: dpi / 72
        case .pixels: 1
        }
    }
}

/// A size of card or paper, by name or by measure.
public struct PaperSize: Equatable, Sendable {
    public let name: String
    public let size: Size
    public let unit: LengthUnit

    /// The sizes offered for a new card, upright.
    public static let presets: [PaperSize] = [
        PaperSize("Default", Settings.cardSize, .pixels),
        PaperSize("A6", Size(105, 148), .millimetres),
        PaperSize("4 × 6 in", Size(4, 6), .inches),
        PaperSize("5 × 7 in", Size(5, 7), .inches),
        PaperSize("Square", Size(140, 140), .millimetres),
        PaperSize("Business card", Size(55, 85), .millimetres),
        PaperSize("Playing card", Size(2.5, 3.5), .inches),
    ]

    private static let sheets: [PaperSize] = [
        PaperSize("A5", Size(148, 210), .millimetres),
        PaperSize("A4", Size(210, 297), .millimetres),
        PaperSize("Letter", Size(8.5, 11), .inches),
    ]

    private init(_ name: String, _ size: Size, _ unit: LengthUnit) {
        self.name = name
        self.size = size
        self.unit = unit
    }

    /// Reads `148x105mm`, `5x7in`, `1300x2000`, or the first word of a name, such as `a6` or `business`.
    public init?(_ text: String) {
        let text = text.lowercased().replacing("×", with: "x").filter { !$0.isWhitespace }
        if let match = text.wholeMatch(of: /([0-9.]+)x([0-9.]+)([a-z]*)/) {
            guard let width = Double(match.1), let height = Double(match.2),
                let unit = match.3.isEmpty ? .pixels : LengthUnit(rawValue: String(match.3))
            else { return nil }
            self.init(text, Size(width, height), unit)
        } else if let named = (PaperSize.presets + PaperSize.sheets).first(where: { $0.keyword == text }),
            Double(text) == nil
        {
            self = named
        } else {
            return nil
        }
    }

    /// What the command line calls it.
    public var keyword: String { name.prefix { $0 != " " }.lowercased() }

    /// The size in whole card units.
    public func cardSize(at dpi: Double = Settings.cardDPI) -> Size {
        let exact = size * unit.cardUnits(at: dpi)
        return Size(exact.width.rounded(), exact.height.rounded())
    }
}
