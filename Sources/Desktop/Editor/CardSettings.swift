import Controls
import Layout
import Workbench

/// The card's own properties: background, size, pages and fold.
struct CardSettings {
    let bench: Workbench
    let commands: EditorCommands
    let preferences: SavedPreferences
    let pages: PageList

    private var document: Document { bench.document }
    private var ui: Interface { bench.ui }

    var body: any View {
        let card = document.card
        return Columns(width: 236, spacing: 18) {
            bench.background.map(PropertyControls(bench: bench, preferences: preferences).section)
            section(tr("Size")) {
                presets
                sizeControls(card.size, dpi: card.dpi, unit: preferences.unit, ui: ui) { size in
                    document.edit { $0.resizeCard(to: size) }
                }
            }
            section(
                tr(
                    "\(card.name(ofPage: document.editor.pageIndex)): page \(document.editor.pageIndex + 1) of \(card.pages.count)"
                )
            ) {
                pages.body
                iconRow(commands.pageActions)
            }
            section(tr("Fold")) {
                segments(
                    .choices(
                        "fold",
                        [
                            ("none", tr("None"), nil), ("half", tr("Half"), .half),
                            ("quarter", tr("Quarter"), .quarter),
                            ("top", tr("Tent"), .top),
                        ],
                        chosen: card.fold
                    ) { fold in
                        document.edit { $0.edit { $0.fold = fold } }
                    })
                if let fold = card.fold { foldedPreview(of: card, folded: fold, pictures: bench.pagePictures) }
            }
            section(tr("Print shop")) {
                toggle("printGuides", tr("Show bleed and safe area"), isOn: preferences.showsPrintGuides) {
                    preferences.showsPrintGuides = $0
                }
                if preferences.showsPrintGuides { bleedField(preferences, ui: ui) }
            }
            section(tr("Units and resolution")) {
                segments(
                    .choices(
                        "unit",
                        [("mm", "mm", .millimetres), ("in", tr("inches"), .inches), ("px", tr("pixels"), .pixels)],
                        chosen: preferences.unit
                    ) {
                        preferences.unit = $0
                    })
                numberField("resolution", tr("Resolution"), value: card.dpi, unit: "dpi", ui: ui) { dpi, _ in
                    document.edit { $0.setDPI(dpi) }
                }
            }
        }
    }

    private var presets: any View {
        let card = document.card
        let choices = PaperSize.presets(for: preferences.unit).map { preset in
            let size = preset.cardSize(at: card.dpi, turnedLike: card.size)
            return Command(preset.keyword, preset.title, isOn: size == card.size) {
                document.edit { $0.resizeCard(to: size) }
            }
        }
        let stock = Command("stock", tr("Labels and pre-cut sheets…")) {
            let sheet = StockSheet(fitting: nil, unit: preferences.unit, ui: ui) { stock in
                document.edit { $0.resizeCard(to: stock.size(for: card), forStock: stock.id) }
            }
            ui.present(sheet)
        }
        let name = card.knownStock?.name ?? choices.first { $0.isOn == true }?.title ?? tr("Custom")
        return chooser("cardSize", tr("Card size"), value: name) {
            ui.showMenu([choices, [stock]], at: $0)
        }
    }
}
