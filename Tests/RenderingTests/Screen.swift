import Dispatch
import Layout
import Rendering
import Testing

/// A window in miniature, on which a compositor draws only what it says is damaged.
final class Screen {
    static let area: Rect = Rect(size: Size(400, 300))

    /// Blending layers in another order rounds differently, by this much at most.
    private static let rounding: Int = 3
    /// Cairo samples an edge on 15 lines a pixel, or exactly, depending on what else lies in the row and the clip.
    /// So a few edge pixels differ by up to one line's worth.
    private static let sampling: Int = 17

    let frame: Bitmap = Bitmap(width: 400, height: 300)
    let pictures: PictureStore
    private let compositor: Compositor
    private let woken: DispatchSemaphore = DispatchSemaphore(value: 0)

    init(_ media: any Media = NoMedia()) {
        pictures = PictureStore(media)
        compositor = Compositor(pictures: pictures) { [woken] in woken.signal() }
    }

    /// Draws one frame, and returns how many pixels that took.
    @discardableResult
    func show(_ scene: Scene, in viewport: Viewport, heading: Viewport? = nil) -> Int {
        var damage = Damage(within: frame.bounds)
        compositor.update(
            scene, in: Compositor.View(viewport), heading: heading.map(Compositor.View.init), damage: &damage)
        draw(damage, on: frame)
        compositor.startPainting()
        return damage.rects.reduce(0) { $0 + $1.area }
    }

    private func draw(_ damage: Damage, on bitmap: Bitmap) {
        let brush = compositor.brush(on: bitmap)
        damage.shareOut { $0.forEach(brush) }
    }

    /// Draws frames as the real loop does, only when woken, until nothing is left to paint.
    func settle(_ scene: Scene, in viewport: Viewport, heading: Viewport? = nil) throws {
        show(scene, in: viewport, heading: heading)
        while !compositor.isSettled {
            try #require(woken.wait(timeout: .now() + 120) == .success, "the compositor never woke the loop")
            show(scene, in: viewport, heading: heading)
        }
    }

    /// Whether the frame is not what the compositor gives when all of it is damaged.
    func hasTrails(in viewport: Viewport) -> Bool {
        let whole = Bitmap(width: frame.width, height: frame.height)
        var damage = Damage(within: whole.bounds)
        damage.add(whole.bounds)
        draw(damage, on: whole)
        return frame.differences(from: whole, in: Compositor.View(viewport).visible).contains { $0 > Screen.rounding }
    }

    /// Whether the frame is the same as an export of the scene at the same scale.
    func matchesExport(of scene: Scene, in viewport: Viewport) throws -> Bool {
        let view = Compositor.View(viewport)
        let page = Page(
            background: scene.page.background.mean.onWhite,
            elements: scene.shown)
        let fresh = try PageImage.paint(page, size: scene.size, scale: view.scale, pictures: pictures, showsSlots: true)
        let shared = view.visible.intersection(fresh.bounds.moved(x: view.card.minX, y: view.card.minY))
        let misses = frame.differences(from: fresh, at: (view.card.minX, view.card.minY), in: shared).filter {
            $0 > Screen.rounding
        }
        return misses.count <= shared.area / 2000 && misses.allSatisfy { $0 <= Screen.sampling }
    }
}
