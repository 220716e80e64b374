import Layout

/// What of the selection comes from the card's table.
struct FieldProperties {
    let maker: PropertyMaker
    let typing: CardTyping

    func group(isOneKind: Bool) -> PropertyGroup {
        let showIf = column("showIf", tr("Show if"), maker.first.showIf, otherwise: tr("Always")) { $0.showIf = $1 }
        return PropertyGroup("table", tr("From the table"), (isOneKind ? own : []) + [showIf])
    }

    private var own: [Property] {
        switch maker.first.content {
        case .text(let text):
            let words = field("words", tr("Words"), text.text, otherwise: tr("As typed")) { element, field in
                let words = field ?? shown(element).text?.text ?? ""
                element.text?.runs = []
                element.text?.text = words
            }
            return [words] + insertion + [color(text.color.mean) { $0.text?.color = .color($1) }]
        case .code(let code):
            let value = field("value", tr("Value"), code.value, otherwise: tr("As typed")) { element, field in
                let value = field ?? shown(element).code?.value ?? ""
                element.code?.value = value
            }
            return [value]
        case .image(let image):
            let source = field("picture", tr("Picture"), image.source ?? "", otherwise: tr("Chosen here")) {
                element, field in
                guard field != nil || !Field.all(in: element.image?.source ?? "").isEmpty else { return }
                element.image?.source = field
                element.image?.crop = .unit
            }
            return [source]
        case .shape(let shape) where shape.shape == .line:
            return [
                color(shape.stroke.color) {
                    $0.border = Border(color: $1, width: shape.stroke.width, dash: shape.stroke.dash)
                }
            ]
        case .shape(let shape): return [color(shape.fill.mean) { $0.shape?.fill = .color($1) }]
        case .drawing, .group, .unknown: return []
        }
    }

    /// Into the one selected text, where the typing last ended.
    private var insertion: [Property] {
        guard maker.document.editor.onlySelected != nil else { return [] }
        let insert = { (column: String?) in
            guard let column else { return }
            typing.insert(Field.text(for: column), into: maker.first.id, run: "field")
            maker.document.edit { $0.endRun("field") }
        }
        return [Property("insertField", tr("Insert"), .column(nil, otherwise: tr("A field…"), set: insert))]
    }

    private func color(_ present: Color, set: @escaping (inout Element, Color) -> Void) -> Property {
        let plain = maker.document.table.filler?.color(present) ?? present
        return field("colour", tr("Colour"), present.field ?? "", otherwise: tr("Chosen here")) { element, field in
            set(&element, field.map(Color.init(field:)) ?? plain.opacity(Double(plain.alpha) / 255))
        }
    }

    private func shown(_ element: Element) -> Element { maker.document.filled(element) }

    private func field(
        _ id: String, _ label: String, _ text: String, otherwise: String,
        set: @escaping (inout Element, String?) -> Void
    ) -> Property {
        column(id + " column", label, Field.sole(in: text), otherwise: otherwise) { set(&$0, $1.map(Field.text)) }
    }

    private func column(
        _ id: String, _ label: String, _ chosen: String?, otherwise: String,
        set: @escaping (inout Element, String?) -> Void
    ) -> Property {
        Property(id, label, .column(chosen, otherwise: otherwise, set: maker.atOnce(set)))
    }
}
