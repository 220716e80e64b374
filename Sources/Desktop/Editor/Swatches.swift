import Controls
import Layout
import Workbench

/// The card's own colours and some ready ones, an eyedropper, and a last one that opens the full picker.
struct Swatches: CompoundView {
    let id: String
    let choice: Property.ColorChoice
    let own: [Color]
    let ui: Interface
    let preferences: SavedPreferences

    private var color: Color? { choice.color }

    /// As many as fill whole rows of seven.
    private var colors: [Color] {
        let count = (choice.isMain ? 19 : 12) - (choice.mayBeClear ? 1 : 0)
        let first = own.prefix(choice.isMain ? 7 : 4)
        let ready = (Color.strong + Color.soft + Color.deep + [Color(rgb: 0xB08D57)]).filter { !first.contains($0) }
        return (first + ready).prefix(count) + (choice.mayBeClear ? [.clear] : [])
    }

    var body: any View {
        let colors = colors
        let cells = colors.map { new in
            swatch("\(id) \(new.hex)", new, isChosen: new == color) { choice.set(new, .ended) }
        }
        let pick = { ui.present(Eyedropper(ui: ui) { choice.set($0, .ended) }) }
        let dropper = Button("\(id) dropper", label: tr("Pick from the card"), look: .plain, action: pick) {
            IconView(.dropper, color: $0, side: 20)
        }
        let picker = Drawing { rect, context in
            let start = color == .clear ? .white : color ?? .white
            let open = { ui.present(ColorPicker(start, at: rect, ui: ui, preferences: preferences, set: choice.set)) }
            let isCustom = color.map { !colors.contains($0) } ?? false
            Button("\(id) picker", label: tr("More colours"), look: .plain, action: open) { _ in
                Drawing { drawRainbow(in: $0, isChosen: isCustom, $1) }
            }
            .rounded(19).tooltip(tr("More colours")).place(in: rect, context)
        }
        let all = cells + [dropper.rounded(19).tooltip(tr("Pick from the card")), picker]
        return Grid(count: all.count, cellWidth: 34, cellHeight: { _ in 38 }, spacing: 0, cell: { all[$0] })
    }

    private func drawRainbow(in rect: Rect, isChosen: Bool, _ context: ViewContext) {
        for step in 0..<24 {
            let corners = [0, 0.5, 1.3].map {
                rect.center + Point(angle: Angle(degrees: (Double(step) + $0) * 15), length: 14)
            }
            context.fill(
                Path(polygon: [rect.center] + corners), .exactly(HSB(hue: Double(step) / 24, saturation: 0.85).color))
        }
        guard isChosen, let color else { return }
        context.disc(at: rect.center, diameter: 20, .white)
        context.disc(at: rect.center, diameter: 16, .exactly(color))
    }
}
