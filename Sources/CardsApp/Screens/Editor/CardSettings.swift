import Controls
import Layout

/// The card's own properties: background, size, pages and fold.
struct CardSettings {
    let document: Document
    let commands: EditorCommands
    let shell: Shell

    var body: any View {
        let card = document.card
        return Columns(width: 236, spacing: 18) {
            section("Background") {
                Swatches(id: "Background", color: document.editor.page.background, ui: shell.ui) { color, phase in
                    document.edit("background", phase) { $0.setBackground(color, run: "background") }
                }
            }
            section("Size") {
                presets
                sizeControls(card.size, dpi: card.dpi, shell: shell) { size in document.edit { $0.resizeCard(to: size) }
                }
            }
            section(
                "\(card.name(ofPage: document.editor.pageIndex)): page \(document.editor.pageIndex + 1) of \(card.pages.count)"
            ) {
                iconRow(commands.pageActions)
            }
            section("Fold") {
                segments("fold", [("None", nil), ("Half", .half), ("Quarter", .quarter)], chosen: card.fold) { fold in
                    document.edit { $0.edit { $0.fold = fold } }
                }
            }
            section("Units and resolution") {
                segments(
                    "unit", [("mm", .millimetres), ("inches", .inches), ("pixels", .pixels)],
                    chosen: shell.preferences.unit
                ) {
                    shell.preferences.unit = $0
                }
                numberField("Resolution", value: card.dpi, unit: "dpi", ui: shell.ui) { dpi, _ in
                    document.edit { $0.setDPI(dpi) }
                }
            }
        }
    }

    private var presets: any View {
        let card = document.card
        let choices = PaperSize.presets.map { preset in
            let size = preset.cardSize(at: card.dpi, turnedLike: card.size)
            return Command(preset.name, isOn: size == card.size) { document.edit { $0.resizeCard(to: size) } }
        }
        return chooser("Card size", Label(choices.first { $0.isOn == true }?.title ?? "Custom")) {
            shell.ui.showMenu([choices], at: $0)
        }
    }
}
