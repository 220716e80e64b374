/// The papers that a printer takes. Lengths are in printer's points.
public struct PaperTray: Equatable, Sendable {
    public struct Sheet: Equatable, Sendable {
        /// What the printer calls it.
        public let name: String
        /// As it comes out, without any overspill.
        public let size: Size
        /// The widest rim that the printer leaves blank.
        public let margin: Double

        public init(name: String, size: Size, margin: Double) {
            self.name = name
            self.size = size
            self.margin = margin
        }

        public var isBorderless: Bool { margin < 0.5 }
    }

    /// Sizes that differ by no more than this, both sides together, are one paper.
    private static let tolerance: Double = 4

    public let sheets: [Sheet]
    /// The printer's own choice.
    public let usual: Sheet?
    /// Whether it also takes sizes that it does not list.
    public let takesAnySize: Bool

    public init(_ sheets: [Sheet], usual: Sheet?, takesAnySize: Bool) {
        self.sheets = sheets
        self.usual = usual
        self.takesAnySize = takesAnySize
    }

    /// For printing at true size on paper of `size`; nil if the printer has none such.
    public func sheet(of size: Size) -> Sheet? {
        if let usual, PaperTray.isSame(usual.size, size) { return usual }
        return best(of: sheets.filter { PaperTray.isSame($0.size, size) }, borderless: false) ?? custom(size)
    }

    /// For filling the paper: the nearest to `size`, or with nil to the usual one, and borderless if there is such.
    public func photoSheet(near size: Size?) -> Sheet? {
        guard let size = size ?? usual?.size else { return nil }
        guard let size = sheet(of: size)?.size ?? nearest(to: size) else { return nil }
        return best(of: sheets.filter { PaperTray.isSame($0.size, size) }, borderless: true) ?? custom(size)
    }

    /// Whichever way round each is.
    public static func isSame(_ a: Size, _ b: Size) -> Bool { distance(a, b) <= tolerance }

    private static func distance(_ a: Size, _ b: Size) -> Double {
        abs(a.longerSide - b.longerSide) + abs(a.shorterSide - b.shorterSide)
    }

    private func nearest(to size: Size) -> Size? {
        sheets.map(\.size).min { PaperTray.distance($0, size) < PaperTray.distance($1, size) }
    }

    /// A longer name is a variant, such as one that cuts the print in two, which only the usual one may be.
    private func best(of sheets: [Sheet], borderless: Bool) -> Sheet? {
        let rank = { (sheet: Sheet) in
            (sheet.isBorderless == borderless ? 0 : 1, sheet == usual ? 0 : 1, sheet.name.count)
        }
        return sheets.min { rank($0) < rank($1) }
    }

    private func custom(_ size: Size) -> Sheet? {
        guard takesAnySize else { return nil }
        let name = "Custom.\(size.shorterSide.text(decimals: 1))x\(size.longerSide.text(decimals: 1))"
        return Sheet(name: name, size: Size(size.shorterSide, size.longerSide), margin: usual?.margin ?? 12)
    }
}

extension Size {
    /// A size in printer's points, in whole millimetres.
    public var inMillimetres: String {
        "\(Int((width / 72 * 25.4).rounded())) × \(Int((height / 72 * 25.4).rounded())) mm"
    }
}
