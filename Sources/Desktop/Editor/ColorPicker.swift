import Controls
import Layout
import Workbench

/// Any colour: by eye, by its hex code, from those used lately, or by chance.
final class ColorPicker: Popup {
    private var hsb: HSB
    private let original: Color
    private let anchor: Rect
    private let set: (Color, Slider.Phase) -> Void
    private unowned let ui: Interface
    private let preferences: SavedPreferences

    init(
        _ color: Color, at anchor: Rect, ui: Interface, preferences: SavedPreferences,
        set: @escaping (Color, Slider.Phase) -> Void
    ) {
        hsb = HSB(color)
        original = color
        self.anchor = anchor
        self.ui = ui
        self.preferences = preferences
        self.set = set
    }

    func didDismiss() {
        if hsb.color != original { preferences.values.remember(hsb.color) }
    }

    var body: any View {
        let hues = (0...6).map { HSB(hue: Double($0) / 6).color }
        let recent = preferences.values.recentColors
        let content = column(spacing: 6) {
            Drawing(draw: placeSquare).frame(height: 150)
            Slider(id: "hue", label: tr("Hue"), value: hsb.hue, colors: hues) { hue, phase in
                self.change(phase) { $0.hue = hue }
            }
            Slider(
                id: "alpha", label: tr("Colour opacity"), value: hsb.opacity,
                colors: [hsb.color.opacity(0), hsb.color.opacity(1)]
            ) {
                opacity, phase in
                self.change(phase) { $0.opacity = opacity }
            }
            row {
                TextField(id: "hex", label: tr("Hex code"), text: hsb.color.hex, ui: ui, onCommit: take)
                Button("randomColour", tr("Random colour"), icon: .dice, showsTitle: false) {
                    let lively = HSB(
                        hue: .random(in: 0...1), saturation: .random(in: 0.3...0.85), brightness: .random(in: 0.75...1))
                    self.change(.ended) { $0 = lively }
                }
                Button("colour done", tr("Done"), look: .primary) { self.ui.dismiss(self) }
            }
            if !recent.isEmpty {
                Grid(count: recent.count, cellWidth: 34, cellHeight: { _ in 38 }, spacing: 0) { index in
                    swatch("recent \(index)", recent[index], isChosen: false) {
                        self.change(.ended) { $0 = HSB(recent[index]) }
                    }
                }
            }
        }
        return Layers {
            scrim("colour scrim", dims: false) { self.ui.dismiss(self) }
            popover(
                at: anchor, centred: true,
                ScrollView("colour", fills: false, content.padding(14)).frame(width: 284).floating(
                    Control("colour panel", .dialog, label: tr("Colour"))))
        }
    }

    private func change(_ phase: Slider.Phase, _ change: (inout HSB) -> Void) {
        change(&hsb)
        set(hsb.color, phase)
    }

    private func take(_ typed: String) {
        let text = typed.filter { !$0.isWhitespace }
        guard let color = Color(text) ?? Color("#" + text) else { return ui.toast(tr("“\(typed)” is not a colour")) }
        change(.ended) { $0 = HSB(color) }
    }

    /// Saturation across and brightness down.
    private func placeSquare(in rect: Rect, _ context: ViewContext) {
        func choose(_ spot: Point, _ phase: Slider.Phase) {
            let spot = Rect.unit.nearestPoint(to: spot)
            change(phase) {
                $0.saturation = spot.x
                $0.brightness = 1 - spot.y
            }
        }
        let spot = Point(hsb.saturation, 1 - hsb.brightness)
        var target = Target(Control("shade", .slider, label: tr("Shade"), value: hsb.color.hex))
        target.onTrack = {
            choose(Rect(size: rect.size).fraction(of: $0.location.local), Slider.Phase($0, isCancelled: $1))
        }
        target.onKey = { shortcut in shortcut.key.direction.map { choose(spot + $0 * 0.02, .ended) } != nil }
        context.add(target, at: rect)
        context.gradient(rect, [.white, HSB(hue: hsb.hue).color], along: .horizontal, radius: 8)
        context.gradient(rect, [.black.opacity(0), .black], along: .vertical, radius: 8)
        context.knob(at: rect.point(at: spot))
        context.disc(at: rect.point(at: spot), diameter: 18, .exactly(hsb.color.opacity(1)))
        context.focusRing("shade", around: rect, radius: 8)
    }
}
