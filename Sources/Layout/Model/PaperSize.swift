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

    /// A size in printer's points, in inches if this is inches and otherwise in millimetres.
    public func words(for size: Size) -> String {
        let unit: LengthUnit = self == .inches ? .inches : .millimetres
        let sides = [size.width, size.height].map {
            ($0 / unit.cardUnits(at: 72)).shown(decimals: unit == .inches ? 2 : 1)
        }
        return "\(sides[0]) × \(sides[1]) \(unit.rawValue)"
    }

    /// Its usual name, or else its measures.
    public func name(ofPaper size: Size) -> String {
        PaperSize.sheets.first { $0.points.map { PaperTray.isSame($0, size) } == true }?.name ?? words(for: size)
    }

    /// Reads a length on paper, such as `3mm`, `-0.125in` or `0`, as printer's points.
    public static func points(in text: String) -> Double? {
        let name = text.drop { !$0.isLetter }.lowercased()
        guard let number = Double(text.prefix { !$0.isLetter }), number.isFinite,
            let unit = number == 0 ? .inches : LengthUnit(rawValue: name), unit != .pixels
        else { return nil }
        return number * unit.cardUnits(at: 72)
    }
}

/// A size of card or paper, by name or by measure.
public struct PaperSize: Equatable, Sendable {
    public let name: String
    public let size: Size
    public let unit: LengthUnit

    /// The sizes offered for a new card, upright.
    private static let presets: [PaperSize] = [
        PaperSize("A6", Size(105, 148), .millimetres),
        PaperSize("A5", Size(148, 210), .millimetres),
        PaperSize("4 × 6 in", Size(4, 6), .inches),
        PaperSize("5 × 7 in", Size(5, 7), .inches),
        PaperSize("Square", Size(140, 140), .millimetres),
        PaperSize("Business card", Size(55, 85), .millimetres),
        PaperSize("Playing card", Size(2.5, 3.5), .inches),
        PaperSize("Default", Settings.cardSize, .pixels),
    ]

    public static let sheets: [PaperSize] = [
        PaperSize("A4", Size(210, 297), .millimetres),
        PaperSize("A5", Size(148, 210), .millimetres),
        PaperSize("A3", Size(297, 420), .millimetres),
        PaperSize("SRA3", Size(320, 450), .millimetres),
        PaperSize("Letter", Size(8.5, 11), .inches),
        PaperSize("Legal", Size(8.5, 14), .inches),
        PaperSize("Tabloid", Size(11, 17), .inches),
    ]

    /// For a new card: the most usual first, for somebody who measures in `unit`.
    public static func presets(for unit: LengthUnit) -> [PaperSize] { nativeFirst(presets, for: unit) }

    /// To print on, in the same order.
    public static func sheets(for unit: LengthUnit) -> [PaperSize] { nativeFirst(sheets, for: unit) }

    private static func nativeFirst(_ sizes: [PaperSize], for unit: LengthUnit) -> [PaperSize] {
        let isFirst = { (paper: PaperSize) in unit == .inches && paper.unit == .inches && paper.size.width >= 4 }
        return sizes.filter(isFirst) + sizes.filter { !isFirst($0) }
    }

    private init(_ name: String, _ size: Size, _ unit: LengthUnit) {
        self.name = name
        self.size = size
        self.unit = unit
    }

    /// Reads `148x105mm`, `5x7in`, `1300x2000`, or the first word of a name, such as `a6` or `business`.
    public init?(_ text: String) {
        let text = text.lowercased().replacing("×", with: "x").filter { !$0.isWhitespace }
        if text.first?.isLetter == false, let match = text.wholeMatch(of: /([0-9.]+)x([0-9.]+)([a-z]*)/) {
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

    /// What the window calls it.
    public var title: String {
        switch keyword {
        case "default": tr("Default")
        case "square": tr("Square")
        case "business": tr("Business card")
        case "playing": tr("Playing card")
        default: name
        }
    }

    /// What the command line calls it.
    public var keyword: String { name.prefix { $0 != " " }.lowercased() }

    /// In printer's points; nil if it is given in pixels.
    public var points: Size? { unit == .pixels ? nil : size * unit.cardUnits(at: 72) }

    /// As paper to print on, if it can be that.
    public var sheet: Size? { points.flatMap { PaperSize.usableSheet($0) == $0 ? $0 : nil } }

    /// With its sides between a third of an inch and the 200 inches that a PDF allows.
    public static func usableSheet(_ size: Size) -> Size {
        Size(size.width.clamped(to: 24...14_400), size.height.clamped(to: 24...14_400))
    }

    /// The size in whole card units.
    public func cardSize(at dpi: Double = Settings.cardDPI) -> Size {
        let exact = size * unit.cardUnits(at: dpi)
        return Size(exact.width.rounded(), exact.height.rounded())
    }
}
