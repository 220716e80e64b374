import Dispatch
import Layout
import PictureWire

/// The card as one view showed it. While a very full card is zoomed, this one picture is scaled in its place, since
/// scaling thousands of sprites would take several frames.
final class Snapshot {
    /// With fewer, a frame can scale them all.
    static let fewestPieces: Int = 1000
    /// Seconds for which the view must stay as it is, to count as at rest.
    private static let pause: Double = 0.06

    private let bitmap: Bitmap
    let taken: Compositor.View
    private var shown: Compositor.View
    private var restTime: DispatchTime = .now()

    init(of view: Compositor.View, composer: (Surface) -> Brush) {
        bitmap = Bitmap(width: view.visible.width, height: view.visible.height)
        taken = view
        shown = view
        var all = Damage(within: view.visible)
        all.add(view.visible)
        let brush = composer(Surface(bitmap, at: view.visible))
        all.shareOut { $0.forEach(brush) }
    }

    var isAtRest: Bool { restTime <= .now() }

    /// Whether a snapshot of `taken` has all that `shown` shows, give or take the rounding of its edges.
    static func covers(_ shown: Compositor.View, takenOf taken: Compositor.View) -> Bool {
        min(taken.visible.width, taken.visible.height) > 1
            && PixelRect(covering: place(of: taken, in: shown)).expanded(by: 2).contains(shown.visible)
    }

    /// Returns whether `view` is a new one. If so, `wake` is called when that would count as at rest.
    func follow(_ view: Compositor.View, wake: @escaping @Sendable () -> Void) -> Bool {
        guard exchange(&shown, with: view) != view else { return false }
        restTime = .now() + Snapshot.pause
        DispatchQueue.global().asyncAfter(deadline: restTime, execute: wake)
        return true
    }

    func brush(paper: UInt32, on target: Surface) -> Brush {
        let placement = Affine(corners: Snapshot.place(of: taken, in: shown).corners)
        let sampler = Sampler(bitmap, at: placement)
        let quad = Quad(placement, margin: 1)
        let area = shown.visible.intersection(target.frame)
        return { rect in
            let rect = rect.intersection(area)
            guard !rect.isEmpty else { return }
            target.fill(rect, with: paper)
            sampler.drawPadded(on: target, in: rect, within: quad)
        }
    }

    private static func place(of taken: Compositor.View, in shown: Compositor.View) -> Rect {
        let motion = Motion(scale: shown.scale / taken.scale, about: taken.card.rect.origin, to: shown.card.rect.origin)
        return motion.apply(to: Transform(taken.visible.rect)).bounds
    }
}
