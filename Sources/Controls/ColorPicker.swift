import Layout

/// A row of ready colours, and a last one that opens the full picker.
package struct Swatches: CompoundView {
    package static let strong: [Color] = [.white, .black, .gray, .red, .orange, .yellow, .green, .blue, .purple, .pink]
    package static let soft: [Color] = [0xFDF0D5, 0xFFD9E2, 0xD8ECFF].map(Color.init(rgb:))

    package static let deep: [Color] = [0xD6F2DF, 0x1B2450, 0x0F7C8A, 0x1E6B4E, 0x7A1F3D].map(Color.init(rgb:))

    private let id: String
    /// Nil if none is chosen.
    private let color: Color?
    private let ui: Interface
    private let colors: [Color]
    private let set: (Color, Slider.Phase) -> Void

    package init(
        id: String, color: Color?, ui: Interface, colors: [Color] = strong + soft,
        set: @escaping (Color, Slider.Phase) -> Void
    ) {
        self.id = id
        self.color = color
        self.ui = ui
        self.colors = colors
        self.set = set
    }

    package var body: any View {
        Grid(
            count: colors.count + 1, cellWidth: 34, cellHeight: { _ in 38 }, spacing: 0,
            cell: { index in
                guard index == colors.count else {
                    return swatch("\(id) \(index)", colors[index], isChosen: colors[index] == color) {
                        set(colors[index], .ended)
                    }
                }
                return Drawing { rect, context in
                    let open = { ui.present(ColorPicker(color ?? .white, at: rect, ui: ui, set: set)) }
                    let isCustom = color.map { !colors.contains($0) } ?? false
                    Button("\(id) picker", look: .plain, action: open) { _ in
                        Drawing { drawRainbow(in: $0, isChosen: isCustom, $1) }
                    }
                    .rounded(19).tooltip("More colours").place(in: rect, context)
                }
            })
    }

    private func drawRainbow(in rect: Rect, isChosen: Bool, _ context: ViewContext) {
        for step in 0..<24 {
            let corners = [0, 0.5, 1.3].map {
                rect.center + Point(angle: Angle(degrees: (Double(step) + $0) * 15), length: 14)
            }
            context.fill(Path(polygon: [rect.center] + corners), HSB(hue: Double(step) / 24, saturation: 0.85).color)
        }
        guard isChosen, let color else { return }
        context.disc(at: rect.center, diameter: 20, .white)
        context.disc(at: rect.center, diameter: 16, color)
    }
}

package func swatch(_ id: String, _ color: Color, isChosen: Bool, action: @escaping () -> Void) -> any View {
    Button(id, look: .plain, action: action) { _ in
        Drawing { rect, context in
            let side = rect.size.shorterSide.rounded(.down)
            if isChosen {
                context.disc(at: rect.center, diameter: side - 1, Theme.accent)
                context.disc(at: rect.center, diameter: side - 5, .white)
            }
            let diameter = side - (isChosen ? 10 : 7)
            context.disc(at: rect.center, diameter: diameter, color.onWhite)
            context.disc(at: rect.center, diameter: diameter, Color.black.opacity(0.14))
            context.disc(at: rect.center, diameter: diameter - 2, color.onWhite)
        }
    }.rounded(99).tooltip(color.hex)
}

/// Any colour: by eye, by its hex code, from those used lately, or by chance.
final class ColorPicker: Popup {
    private var hsb: HSB
    private let original: Color
    private let anchor: Rect
    private let set: (Color, Slider.Phase) -> Void
    private unowned let ui: Interface

    init(_ color: Color, at anchor: Rect, ui: Interface, set: @escaping (Color, Slider.Phase) -> Void) {
        (hsb, original) = (HSB(color), color)
        self.anchor = anchor
        self.ui = ui
        self.set = set
    }

    func didDismiss() {
        if hsb.color != original { ui.surroundings.remember(hsb.color) }
    }

    var body: any View {
        let (hues, recent) = ((0...6).map { HSB(hue: Double($0) / 6).color }, ui.surroundings.recentColors)
        let content = column(spacing: 6) {
            Drawing(draw: placeSquare).frame(height: 150)
            Slider(id: "Hue", value: hsb.hue, colors: hues) { hue, phase in self.change(phase) { $0.hue = hue } }
            Slider(id: "Colour opacity", value: hsb.opacity, colors: [hsb.color.opacity(0), hsb.color.opacity(1)]) {
                opacity, phase in
                self.change(phase) { $0.opacity = opacity }
            }
            row {
                TextField(id: "Hex", text: hsb.color.hex, ui: ui, tooltip: "Hex code", onCommit: take)
                Button("Random colour", icon: .dice, showsTitle: false) {
                    let lively = HSB(
                        hue: .random(in: 0...1), saturation: .random(in: 0.3...0.85), brightness: .random(in: 0.75...1))
                    self.change(.ended) { $0 = lively }
                }
                Button("Done", look: .primary, id: "colour done") { self.ui.dismiss(self) }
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
                ScrollView("colour", fills: false, content.padding(14)).frame(width: 284).floating("colour panel"))
        }
    }

    private func change(_ phase: Slider.Phase, _ change: (inout HSB) -> Void) {
        change(&hsb)
        set(hsb.color, phase)
    }

    private func take(_ typed: String) {
        let text = typed.filter { !$0.isWhitespace }
        guard let color = Color(text) ?? Color("#" + text) else { return ui.toast("“\(typed)” is not a colour") }
        change(.ended) { $0 = HSB(color) }
    }

    /// Saturation across and brightness down.
    private func placeSquare(in rect: Rect, _ context: ViewContext) {
        func choose(_ spot: Point, _ phase: Slider.Phase) {
            let spot = Rect.unit.nearestPoint(to: spot)
            change(phase) { ($0.saturation, $0.brightness) = (spot.x, 1 - spot.y) }
        }
        let spot = Point(hsb.saturation, 1 - hsb.brightness)
        var target = Target("Shade")
        target.onTrack = {
            choose(Rect(size: rect.size).fraction(of: $0.location.local), Slider.Phase($0, isCancelled: $1))
        }
        target.onKey = { shortcut in shortcut.key.direction.map { choose(spot + $0 * 0.02, .ended) } != nil }
        context.add(target, at: rect)
        context.gradient(rect, [.white, HSB(hue: hsb.hue).color], along: .horizontal, radius: 8)
        context.gradient(rect, [Color.black.opacity(0), .black], along: .vertical, radius: 8)
        context.knob(at: rect.point(at: spot))
        context.disc(at: rect.point(at: spot), diameter: 18, hsb.color.opacity(1))
        context.focusRing("Shade", around: rect, radius: 8)
    }
}
