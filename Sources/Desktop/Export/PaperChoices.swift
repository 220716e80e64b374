import Controls
import Layout
import Output
import Storage
import Workbench

/// The paper, copies and bleed that the user has chosen in the output sheet.
final class PaperChoices {
    private enum Choice: Equatable {
        /// The card's own size, or the printer's own paper.
        case own
        case sheet(Size)
        case stock(Stock)
    }

    /// The first free label, from 0.
    var start: Int = 0
    /// Nil until the user chooses.
    private var choice: Choice?
    private var copies: Int?
    private var hasBleed: Bool?
    private var spacing: PrintLayout.Spacing = PrintLayout.Spacing()
    private var showsDetails: Bool = false
    private let destination: any Destination
    private let document: Document
    private let preferences: SavedPreferences
    private unowned let ui: Interface

    /// A printer gets one card unless more are asked for; a file's sheet is filled.
    init(for destination: any Destination, document: Document, preferences: SavedPreferences, ui: Interface) {
        self.destination = destination
        self.document = document
        self.preferences = preferences
        self.ui = ui
        copies = destination.needsSheet ? 1 : nil
    }

    var layout: PrintLayout {
        var layout = PrintLayout()
        guard destination.usesPaper else { return layout }
        switch chosen {
        case .own: layout.sheet = tray?.usual?.size
        case .sheet(let size): layout.sheet = size
        case .stock(let stock):
            layout.stock = stock
            layout.start = min(start, stock.places.count - 1)
        }
        if let sheet = layout.sheet.flatMap({ tray?.sheet(of: $0) }) { layout.use(sheet) }
        layout.copies = layout.sheet == nil ? nil : copies
        layout.bleed = hasBleed ?? (destination.press != nil) ? preferences.bleed : 0
        layout.spacing = spacing
        guard layout.sheet != nil else { return layout }
        layout.frontNudge = Point(nudges[0], nudges[1])
        layout.backNudge = Point(nudges[2], nudges[3])
        return layout
    }

    func controls(for imposition: Imposition?) -> any View {
        let layout = layout
        return section(tr("Paper")) {
            segments(.choices("paper", usual, chosen: chosen) { self.choice = $0 })
            otherPaper
            if let stock = layout.stock {
                stepper(
                    "start", tr("First free label"), prefix: tr("Start at label"), value: layout.start + 1,
                    most: stock.places.count
                ) {
                    self.start = $0 - 1
                }
            }
            if layout.sheet != nil { copiesRow(perSheet: imposition?.cardsPerSheet ?? 1) }
            toggle("bleed", tr("Bleed, to cut away"), isOn: hasBleed ?? (destination.press != nil)) {
                self.hasBleed = $0
            }
            if hasBleed ?? (destination.press != nil) { bleedField(preferences, ui: ui) }
            if layout.stock == nil {
                toggle("marks", tr("Crop marks"), isOn: spacing.hasMarks ?? (layout.sheet != nil)) {
                    self.spacing.hasMarks = $0
                }
            }
            if layout.sheet != nil {
                let title =
                    layout.stock == nil ? tr("Margins, gaps and the printer’s drift") : tr("The printer’s drift")
                let isOpen = showsDetails || nudges.contains { $0 != 0 }
                foldHeader("paperDetails", title, isOpen: isOpen) { self.showsDetails.toggle() }
                if isOpen { details(of: layout, isTwoSided: imposition?.isTwoSided == true) }
            }
        }
    }

    // MARK: The paper

    private var tray: PaperTray? { destination.printer?.tray }
    private var unit: LengthUnit { preferences.unit }

    /// A card that is made for pre-cut sheets goes on those, unless it becomes a picture or goes to a shop.
    private var chosen: Choice {
        let isForOwnPrinter = destination.format == .pdf && destination.press == nil
        return choice ?? (isForOwnPrinter ? document.card.knownStock.map(Choice.stock) : nil) ?? usual[0].value
    }

    /// The first is the default.
    private var usual: [(id: String, title: String, value: Choice)] {
        let usual = tray?.usual?.size ?? UserLocale.current.paper.size
        let isUsual = { (paper: Paper) in PaperTray.isSame(paper.size, usual) }
        let taken = Paper.allCases.filter { tray == nil || tray?.sheet(of: $0.size) != nil }
        let sheets = (taken.filter(isUsual) + taken.filter { !isUsual($0) }).map {
            ($0.rawValue, $0.rawValue.capitalized, Choice.sheet($0.size))
        }
        guard destination.needsSheet else { return [("own", tr("Card size"), .own)] + sheets }
        return taken.contains(where: isUsual) ? sheets : [("own", tr("Printer’s"), .own)] + sheets
    }

    private var otherPaper: any View {
        let name =
            switch chosen {
            case .stock(let stock): stock.name
            case .sheet(let size) where !usual.contains { $0.value == chosen }: unit.name(ofPaper: size)
            default: tr("Labels or other paper")
            }
        return chooser("otherPaper", tr("Labels or other paper"), value: name) { [self] anchor in
            let card = document.card
            let panels = card.fold?.panels ?? Size(1, 1)
            let size = Size(card.size.width * panels.width, card.size.height * panels.height) * (72 / card.dpi)
            let stock = Command("stock", tr("Labels and pre-cut sheets…")) { [self] in
                ui.present(StockSheet(fitting: size, unit: unit, ui: ui) { self.choice = .stock($0) })
            }
            let sheets = PaperSize.sheets(for: unit).compactMap { paper in
                paper.sheet.map { size in Command(paper.keyword, paper.name) { self.choice = .sheet(size) } }
            }
            ui.showMenu([[stock], sheets + [Command("anySize", tr("Another size…"), run: askForSize)]], at: anchor)
        }
    }

    private func askForSize() {
        Prompt.ask(tr("Use this paper"), text: "", placeholder: tr("Such as 4x6in or 320x450mm"), ui: ui) {
            [self] text in
            guard let size = PaperSize(text)?.sheet else {
                return ui.toast(tr("“\(text)” is not a size such as 4x6in"))
            }
            choice = .sheet(size)
        }
    }

    // MARK: Numbers

    private func copiesRow(perSheet: Int) -> any View {
        let card = document.card
        let fills = card.data == nil && (card.pages.count <= 2 || card.fold != nil)
        return row(spacing: 4) {
            stepper(
                "copies", tr("Copies"), prefix: card.data == nil ? tr("Copies") : tr("Copies of each"),
                value: copies ?? (fills ? perSheet : 1), most: 1000
            ) {
                self.copies = $0
            }.wide
            if card.data == nil { Button("fillASheet", tr("Fill a sheet")) { self.copies = nil }.chosen(copies == nil) }
        }
    }

    private func stepper(
        _ id: String, _ label: String, prefix: String, value: Int, most: Int, set: @escaping (Int) -> Void
    ) -> any View {
        row(spacing: 4) {
            numberField(id, label, prefix: Label(prefix, color: .quiet), value: Double(value), decimals: 0, ui: ui) {
                number, _ in
                set(Int(number.clamped(to: 1...Double(most))))
            }
            Button("\(id) less", tr("Fewer"), icon: .minus, showsTitle: false) { set(value - 1) }.enabled(value > 1)
            Button("\(id) more", tr("More", "one more"), icon: .plus, showsTitle: false) { set(value + 1) }.enabled(
                value < most)
        }
    }

    /// Kept for each printer, and for files.
    private var nudges: [Double] {
        get {
            preferences.nudges[destination.printer?.name ?? ""].flatMap { $0.count == 4 ? $0 : nil } ?? [0, 0, 0, 0]
        }
        set { preferences.nudges[destination.printer?.name ?? ""] = newValue }
    }

    @Views private func details(of layout: PrintLayout, isTwoSided: Bool) -> [any View] {
        if layout.stock == nil {
            row {
                paperField(
                    "margin", tr("Margin"), prefix: tr("Margin"),
                    value: spacing.margin ?? PrintLayout.Spacing.usualMargin,
                    unit: unit, ui: ui
                ) {
                    self.spacing.margin = $0.clamped(to: 0...288)
                }
                paperField("gap", tr("Gap"), prefix: tr("Gap"), value: spacing.gap ?? 0, unit: unit, ui: ui) {
                    self.spacing.gap = $0.clamped(to: 0...288)
                }
            }
        }
        for (first, title) in [(0, tr("Move the fronts")), (2, tr("Move the backs"))].prefix(isTwoSided ? 2 : 1) {
            note(title)
            row {
                for (position, way) in [(first, tr("Right")), (first + 1, tr("Down"))] {
                    paperField("nudge \(position)", way, prefix: way, value: nudges[position], unit: unit, ui: ui) {
                        self.nudges[position] = $0.clamped(to: -72...72)
                    }
                }
            }
        }
    }
}
