import Controls
import Layout

/// Takes the colour of whatever spot of the window a pointer is lifted from.
final class Eyedropper: Popup {
    private unowned let ui: Interface
    private let take: (Color) -> Void
    /// Taken as the pointer lands, before the sample is drawn over the window.
    private var window: ((Point) -> Color?)?
    private var spot: Point?

    init(ui: Interface, take: @escaping (Color) -> Void) {
        self.ui = ui
        self.take = take
    }

    var body: any View {
        Layers {
            scrim("dropper scrim", dims: false) {}
            Drawing(draw: place)
            bubble(tr("Touch a colour, or slide to it"), style: .body).aligned(.middle, .start).padding(12)
        }
    }

    private func place(in rect: Rect, _ context: ViewContext) {
        var target = Target(Control("dropper", .canvas, label: tr("Touch a colour, or slide to it")))
        target.cursor = { _ in .draw }
        target.onTrack = { [self] report, isCancelled in
            window = window ?? ui.snapshot()
            spot = report.location.global
            guard report.phase == .ended else { return }
            ui.dismiss(self)
            if !isCancelled, let color = window?(report.location.global) { take(color) }
        }
        context.add(target, at: rect)
        guard let spot, let color = window?(spot) else { return }
        // Above the finger, which hides the spot itself.
        let center = spot - Point(0, 70)
        context.disc(at: center, diameter: 66, .black.opacity(0.2))
        context.disc(at: center, diameter: 63, .white)
        context.disc(at: center, diameter: 55, .exactly(color))
    }
}
