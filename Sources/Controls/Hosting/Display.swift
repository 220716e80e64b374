import Foundation
import Layout
import Rendering

/// Keeps the window's pixels equal to the latest marks and live layer, drawing only what has changed.
final class Display {
    /// A mark is traced anew for each share that it reaches, so this many are drawn in few shares.
    private static let manyMarks: Int = 30
    private static let fewShares: Int = 3 * ProcessInfo.processInfo.activeProcessorCount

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
        transition?.setStage(from: next, for: damage)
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
        if !damage.isEmpty { window.present(damage.roughRects) }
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

    /// Each core takes its share from back to front, while those pixels are in its cache.
    private func draw(_ damage: Damage, of screen: ViewContext, on surface: Bitmap) {
        let depth = screen.layer?.depth ?? 0
        let under = described[..<depth].filter { damage.intersects($0.bounds) }
        let over = [live[...], described[depth...], topmost[...]].joined().filter { damage.intersects($0.bounds) }
        let brushes = layer?.brushes(on: surface) ?? []
        let shares = under.count + over.count < Display.manyMarks ? .max : Display.fewShares
        damage.shareOut(among: shares) { [layerArea] rects in
            under.draw(on: surface, in: rects.flatMap { $0.subtracting(layerArea) })
            for brush in brushes { rects.forEach(brush) }
            over.draw(on: surface, in: rects)
        }
    }
}
