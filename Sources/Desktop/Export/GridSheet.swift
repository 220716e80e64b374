import Controls
import Layout
import Storage

/// Asks for the measures of a pre-cut sheet that is in no list.
final class GridSheet: Popup {
    private var grid: StockGrid
    private let unit: LengthUnit
    private let choose: (Stock) -> Void
    private unowned let ui: Interface

    /// It starts with as many labels of that size as fit the usual paper.
    init(label: Size?, unit: LengthUnit, ui: Interface, choose: @escaping (Stock) -> Void) {
        let paper = UserLocale.current.paper.size
        let label = label ?? Size(180, 108)
        let count = { (axis: Axis) in Int((axis.of(paper) / axis.of(label)).clamped(to: 1...30)) }
        grid = StockGrid(paper: paper, columns: count(.horizontal), rows: count(.vertical), label: label)
        self.unit = unit
        self.ui = ui
        self.choose = choose
    }

    var body: any View {
        let result = Result { () throws(Failure) in try grid.stock() }
        let stock = try? result.get()
        let margin = Size(grid.block.minX, grid.block.minY)
        let fields = column {
            pair("paper", tr("Paper"), grid.paper) { $0.paper = PaperSize.usableSheet($1) }
            pair("label", tr("Label"), grid.label) { $0.label = $1 }
            row {
                Label(tr("How many"), .caption).frame(width: 70)
                count("columns", tr("across"), \.columns)
                count("rows", tr("down"), \.rows)
            }
            pair("margin", tr("Margins"), margin, prefixes: [tr("Left"), tr("Top")]) { $0.margin = $1 }
            pair("gap", tr("Gaps"), grid.gap) { $0.gap = $1 }
            row {
                Label(tr("Corners"), .caption).frame(width: 70)
                paperField("grid corner", tr("Corners"), value: grid.corner, unit: unit, ui: ui) {
                    self.grid.corner = max(0, $0)
                }
            }
        }
        let content = Columns(width: 300, spacing: 16) {
            fields
            stock.map { stockPicture($0).frame(height: 270) }
                ?? note(result.failure?.description.asSentence ?? "", color: .dangerInk)
        }
        let use = Button("useGrid", tr("Use this grid"), look: .primary) { [self] in
            ui.dismiss(self)
            // By its text, which is what a card keeps.
            if let kept = try? Stocks.stock(named: grid.text) { choose(kept) }
        }
        return Sheet(
            id: "grid", title: tr("Your own grid"), width: 720, dismiss: { self.ui.dismiss(self) }, content: content,
            buttons: [use.enabled(stock != nil)])
    }

    private func pair(
        _ id: String, _ label: String, _ size: Size, prefixes: [String] = [tr("W"), tr("H")],
        set: @escaping (inout StockGrid, Size) -> Void
    ) -> any View {
        row {
            Label(label, .caption).frame(width: 70)
            for (axis, prefix) in zip(Axis.allCases, prefixes) {
                paperField("grid \(id) \(axis)", label, prefix: prefix, value: axis.of(size), unit: unit, ui: ui) {
                    set(&self.grid, axis.size(max(0, $0), across: max(0, axis.across.of(size))))
                }
            }
        }
    }

    private func count(_ id: String, _ way: String, _ path: WritableKeyPath<StockGrid, Int>) -> any View {
        numberField("grid \(id)", tr("How many"), value: Double(grid[keyPath: path]), unit: way, decimals: 0, ui: ui) {
            count, _ in
            self.grid[keyPath: path] = Int(count.clamped(to: 1...1000))
        }
    }
}
