import Layout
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
        layout.sheet = if case .sheet(let paper) = chosen(for: destination) { paper.size } else { destination.ownPaper }
        layout.copies = layout.sheet == nil ? nil : copies
        layout.bleed = hasBleed ? PaperChoices.bleed : 0
        return layout
    }

    func controls(for destination: any Destination, card: Card, imposition: Imposition?, shell: Shell) -> any View {
        let sheets: [(String, Choice)] = [("A4", .sheet(.a4)), ("Letter", .sheet(.letter))]
        let own: [(String, Choice)] =
            !destination.needsSheet ? [("Card size", .own)] : destination.ownPaper == nil ? [] : [("Printer’s", .own)]
        return section("Paper") {
            segments(
                "paper", own + (UserFolders.paper == .a4 ? sheets : sheets.reversed()), chosen: chosen(for: destination)
            ) { self.choice = $0 }
            if layout(for: destination).sheet != nil {
                let count = copies ?? (card.pages.count > 2 && card.fold == nil ? 1 : imposition?.cardsPerSheet ?? 1)
                row(spacing: 4) {
                    Button("Fewer copies", icon: .minus, showsTitle: false) { self.copies = count - 1 }.enabled(
                        count > 1)
                    numberField(
                        "Copies", value: Double(count), unit: count == 1 ? "copy" : "copies", decimals: 0, shell: shell
                    ) { number, _ in
                        self.copies = Int(number.clamped(to: 1...1000))
                    }
                    Button("More copies", icon: .plus, showsTitle: false) { self.copies = min(count + 1, 1000) }
                    Button("Fill a sheet") { self.copies = nil }.chosen(copies == nil)
                }
            }
            toggle("3 mm of bleed, to cut away", isOn: hasBleed) { self.hasBleed = $0 }
        }
    }

    private func chosen(for destination: any Destination) -> Choice {
        let hasOwn = !destination.needsSheet || destination.ownPaper != nil
        return choice.flatMap { $0 != .own || hasOwn ? $0 : nil } ?? (hasOwn ? .own : .sheet(UserFolders.paper))
    }
}
