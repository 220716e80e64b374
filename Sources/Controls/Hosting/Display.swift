import Layout
import Rendering

/// Keeps the window's pixels equal to the latest marks and live layer, drawing only what has changed.
final class Display {
    private let window: any Window
    private var frame: Bitmap?
    private var described: [Mark] = []
    private var live: [Mark] = []
    private var topmost: [Mark] = []
    private weak var layer: (any LiveLayer)?
    private var layerArea: PixelRect = .zero

    init(_ window: any Window) {
        self.window = window
    }

    /// Forgets what the window shows, so that all of it is drawn again.
    func invalidate() {
        frame = nil
    }

    /// - Parameters:
    ///   - next: The window's frame.
    ///   - screen: The screen as last described.
    ///   - overLayer: Empty; takes the live layer's own marks.
    ///   - overAll: Marks that go over everything.
    func show(on next: Bitmap, screen: ViewContext, overLayer: ViewContext, overAll: [Mark]) {
        var damage = Damage(within: next.bounds)
        let content = screen.layer?.content
        if next !== frame || content !== layer { damage.add(next.bounds) }
        content?.update(damage: &damage, marks: overLayer)
        let opaque = content?.opaqueArea ?? .zero
        if opaque != layerArea { damage.add(layerArea) }
        screen.marks.addChanges(from: described, to: &damage)
        overLayer.marks.addChanges(from: live, to: &damage)
        overAll.addChanges(from: topmost, to: &damage)
        frame = next
        layer = content
        layerArea = opaque
        described = screen.marks
        live = overLayer.marks
        topmost = overAll
        guard !damage.isEmpty else { return }

        let rects = damage.rects
        let depth = screen.layer?.depth ?? 0
        draw([described[..<depth]], on: next, in: rects.flatMap { $0.subtracting(opaque) })
        content?.draw(damage, on: next)
        draw([live[...], described[depth...], topmost[...]], on: next, in: rects)
        window.present(rects)
    }

    private func draw(_ lists: [ArraySlice<Mark>], on frame: Bitmap, in rects: [PixelRect]) {
        guard let first = rects.first else { return }
        let around = rects.reduce(first) { $0.union($1) }
        let marks = lists.joined().filter { $0.bounds.intersects(around) }
        guard !marks.isEmpty else { return }
        let pen = Pen(frame, isOpaque: true)
        pen.clip(to: rects.map(\.rect))
        for mark in marks { mark.draw(on: frame, with: pen, in: rects) }
    }
}
