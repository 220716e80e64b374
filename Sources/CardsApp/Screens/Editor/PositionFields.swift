import Controls
import Layout

/// The selection's place, size and turn as exact numbers. The place is that of its centre, from the card's centre.
struct PositionFields {
    let document: Document
    let ui: Interface
    let flip: Command?

    var body: any View {
        let (box, dpi) = (document.editor.selectionBox, document.card.dpi)
        return column {
            row {
                for (axis, name) in zip(Axis.allCases, ["X", "Y"]) {
                    lengthField(
                        "\(name), from the card’s centre", prefix: name, value: axis.of(box.offset), dpi: dpi,
                        ui: ui
                    ) { place in
                        document.edit {
                            $0.moveSelection(by: Motion(shift: axis.point(place - axis.of($0.selectionBox.offset))))
                        }
                    }
                }
            }
            row {
                for (axis, name) in zip(Axis.allCases, ["Width", "Height"]) {
                    lengthField(name, prefix: String(name.prefix(1)), value: axis.of(box.size), dpi: dpi, ui: ui) {
                        side in
                        document.edit { $0.resizeSelection(to: side, along: axis, pictures: document.pictures.known) }
                    }
                }
            }
            row {
                numberField(
                    "Rotation", prefix: IconView(.rotate, color: Theme.quiet, side: 16),
                    value: box.rotation.normalized.degrees, unit: "°", ui: ui
                ) { degrees, _ in
                    document.edit { $0.turnSelection(to: Angle(degrees: degrees)) }
                }
                flip?.button(.well, showsTitle: true).wide ?? Spacer()
            }
        }
    }
}
