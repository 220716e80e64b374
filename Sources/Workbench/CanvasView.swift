import Controls
import Layout
import Rendering

/// The card on the desk, with the selection, guides and text caret over it.
package final class CanvasView: View, LiveLayer {
    /// Called as a pointer lands on the canvas, and for what a gesture asks of the screen.
    var onPress: () -> Void = {}
    var onRequest: (Canvas.Request) -> Void = { _ in }
    /// Points at the foot of the desk that a fitted card leaves to the controls that float there.
    package var footroom: Double = 36

    private let document: Document
    private let text: CardTyping
    private unowned let ui: Interface
    private let compositor: Compositor
    private var preview: RowPreview = RowPreview()
    private let wetInk: WetInk = WetInk()

    init(_ document: Document, text: CardTyping, ui: Interface, wake: @escaping @Sendable () -> Void) {
        self.ui = ui
        self.document = document
        self.text = text
        compositor = Compositor(pictures: document.pictures, wake: wake)
    }

    package func size(in room: Size, _ context: ViewContext) -> Size { .zero }
    package func grows(along axis: Axis) -> Bool { true }

    package func place(in rect: Rect, _ context: ViewContext) {
        context.clipped(to: rect) {
            context.fill(rect, .desk)
            context.shadow(document.canvas.viewport.cardRect, height: 16)
            context.add(self, at: rect)
            if document.canvas.viewport.isFitted {
                context.enter(document.file.path, .card, at: document.canvas.viewport.cardRect)
            }
            context.enter("page \(document.editor.pageIndex)", .fade, at: rect)
            context.add(Target(Control("card", .group, label: document.name)), at: document.canvas.viewport.cardRect)
            context.add(target, at: rect) { if ui.reader != nil { Narration.addElements(of: document, to: context) } }
        }
    }

    package func fit(to rect: Rect, scale: Double) {
        let footroom = text.coversScreen ? 0 : footroom
        document.change { $0.resize(to: rect, footroom: footroom, pixelsPerPoint: scale) }
        text.keepInView()
    }

    private var target: Target {
        var target = Target(Control("canvas", .canvas, label: document.card.name(ofPage: document.editor.pageIndex)))
        target.keepsTyping = text.isActive
        target.onPointer = { [self] pointer in
            if text.take(pointer) { return }
            if pointer.phase == .down {
                document.animate { animation, _ in animation.stop() }
                onPress()
            }
            let view = document.canvas.viewport
            let requests = document.change { $0.handle(pointer) }
            document.animate { $0.follow(pointer, from: view, on: &$1, ui: ui) }
            requests.forEach(onRequest)
        }
        target.onMenu = { [self] point in
            onPress()
            onRequest(document.change { $0.openMenu(by: .mouse, at: point) })
        }
        target.onWheel = { [document] notches, mouse in
            document.animate { animation, canvas in
                animation.stop()
                canvas.wheel(notches, mouse: mouse)
            }
        }
        target.cursor = { [document, text] in text.holds($0.position) ? .text : document.canvas.cursor(for: $0) }
        return target
    }

    // MARK: Drawing

    package var wantsEveryMove: Bool { document.canvas.nib != nil }
    package var opaqueArea: PixelRect { Compositor.View(document.canvas.viewport).visible }

    package func update(damage: inout Damage, marks: ViewContext) {
        let canvas = document.canvas
        let view = Compositor.View(canvas.viewport)
        compositor.update(
            preview.scene(of: document, typed: text.typedElement, at: ui.clock.now), in: view,
            heading: document.animation.heading.map(Compositor.View.init), damage: &damage)
        wetInk.update(canvas.wetStrokes, cardSize: canvas.viewport.cardSize, in: view, damage: &damage)
        marks.clipped(to: canvas.viewport.cardRect.intersection(canvas.viewport.area)) { drawNibs(of: canvas, marks) }
        marks.clipped(to: canvas.viewport.area) {
            CutLines(canvas: canvas).draw(marks)
            if !document.animation.isGliding {
                outlineHovered(on: canvas, marks)
                draw(canvas.overlay, zoom: canvas.viewport.zoom, marks)
            }
            text.drawCaret(marks)
        }
    }

    package func brushes(on frame: Bitmap) -> [Brush] {
        [compositor.brush(on: frame), wetInk.brush(on: frame)].compactMap { $0 }
    }

    package func didShow() { compositor.startPainting() }

    /// The last stretch of each stroke, which the next sample will still bend, and the erasers.
    private func drawNibs(of canvas: Canvas, _ context: ViewContext) {
        let toScreen = canvas.viewport.toScreen
        for wet in canvas.wetStrokes {
            let end = wet.stroke.points.last ?? wet.tip
            let size = Size(end.distance(to: wet.tip) + wet.stroke.width, wet.stroke.width)
            let box = toScreen.apply(
                to: Transform(size: size, rotation: Angle(of: wet.tip - end), offset: (end + wet.tip) / 2))
            context.fill(Shape.capsule.path(in: box.localRect).mapped(box.placement.apply), .exactly(wet.stroke.color))
        }
        guard case .eraser(let width) = canvas.nib else { return }
        for place in canvas.erasers {
            context.disc(at: toScreen.apply(to: place), diameter: width * toScreen.scale, .quiet.opacity(0.35))
        }
    }

    /// Shows what a click would take.
    private func outlineHovered(on canvas: Canvas, _ context: ViewContext) {
        guard context.controls.hovered == "canvas", let mouse = context.controls.mouse, canvas.isAtRest,
            canvas.nib == nil, canvas.cropping == nil, !text.isActive,
            let element = canvas.element(at: mouse), !canvas.editor.selection.contains(element.id)
        else { return }
        context.outline(
            canvas.viewport.toScreen.apply(to: element.transform), .exactly(Settings.borderColor), width: 1.5)
    }

    private func draw(_ overlay: Overlay, zoom: Double, _ context: ViewContext) {
        let blue = Tone.exactly(Settings.borderColor)
        let width = (Settings.borderWidth * zoom).clamped(to: Settings.thinnestOutline...5)
        for hint in overlay.hints { context.outline(hint, blue.opacity(0.6), width: 1) }
        for outline in overlay.outlines {
            // At rest, a pale edge keeps it visible on a blue card.
            if !overlay.handles.isEmpty { context.outline(outline, .white.opacity(0.55), width: width + 2) }
            context.outline(outline, blue, width: width)
        }
        for frame in overlay.destinations { context.outline(frame, .guide, width: 4) }
        for guide in overlay.guides {
            context.fill(Rect(around: [guide.from, guide.to]).expanded(by: 0.5), .guide)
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
            context.disc(at: finger, diameter: 34, .white.opacity(0.7))
            context.disc(at: finger, diameter: 30, .quiet.opacity(0.6))
        }
    }
}
