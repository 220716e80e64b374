import Controls
import Layout

/// What moves on the canvas by itself: elements that glide, and a view that eases or coasts. A pointer stops it all.
struct CardAnimation {
    /// Seconds, and the points a second under which a pan that is let go stays put.
    private static let coasting: Double = 0.6
    private static let slowestFling: Double = 250

    private var glide: Glide?
    private var view: (start: Transform, end: Viewport, tween: Tween)?
    private var trail: Trail = Trail()

    var heading: Viewport? { view?.end }
    var isGliding: Bool { glide != nil }
    var isMoving: Bool { glide != nil || view != nil }

    /// The scene as it shows at `time`.
    func scene(of canvas: Canvas, at time: Double) -> Scene {
        var scene = canvas.scene
        glide?.apply(to: &scene, at: time)
        return scene
    }

    /// Has the elements go from where they showed in `old` to where they are.
    mutating func glide(from old: Scene, to page: Page, _ tween: Tween?) {
        glide = tween.flatMap { Glide(from: old.shown, to: page.elements, $0) }
    }

    /// `change` goes on from where the view was already headed.
    mutating func ease(_ canvas: inout Canvas, _ tween: Tween?, _ change: (inout Viewport) -> Void) {
        guard let tween, canvas.isAtRest else { return canvas.changeView(change) }
        var end = view?.end ?? canvas.viewport
        change(&end)
        view = (Transform(canvas.viewport.cardRect), end, tween)
    }

    mutating func stop() {
        glide = nil
        view = nil
        trail = Trail()
    }

    /// Hears what a pointer has done to the view, so that a pan carries on once it is let go.
    mutating func follow(_ pointer: Pointer, from before: Viewport, on canvas: inout Canvas, ui: Interface) {
        let after = canvas.viewport
        if abs(after.zoom / before.zoom - 1) > 0.05 { trail = Trail() }
        if after != before, pointer.phase == .move { trail.add(after.cardRect.center, at: pointer.time) }
        guard pointer.phase == .up, canvas.isAtRest else { return }
        let velocity = trail.velocity(at: pointer.time)
        guard velocity.length > CardAnimation.slowestFling, let tween = ui.tween(CardAnimation.coasting) else { return }
        ease(&canvas, tween) { $0.pan(by: velocity * Tween.reach(in: CardAnimation.coasting)) }
    }

    mutating func advance(_ canvas: inout Canvas, to time: Double) {
        if glide?.tween.isOver(at: time) == true { glide = nil }
        guard let (start, end, tween) = view else { return }
        if tween.isOver(at: time) || end.cardSize != canvas.viewport.cardSize {
            view = nil
            return canvas.changeView { $0.follow(end) }
        }
        canvas.changeView { $0.place(start.moved(towards: Transform(end.cardRect), by: tween.progress(at: time))) }
    }
}
