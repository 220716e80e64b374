import Controls
import Layout
import Workbench

/// The selection's place, size and turn as exact numbers. The place is that of its centre, from the card's centre.
struct PositionFields {
    let document: Document
    let unit: LengthUnit
    let ui: Interface
    let flip: Command?

    var body: any View {
        let box = document.editor.selectionBox
        let dpi = document.card.dpi
        return column {
            row {
                for (axis, name, label) in [
                    (Axis.horizontal, "X", tr("X, from the card’s centre")),
                    (.vertical, "Y", tr("Y, from the card’s centre")),
                ] {
                    lengthField(
                        "place \(axis)", label, prefix: name, value: axis.of(box.offset), in: unit, dpi: dpi,
                        ui: ui
                    ) { place in
                        document.edit {
                            $0.moveSelection(by: Motion(shift: axis.point(place - axis.of($0.selectionBox.offset))))
                        }
                    }
                }
            }
            row {
                for (axis, name, label) in [
                    (Axis.horizontal, tr("W"), tr("Width")), (.vertical, tr("H"), tr("Height")),
                ] {
                    lengthField(
                        "size \(axis)", label, prefix: name, value: axis.of(box.size), in: unit, dpi: dpi, ui: ui
                    ) {
                        side in
                        document.edit { $0.resizeSelection(to: side, along: axis, pictures: document.pictures.known) }
                    }
                }
            }
            row {
                numberField(
                    "rotation", tr("Rotation"), prefix: IconView(.rotate, color: .quiet, side: 16),
                    value: box.rotation.normalized.degrees, unit: "°", ui: ui
                ) { degrees, _ in
                    document.edit { $0.turnSelection(to: Angle(degrees: degrees)) }
                }
                flip?.button(.well, showsTitle: true).wide ?? Spacer()
            }
        }
    }
}
