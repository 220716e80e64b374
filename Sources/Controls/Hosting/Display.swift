import Dispatch
import Layout
import Rendering

/// Keeps the window's pixels equal to the latest marks and live layer, drawing only what has changed.
final class Display {
    /// This many are worth sharing out among the cores, in bands of the window.
    private static let manyMarks: Int = 30
    private static let bandsForMany: Int = 6

    private let window: any Window
    private let clock: any SteadyClock
    private let spares: SpareFrames = SpareFrames()
    private var frame: Bitmap?
    private var described: [Mark] = []
    private var live: [Mark] = []
    private var topmost: [Mark] = []
    private weak var layer: (any LiveLayer)?
    private var layerArea: PixelRect = .zero
    private var transition: Transition?
    /// Set once it is to end early.
    private var skipsTransition: Bool = false
    private var isExposed: Bool = false

    init(_ window: any Window, clock: any SteadyClock) {
        self.clock = clock
        self.window = window
    }

    /// The window has lost what it showed. The frame has not, so that need only be presented again.
    func expose() { isExposed = true }

    var isMoving: Bool { transition != nil }

    /// Has the next frames go over to what has been described, instead of showing it at once.
    func begin(_ change: SceneChange, on next: Bitmap, scale: Double) {
        guard next === frame else { return }
        transition = Transition(change, on: next, scale: scale, after: transition, spares: spares)
        skipsTransition = false
    }

    func expectTransition() {
        if let frame { spares.prepare(frame.bounds) }
    }

    func skipTransition() { skipsTransition = true }

    /// - Parameters:
    ///   - next: The window's frame.
    ///   - screen: The screen as last described.
    ///   - overLayer: Empty; takes the live layer's own marks.
    ///   - overAll: Marks that go over everything.
    func show(on next: Bitmap, screen: ViewContext, overLayer: ViewContext, overAll: [Mark]) {
        if next !== frame { transition = nil }
        var damage = changes(on: next, screen: screen, overLayer: overLayer, overAll: overAll)
        if !damage.isEmpty { draw(damage, of: screen, on: transition?.stage ?? next) }
        if let transition {
            for rect in damage.rects.flatMap({ $0.subtracting(transition.area) }) {
                next.take(rect, from: transition.stage)
            }
            if skipsTransition || transition.isOver(at: clock.now) {
                next.take(transition.area, from: transition.stage)
                self.transition = nil
            } else {
                transition.draw(on: next, at: clock.now)
            }
            damage.add(transition.area)
        }
        if exchange(&isExposed, with: false) { damage.add(next.bounds) }
        if !damage.isEmpty { window.present(damage.rects) }
        layer?.didShow()
    }

    private func changes(on next: Bitmap, screen: ViewContext, overLayer: ViewContext, overAll: [Mark]) -> Damage {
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
        return damage
    }

    private func draw(_ damage: Damage, of screen: ViewContext, on surface: Bitmap) {
        let rects = damage.rects
        let depth = screen.layer?.depth ?? 0
        draw([described[..<depth]], on: surface, in: rects.flatMap { $0.subtracting(layerArea) })
        layer?.draw(damage, on: surface)
        draw([live[...], described[depth...], topmost[...]], on: surface, in: rects)
    }

    private func draw(_ lists: [ArraySlice<Mark>], on frame: Bitmap, in rects: [PixelRect]) {
        guard let first = rects.first else { return }
        let around = rects.reduce(first) { $0.union($1) }
        let marks = Array(lists.joined().filter { $0.bounds.intersects(around) })
        guard !marks.isEmpty else { return }
        let count = marks.count < Display.manyMarks ? 1 : Display.bandsForMany
        let height = (around.height + count - 1) / count
        DispatchQueue.concurrentPerform(iterations: count) { number in
            let band = PixelRect(y: around.minY + number * height, width: frame.width, height: height)
            let parts = rects.map(band.intersection).filter { !$0.isEmpty }
            let pen = Pen(frame, isOpaque: true)
            pen.clip(to: parts.map(\.rect))
            for mark in marks { mark.draw(on: frame, with: pen, in: parts) }
        }
    }
}
