import Controls
import Layout

/// Makes the properties of the selected elements. Each shows the first one's value, and sets them all.
struct PropertyMaker {
    let document: Document
    let first: Element

    func color(
        _ id: String, _ label: String, _ color: Color?, isMain: Bool = false, mayBeClear: Bool = false,
        set: @escaping (inout Element, Color) -> Void
    ) -> Property {
        Property(
            id, label,
            .color(Property.ColorChoice(color: color, isMain: isMain, mayBeClear: mayBeClear, set: gradually(id, set))))
    }

    func amount(
        _ id: String, _ label: String, _ value: Double, in range: ClosedRange<Double>,
        limits: ClosedRange<Double>? = nil,
        _ measure: Property.Measure, set: @escaping (inout Element, Double) -> Void
    ) -> Property {
        Property(id, label, .amount(value, in: range, limits: limits ?? range, measure, set: gradually(id, set)))
    }

    func toggle(_ id: String, _ label: String, _ isOn: Bool, set: @escaping (inout Element, Bool) -> Void) -> Property {
        Property(id, label, .toggle(isOn, set: atOnce(set)))
    }

    func command(
        _ id: String, _ title: String, _ icon: Icon? = nil, isOn: Bool, change: @escaping (inout Element) -> Void
    ) -> Command {
        Command(id, title, icon, isOn: isOn) { document.editSelection(change) }
    }

    func atOnce<Value>(_ set: @escaping (inout Element, Value) -> Void) -> (Value) -> Void {
        { value in document.editSelection { set(&$0, value) } }
    }

    /// Changes that undo as one step, until their drag ends.
    func gradually<Value>(_ run: String, _ set: @escaping (inout Element, Value) -> Void) -> (Value, Slider.Phase) ->
        Void
    {
        { value, phase in
            document.edit(run, phase) { $0.editElements($0.selection, run: run) { set(&$0, value) } }
        }
    }
}

extension Double {
    /// To the nearest hundredth, and to nothing where a slider passes close to that.
    var hundredths: Double { abs(self) < 0.0075 ? 0 : (self * 100).rounded() / 100 }
}
