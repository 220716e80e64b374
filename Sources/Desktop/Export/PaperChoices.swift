import Controls
import Layout
import Output
import Rendering
import Storage

/// The paper, copies and bleed that the user has chosen in the output sheet.
final class PaperChoices {
    private enum Choice: Equatable {
        /// The card's own size, or the printer's own paper.
        case own
        case sheet(Paper)
    }

    private static let bleed: Double = 3 * 72 / 25.4

    /// Nil until the user chooses.
    private var choice: Choice?
    private var copies: Int?
    private var hasBleed: Bool = false

    /// A printer gets one card unless more are asked for; a file's sheet is filled.
    init(needsSheet: Bool) { copies = needsSheet ? 1 : nil }

    func layout(for destination: any Destination) -> PrintLayout {
        var layout = PrintLayout()
        guard destination.usesPaper else { return layout }
        let tray = destination.printer?.tray
        layout.sheet = if case .sheet(let paper) = chosen(for: destination) { paper.size } else { tray?.usual?.size }
        if let sheet = layout.sheet.flatMap({ tray?.sheet(of: $0) }) { layout.use(sheet) }
        layout.copies = layout.sheet == nil ? nil : copies
        layout.bleed = hasBleed ? PaperChoices.bleed : 0
        return layout
    }

    func controls(for destination: any Destination, card: Card, imposition: Imposition?, ui: Interface) -> any View {
        section("Paper") {
            segments(
                .choices("paper", choices(for: destination), chosen: chosen(for: destination)) { self.choice = $0 })
            if layout(for: destination).sheet != nil {
                let count = copies ?? (card.pages.count > 2 && card.fold == nil ? 1 : imposition?.cardsPerSheet ?? 1)
                row(spacing: 4) {
                    Button("fewerCopies", "Fewer copies", icon: .minus, showsTitle: false) { self.copies = count - 1 }
                        .enabled(
                            count > 1)
                    numberField(
                        "copies", "Copies", value: Double(count), unit: count == 1 ? "copy" : "copies", decimals: 0,
                        ui: ui
                    ) { number, _ in
                        self.copies = Int(number.clamped(to: 1...1000))
                    }
                    Button("moreCopies", "More copies", icon: .plus, showsTitle: false) {
                        self.copies = min(count + 1, 1000)
                    }
                    Button("fillASheet", "Fill a sheet") { self.copies = nil }.chosen(copies == nil)
                }
            }
            toggle("bleed", "3 mm of bleed, to cut away", isOn: hasBleed) { self.hasBleed = $0 }
        }
    }

    /// The first is the default.
    private func choices(for destination: any Destination) -> [(id: String, title: String, value: Choice)] {
        let tray = destination.printer?.tray
        let usual = tray?.usual?.size ?? UserFolders.paper.size
        let isUsual = { (paper: Paper) in PaperTray.isSame(paper.size, usual) }
        let taken = Paper.allCases.filter { tray == nil || tray?.sheet(of: $0.size) != nil }
        let sheets = (taken.filter(isUsual) + taken.filter { !isUsual($0) }).map {
            ($0.rawValue, $0.rawValue.capitalized, Choice.sheet($0))
        }
        guard destination.needsSheet else { return [("own", "Card size", .own)] + sheets }
        return taken.contains(where: isUsual) ? sheets : [("own", "Printer’s", .own)] + sheets
    }

    private func chosen(for destination: any Destination) -> Choice {
        let choices = choices(for: destination).map(\.value)
        return choices.first { $0 == choice } ?? choices[0]
    }
}
