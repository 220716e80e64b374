import Controls
import Layout
import Storage

/// Asks for a pre-cut product, by its brand and number.
final class StockSheet: Popup {
    private let offered: (String) -> [Stock]
    private let size: Size?
    private let unit: LengthUnit
    private let choose: (Stock) -> Void
    private unowned let ui: Interface
    private var query: String = ""
    private lazy var found: [Stock] = offered("")

    /// Those whose labels have the `size`, in printer's points, come first.
    init(fitting size: Size?, unit: LengthUnit, ui: Interface, choose: @escaping (Stock) -> Void) {
        self.size = size
        self.unit = unit
        self.ui = ui
        self.choose = choose
        offered = { words in
            let all = Stocks.search(words)
            return size.map { size in all.filter { $0.fits(size) } + all.filter { !$0.fits(size) } } ?? all
        }
    }

    var search: TextField? {
        TextField(
            id: "searchStocks", label: tr("Search"), text: query, ui: ui,
            prefix: IconView(.search, color: .quiet, side: 20),
            placeholder: tr("Brand and number, such as Avery 5395"),
            onChange: { [self] words in
                query = words
                found = offered(words)
            })
    }

    var body: any View {
        let list = Grid(
            count: found.count, cellWidth: 320, cellHeight: { _ in 60 }, spacing: 2, cell: { self.cell(self.found[$0]) }
        )
        let content = column {
            if let search { search.padding(x: 20) }
            if let lack = Stocks.lack {
                note(lack.description.asSentence).padding(x: 20)
            } else if found.isEmpty {
                note(tr("No product has that name. You can give its measures yourself.")).padding(x: 20)
            }
            ScrollView("stocks \(query)", list.padding(x: 14))
            divider
        }
        let own = Button("ownGrid", tr("Your own grid…")) { [self] in
            ui.present(GridSheet(label: size, unit: unit, ui: ui, choose: finish))
        }
        return Sheet(
            id: "stocks", title: tr("Labels and pre-cut sheets"), width: 760, height: 640,
            dismiss: { self.ui.dismiss(self) },
            content: content, buttons: [own])
    }

    private func cell(_ stock: Stock) -> any View {
        Button("stock \(stock.id)", label: stock.name, look: .plain, action: { self.finish(stock) }) { [unit] color in
            row(spacing: 12) {
                stockPicture(stock).frame(width: 40, height: 48)
                column(spacing: 2) {
                    row {
                        Text(stock.name, .button, color: color)
                        Text(stock.summary, .caption, color: .quiet).wide
                    }
                    Text(stock.measures(in: unit), .caption, color: .quiet)
                }.aligned(.start, .middle).wide
            }.padding(x: 8)
        }.target { $0.keepsTyping = true }
    }

    private func finish(_ stock: Stock) {
        ui.dismiss(self)
        choose(stock)
    }
}

/// A sheet with its labels, as large as fits.
func stockPicture(_ stock: Stock) -> any View {
    Drawing { room, context in
        let paper = Rect(center: room.center, size: stock.paper.fitted(in: room.size))
        context.fill(paper, .line, radius: 2)
        for place in stock.places {
            let rect = paper.part(Rect(size: stock.paper).fractions(of: place))
            context.fill(stock.edges(in: rect.expanded(by: -0.3))[0], .accent.opacity(0.55))
        }
    }
}
