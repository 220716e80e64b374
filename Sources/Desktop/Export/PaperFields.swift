import Controls
import Layout

/// A field for a length on paper, in printer's points.
func paperField(
    _ id: String, _ label: String, prefix: String? = nil, value: Double, unit: LengthUnit, ui: Interface,
    set: @escaping (Double) -> Void
) -> TextField {
    lengthField(
        id, label, prefix: prefix, value: value, in: unit == .pixels ? .millimetres : unit, dpi: 72, ui: ui, set: set)
}

func bleedField(_ preferences: SavedPreferences, ui: Interface) -> TextField {
    paperField("bleedWidth", tr("Bleed"), prefix: tr("Bleed"), value: preferences.bleed, unit: preferences.unit, ui: ui)
    {
        preferences.bleed = $0.clamped(to: 0...72)
    }
}
