import Controls
import Layout
import Rendering

/// The card on the desk, with the selection, guides and text caret over it.
final class CanvasView: View, LiveLayer {
    /// Called as a pointer lands on the canvas, and for what a gesture asks of the screen.
    var onPress: () -> Void = {}
    var onRequest: (Canvas.Request) -> Void = { _ in }
    /// Points at the foot of the desk that a fitted card leaves to the controls that float there.
    var footroom: Double = 36

    private let document: Document
    private let text: CardTyping
    private unowned let shell: Shell
    private let compositor: Compositor

    init(_ document: Document, text: CardTyping, shell: Shell) {
        self.document = document
        self.text = text
        self.shell = shell
        compositor = Compositor(pictures: document.pictures, wake: shell.mailbox.wake)
    }

    func size(in room: Size, _ context: ViewContext) -> Size { .zero }
    func grows(along axis: Axis) -> Bool { true }

    func place(in rect: Rect, _ context: ViewContext) {
        let footroom = text.coversScreen ? 0 : footroom
        document.change { $0.resize(to: rect, footroom: footroom, pixelsPerPoint: context.scale) }
        text.keepInView()
        context.clipped(to: rect) {
            context.fill(rect, Theme.desk)
            context.shadow(document.canvas.viewport.cardRect, height: 16)
            context.add(self)
            context.add(Target("card"), at: document.canvas.viewport.cardRect)
            context.add(target, at: rect)
        }
    }

    private var target: Target {
        var target = Target("canvas")
        target.keepsTyping = text.isActive
        target.onPointer = { [self] pointer in
            if text.take(pointer) { return }
            if pointer.phase == .down { onPress() }
            document.change { $0.handle(pointer) }.forEach(onRequest)
        }
        target.onMenu = { [self] point in
            onPress()
            onRequest(document.change { $0.openMenu(by: .mouse, at: point) })
        }
        target.onWheel = { [document] notches, mouse in document.change { $0.wheel(notches, mouse: mouse) } }
        target.cursor = { [document, text] in text.holds($0.position) ? .text : document.canvas.cursor(for: $0) }
        return target
    }

    // MARK: Drawing

    var opaqueArea: PixelRect { Compositor.View(document.canvas.viewport).visible }

    func update(damage: inout Damage, marks: ViewContext) {
        let canvas = document.canvas
        compositor.update(canvas.scene, in: Compositor.View(canvas.viewport), damage: &damage)
        marks.clipped(to: canvas.viewport.area) {
            draw(canvas.overlay, zoom: canvas.viewport.zoom, marks)
            text.drawCaret(marks)
        }
    }

    func draw(_ damage: Damage, on frame: Bitmap) {
        compositor.draw(damage, on: frame)
    }

    private func draw(_ overlay: Overlay, zoom: Double, _ context: ViewContext) {
        let (blue, width) = (
            Settings.borderColor, (Settings.borderWidth * zoom).clamped(to: Settings.thinnestOutline...5)
        )
        for hint in overlay.hints { context.outline(hint, blue.opacity(0.6), width: 1) }
        for outline in overlay.outlines {
            // At rest, a pale edge keeps it visible on a blue card.
            if !overlay.handles.isEmpty { context.outline(outline, Color.white.opacity(0.55), width: width + 2) }
            context.outline(outline, blue, width: width)
        }
        for guide in overlay.guides {
            context.fill(Rect(around: [guide.from, guide.to]).expanded(by: 0.5), Theme.guide)
        }
        if let marquee = overlay.marquee {
            context.fill(marquee, blue.opacity(0.08))
            context.outline(Transform(marquee), blue, width: 1)
        }
        for (handle, place) in text.isActive
            ? [] : overlay.handles.sorted(by: { ($0.value.x, $0.value.y) < ($1.value.x, $1.value.y) })
        {
            context.disc(at: place, diameter: handle == .turn ? 19 : 14, handle == .turn ? .white : blue)
            context.disc(at: place, diameter: handle == .turn ? 16 : 10, handle == .turn ? blue : .white)
        }
        for finger in overlay.simulatedFingers {
            context.disc(at: finger, diameter: 34, Color.white.opacity(0.7))
            context.disc(at: finger, diameter: 30, Theme.quiet.opacity(0.6))
        }
    }
}
