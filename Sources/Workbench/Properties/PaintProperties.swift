import Controls
import Layout

/// The properties of a fill: of a shape, a text or the page.
struct PaintProperties {
    let id: String
    let label: String
    let paint: Paint
    let set: (Paint, Slider.Phase) -> Void

    /// One colour, or none.
    var plain: Property {
        let chosen = paint.gradient == nil ? paint.mean : nil
        let choice = Property.ColorChoice(color: chosen, mayBeClear: true) { set(.color($0), $1) }
        return Property(id, label, .color(choice)).basic
    }

    var gradient: PropertyGroup {
        let options: [(id: String, title: String, value: Gradient.Kind?)] = [
            ("none", tr("None"), nil), ("linear", tr("Linear"), .linear), ("radial", tr("Radial"), .radial),
        ]
        let kinds: [Command] = .choices("gradient", options, chosen: paint.gradient?.kind) { kind in
            let start = paint.isClear ? Color.blue : paint.colors[0]
            var gradient = paint.gradient ?? Gradient(.linear, [start, PaintProperties.partner(of: start)])
            gradient.kind = kind ?? .linear
            set(kind == nil ? .color(paint.colors[0]) : .gradient(gradient), .ended)
        }
        return PropertyGroup(
            "gradient", tr("Gradient"), folds: paint.gradient == nil,
            [Property("gradient", tr("Gradient"), .choice(kinds))] + (paint.gradient.map(details) ?? []))
    }

    private func details(of gradient: Gradient) -> [Property] {
        func change<Value>(_ change: @escaping (inout Gradient, Value) -> Void) -> (Value, Slider.Phase) -> Void {
            { value, phase in
                var changed = gradient
                change(&changed, value)
                set(.gradient(changed), phase)
            }
        }
        let stops = gradient.colors.indices.map { number in
            let choice = Property.ColorChoice(
                color: gradient.colors[number], isMain: false, set: change { $0.colors[number] = $1 })
            return Property("stop \(number)", tr("Colour \(number + 1)"), .color(choice))
        }
        let degrees = (gradient.angle.normalized.degrees + 360).truncatingRemainder(dividingBy: 360)
        let turn = change { (gradient, degrees: Double) in gradient.angle = Angle(degrees: degrees.rounded()) }
        let angle = Property(
            "angle", tr("Angle"), .amount(degrees, in: 0...359, limits: -360...360, .degrees, set: turn))
        return stops + (gradient.kind == .linear ? [angle] : [])
    }

    /// A colour that goes with `color`.
    private static func partner(of color: Color) -> Color {
        var partner = HSB(color)
        partner.hue = partner.saturation < 0.05 ? 0.58 : (partner.hue + 0.1).truncatingRemainder(dividingBy: 1)
        partner.saturation = max(partner.saturation, 0.3)
        partner.brightness = max(partner.brightness, 0.5)
        return partner.color
    }
}
