import Layout

/// A field for a number, which may be typed with a comma, and with or without its unit.
package func numberField(
    _ id: String, _ label: String, prefix: (any View)? = nil, value: Double, unit: String = "", decimals: Int = 1,
    ui: Interface,
    set: @escaping (_ value: Double, _ typedUnit: String) -> Void
) -> TextField {
    let shown = value.shown(decimals: decimals) + (["°", "%", "×", ""].contains(unit) ? unit : " " + unit)
    return TextField(
        id: id, label: label, text: shown, ui: ui, kind: .number, prefix: prefix,
        onCommit: { typed in
            let cleaned = typed.replacing(",", with: ".").replacing("−", with: "-").filter { !$0.isWhitespace }
            guard let match = cleaned.wholeMatch(of: /([-+]?[0-9.]{1,15})(\D*)/), let number = Double(match.1) else {
                return ui.toast(tr("“\(typed)” is not a number"))
            }
            set(number, match.2.lowercased())
        })
}

/// A field for a length on a card of `dpi`, shown in `unit`. Another unit may be typed after the number.
package func lengthField(
    _ id: String, _ label: String, prefix: String? = nil, value: Double, in unit: LengthUnit, dpi: Double,
    ui: Interface, set: @escaping (Double) -> Void
) -> TextField {
    numberField(
        id, label, prefix: prefix.map { Label($0, color: .quiet) }, value: value / unit.cardUnits(at: dpi),
        unit: unit.rawValue,
        decimals: unit.decimals, ui: ui
    ) { number, typedUnit in
        guard let unit = typedUnit.isEmpty ? unit : LengthUnit(rawValue: typedUnit) else {
            return ui.toast(tr("Use mm, cm, in, pt or px"))
        }
        set(number * unit.cardUnits(at: dpi))
    }
}

extension LengthUnit {
    package var decimals: Int { self == .pixels ? 0 : self == .millimetres ? 1 : 2 }

    package func text(for length: Double, dpi: Double) -> String {
        (length / cardUnits(at: dpi)).shown(decimals: decimals) + " " + rawValue
    }
}
