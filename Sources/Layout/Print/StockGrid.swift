/// A pre-cut sheet by its measures, in printer's points. Its text is its name, so it needs to be kept nowhere else.
public struct StockGrid: Equatable, Sendable {
    public static let mostLabels: Int = 1000

    public var paper: Size
    public var columns: Int
    public var rows: Int
    public var label: Size
    /// To the left of the first label and above it; nil to have the labels in the middle of the sheet.
    public var margin: Size?
    public var gap: Size = .zero
    /// The radius of a label's corners. Half its side makes it round.
    public var corner: Double = 0

    public init(paper: Size, columns: Int, rows: Int, label: Size) {
        self.paper = paper
        self.columns = columns
        self.rows = rows
        self.label = label
    }

    /// Reads such as `a4,3x8,70x37mm`, which `,margin=0x0.5mm`, `,gap=2x0mm` and `,corner=2mm` may follow.
    public init?(_ text: String) {
        let parts = text.lowercased().split(separator: ",").map(String.init)
        guard parts.count >= 3, let paper = PaperSize(parts[0])?.sheet, let label = PaperSize(parts[2])?.points,
            let counts = parts[1].wholeMatch(of: /(\d{1,4})x(\d{1,4})/), let columns = Int(counts.1),
            let rows = Int(counts.2)
        else { return nil }
        self.init(paper: paper, columns: columns, rows: rows, label: label)
        for part in parts.dropFirst(3) {
            let value = String(part.drop { $0 != "=" }.dropFirst())
            switch (part.prefix { $0 != "=" }, PaperSize(value)?.points, LengthUnit.points(in: value)) {
            case ("margin", let size?, _): margin = size
            case ("gap", let size?, _): gap = size
            case ("corner", _, let radius?) where radius >= 0: corner = radius
            default: return nil
            }
        }
    }

    public var text: String {
        let millimetres = { (points: Double) in (points / 72 * 25.4).text(decimals: 3) }
        let pair = { (size: Size) in "\(millimetres(size.width))x\(millimetres(size.height))mm" }
        let parts = [
            pair(paper), "\(columns)x\(rows)", pair(label), margin.map { "margin=" + pair($0) },
            gap == .zero ? nil : "gap=" + pair(gap), corner == 0 ? nil : "corner=\(millimetres(corner))mm",
        ]
        return parts.compactMap { $0 }.joined(separator: ",")
    }

    /// Around all the labels.
    public var block: Rect {
        let size = Size(
            Double(columns) * (label.width + gap.width) - gap.width,
            Double(rows) * (label.height + gap.height) - gap.height)
        return margin.map { Rect(origin: Point($0.width, $0.height), size: size) }
            ?? Rect(center: Rect(size: paper).center, size: size)
    }

    /// Throws unless the labels lie on the paper.
    public func stock() throws(Failure) -> Stock {
        guard (1...StockGrid.mostLabels).contains(columns * rows), label.shorterSide >= 4 else {
            throw Failure(PaperCause.oddGrid)
        }
        guard block.corners.allSatisfy(Rect(size: paper).expanded(by: 0.5).contains) else {
            throw Failure(PaperCause.gridOffPaper(paper: paper))
        }
        let pitch = Size(label.width + gap.width, label.height + gap.height)
        return Stock(
            id: text, name: "Your own grid", summary: "\(columns) × \(rows)", paper: paper, label: label,
            outline: .rectangle(radius: corner),
            corners: Stock.corners(columns: columns, rows: rows, from: block.origin, pitch: pitch))
    }
}
