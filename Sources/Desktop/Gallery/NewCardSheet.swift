import Controls
import Layout

/// Asks for the size of a new card, which is white until the dice is tapped.
final class NewCardSheet: Popup {
    private var size: Size = Settings.cardSize
    private var color: Color = .white
    private let create: (Card) -> Void
    private let unit: LengthUnit
    private unowned let ui: Interface

    init(unit: LengthUnit, ui: Interface, create: @escaping (Card) -> Void) {
        self.unit = unit
        self.ui = ui
        self.create = create
    }

    var body: any View {
        let presets = PaperSize.presets(for: unit)
        let content = column(spacing: 12) {
            Grid(count: presets.count, cellWidth: 86, cellHeight: { _ in 104 }, spacing: 6) { self.cell(presets[$0]) }
            sizeControls(size, dpi: Settings.cardDPI, unit: unit, ui: ui) { self.size = $0 }
        }
        let make = Button("create", tr("Create"), look: .primary) {
            self.ui.dismiss(self)
            self.create(Card(size: self.size, pages: [Page(background: self.color)]))
        }
        let dice = Button("randomColour", tr("Random colour"), icon: .dice) { [self] in
            color = Color.palette.filter { $0 != color }.randomElement() ?? color
        }
        let labels = Button("stock", tr("Labels…")) { [self] in
            let sheet = StockSheet(fitting: nil, unit: unit, ui: ui) { [self] stock in
                var card = Card(size: stock.cardSize(at: Settings.cardDPI), pages: [Page(background: color)])
                card.stock = stock.id
                ui.dismiss(self)
                create(card)
            }
            ui.present(sheet)
        }
        return Sheet(
            id: "newCard", title: tr("New card"), width: 830, dismiss: { self.ui.dismiss(self) }, content: content,
            buttons: [labels, dice, make])
    }

    private func cell(_ preset: PaperSize) -> any View {
        let own = preset.cardSize(turnedLike: size)
        return Button("size \(preset.keyword)", label: preset.title, action: { self.size = own }) { ink in
            column(spacing: 6, alignment: .middle) {
                Drawing { rect, context in
                    context.fill(
                        Rect(center: rect.center, size: own * (56.0 / 2480)),
                        own == self.size ? (self.color == .white ? .accent : .exactly(self.color)) : .disabled,
                        radius: 3)
                }
                Label(preset.title, .caption, color: ink)
            }.padding(x: 3, y: 10)
        }.chosen(own == size)
    }
}

/// Width, height and which way up, for a card of `dpi`.
func sizeControls(_ size: Size, dpi: Double, unit: LengthUnit, ui: Interface, set: @escaping (Size) -> Void) -> any View
{
    func resize(_ width: Double, _ height: Double) {
        let size = Size(width.rounded(), height.rounded())
        guard !size.isUsableCard else { return set(size) }
        let ends = [Settings.usableCardSide.lowerBound, Settings.usableCardSide.upperBound].map {
            unit.text(for: $0, dpi: dpi)
        }
        ui.toast(tr("A side is between \(ends[0]) and \(ends[1])"))
    }
    return Columns(width: 240, spacing: 8) {
        row {
            lengthField("cardWidth", tr("Card width"), prefix: tr("W"), value: size.width, in: unit, dpi: dpi, ui: ui) {
                resize($0, size.height)
            }
            lengthField(
                "cardHeight", tr("Card height"), prefix: tr("H"), value: size.height, in: unit, dpi: dpi, ui: ui
            ) {
                resize(size.width, $0)
            }
        }
        segments(
            .choices(
                "wayUp", [("portrait", tr("Portrait"), false), ("landscape", tr("Landscape"), true)],
                chosen: size.width > size.height
            ) { isWide in
                set(isWide ? Size(size.longerSide, size.shorterSide) : Size(size.shorterSide, size.longerSide))
            })
    }
}

extension PaperSize {
    /// The size in card units, the same way up as `other`.
    func cardSize(at dpi: Double = Settings.cardDPI, turnedLike other: Size) -> Size {
        other.width > other.height ? cardSize(at: dpi).transposed : cardSize(at: dpi)
    }
}
