import Controls
import Layout
import Workbench

/// Properties as the desktop's panel shows them.
struct PropertyControls {
    let bench: Workbench
    let preferences: SavedPreferences

    private var document: Document { bench.document }
    private var ui: Interface { bench.ui }

    func section(for group: PropertyGroup) -> any View {
        let controls = { group.properties.map { control(for: $0, isNamed: $0.label != group.title) } }
        guard group.folds else { return Controls.section(group.title, controls) }
        let isOpen = bench.tools.unfolded.contains(group.id)
        return column {
            foldHeader(group.id, group.title, isOpen: isOpen) {
                bench.tools.unfolded.formSymmetricDifference([group.id])
            }
            if isOpen { controls() }
        }
    }

    private func control(for property: Property, isNamed: Bool) -> any View {
        let id = property.id
        switch property.value {
        case .color(let choice):
            return Swatches(id: id, choice: choice, own: document.editor.ownColors, ui: ui, preferences: preferences)
        case .shape(let shape, let shapes, let set): return shapeGrid(id, shapes, chosen: shape, choose: set)
        case .font(let font, let words, let set):
            return chooser(id, property.label, value: font, font: font) { anchor in
                ui.present(
                    FontList(chosen: font, for: words, at: anchor, ui: ui, preferences: preferences) { set($0, nil) })
            }
        case .amount(let value, let range, let limits, let measure, let set):
            return row(spacing: 4) {
                if isNamed { Label(property.label, .caption).frame(width: measure == .length ? 40 : 64) }
                Slider(id: id, label: property.label, value: value, range: range, set: set)
                field(for: property, value, measure) { set($0.clamped(to: limits), .ended) }.frame(
                    width: measure == .length ? 84 : 66)
            }
        case .fontSize(let size, let fitting, let set):
            return row(spacing: 16) {
                numberField(id, property.label, value: size, unit: "pt", ui: ui) { size, _ in set(size) }.frame(
                    width: 96)
                toggle(fitting.id, fitting.title, isOn: fitting.isOn == true) { _ in fitting.run() }.wide
            }
        case .toggle(let isOn, let set): return toggle(id, property.label, isOn: isOn, set: set)
        case .choice(let choices) where choices[0].icon == nil: return segments(choices)
        case .choice(let choices):
            return row(spacing: 4) {
                choices.map { $0.button(.well).target { $0.keepsTyping = bench.typing.isActive }.wide }
            }
        case .menu(let choices):
            return chooser(id, property.label, value: choices.first { $0.isOn == true }?.title ?? "") {
                ui.showMenu([choices], at: $0)
            }
        case .column(let chosen, let otherwise, let set):
            return columnChooser(id, property.label, chosen, otherwise: otherwise, bench: bench, set: set)
        case .words(let words, let set):
            return TextField(
                id: id, label: property.label, text: words, ui: ui, placeholder: property.label, onCommit: set)
        case .look(let image, let set): return looks(of: image, in: document, set: set)
        case .action(let command): return command.button(.well, showsTitle: true)
        }
    }

    private func field(
        for property: Property, _ value: Double, _ measure: Property.Measure, set: @escaping (Double) -> Void
    ) -> TextField {
        let id = property.id + " value"
        let label = property.label
        return switch measure {
        case .percentage:
            numberField(id, label, value: value * 100, unit: "%", decimals: 0, ui: ui) { value, _ in set(value / 100) }
        case .length:
            lengthField(id, label, value: value, in: preferences.unit, dpi: document.card.dpi, ui: ui, set: set)
        case .degrees: numberField(id, label, value: value, unit: "°", decimals: 0, ui: ui) { value, _ in set(value) }
        case .multiple: numberField(id, label, value: value, unit: "×", decimals: 2, ui: ui) { value, _ in set(value) }
        }
    }
}
