import Layout

/// Chooses a number by dragging, by a tap, or by the arrow keys.
package struct Slider: View {
    /// How a change stands: a drag is many `moved` and then one of the others.
    package enum Phase {
        case moved, ended, cancelled
    }

    private var control: Control
    private let value: Double
    private let range: ClosedRange<Double>
    /// Colours along the track, in place of the usual fill.
    private let colors: [Color]?
    private let set: (Double, Phase) -> Void

    private static let knob: Double = 24

    package init(
        id: String, label: String, value: Double, range: ClosedRange<Double> = 0...1, colors: [Color]? = nil,
        set: @escaping (Double, Phase) -> Void
    ) {
        control = Control(id, .slider, label: label, value: value.text(decimals: 2))
        control.range = range
        self.value = value
        self.range = range
        self.colors = colors
        self.set = set
    }

    package func size(in room: Size, _ context: ViewContext) -> Size { Size(0, 32) }
    package func grows(along axis: Axis) -> Bool { axis == .horizontal }

    package func place(in rect: Rect, _ context: ViewContext) {
        let span = range.upperBound - range.lowerBound
        let travel = rect.width - Slider.knob
        let id = control.id
        let sign: Double = context.direction == .rightToLeft && colors == nil ? -1 : 1
        var target = Target(control)
        target.onTrack = { report, isCancelled in
            let share = (0.5 + sign * (report.location.local.x - rect.width / 2) / travel).clamped(to: 0...1)
            set(range.lowerBound + share * span, Phase(report, isCancelled: isCancelled))
        }
        target.onSetValue = { if let number = Double($0), number.isFinite { set(number.clamped(to: range), .ended) } }
        target.onKey = { shortcut in
            guard let step = shortcut.key.direction?.x, step != 0 else { return false }
            set(
                (value + sign * step * span / (shortcut.modifiers.contains(.shift) ? 10 : 100)).clamped(to: range),
                .ended)
            return true
        }
        context.add(target, at: rect)

        let share = ((value - range.lowerBound) / span).clamped(to: 0...1)
        let center = rect.center + Point(sign * travel * (share - 0.5), 0)
        if let colors {
            let track = Rect(center: rect.center, size: Size(rect.width, 14))
            context.fill(track, .well, radius: 7)
            context.gradient(track, colors, along: .horizontal, radius: 7)
        } else {
            let track = Rect(center: rect.center, size: Size(rect.width, 4))
            context.fill(track.expanded(by: -1), .track, radius: 1)
            let filled = Rect(origin: track.origin, size: Size(Slider.knob / 2 + travel * share, 4))
            context.fill(context.directed(filled, in: rect), .accent, radius: 2)
        }
        context.knob(at: center, isActive: context.controls.pressed.contains(id) || context.controls.hovered == id)
        context.focusRing(id, around: Rect(center: center, size: Size(square: Slider.knob)), radius: Slider.knob / 2)
    }
}

extension Slider.Phase {
    package init(_ report: TouchTracker.Report, isCancelled: Bool) {
        self = isCancelled ? .cancelled : report.phase == .ended ? .ended : .moved
    }
}

extension ViewContext {
    package func knob(at center: Point, isActive: Bool = false) {
        disc(at: center + Point(0, 1), diameter: 27, .black.opacity(0.06))
        disc(at: center + Point(0, 0.3), diameter: 25.5, isActive ? .accent : .track)
        disc(at: center, diameter: isActive ? 22 : 24, .white)
    }
}
