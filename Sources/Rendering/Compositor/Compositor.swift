import Foundation
import Layout

/// Puts a scene on the screen, and on each change redraws only what it must.
///
/// Each element is painted once into a sprite. One that has merely moved, turned or grown is shown at once by
/// resampling its sprite, and is painted afresh in the background when it comes to rest. So neither a move nor a
/// release waits for Cairo, and the frame at rest is exact.
package final class Compositor {
    /// Where the card lies in the window.
    package struct View: Equatable, Sendable {
        package let card: PixelRect
        /// Pixels a card unit.
        package let scale: Double
        /// The part of the card that shows.
        package let visible: PixelRect

        package init(_ viewport: Viewport) {
            card = PixelRect(nearest: viewport.cardRect * viewport.pixelsPerPoint)
            scale = viewport.zoom * viewport.pixelsPerPoint
            visible = card.intersection(PixelRect(nearest: viewport.area * viewport.pixelsPerPoint))
        }

        /// The visible part in the card's own pixels.
        var window: PixelRect { visible.moved(x: -card.minX, y: -card.minY) }
    }

    /// What one update has found to do.
    private struct ToDo {
        /// Depths whose look has changed, with whether they would otherwise vanish from the screen for a moment.
        var urgent: [(depth: Int, cannotWait: Bool)] = []
        var background: [Int] = []
        var settled: [Element.ID] = []
    }

    /// A held sprite is painted again once it has been scaled beyond this.
    private static let heldScales: ClosedRange<Double> = 0.6...1.4
    private static let mostLoose: Int = 12
    /// Seconds that a frame spends on painting before it leaves the rest to the background.
    private static let paintingBudget: Double = 0.012

    private let pictures: PictureStore
    private let queue: WorkQueue<Element.ID, Sprite>
    private var scene: Scene = Scene(size: .zero, page: Page())
    private var backed: (own: Scene, page: Page)?
    private var view: View?
    private var grid: TileGrid = TileGrid(area: .zero)
    /// These two run back to front, side by side.
    private var pieces: [Piece] = []
    private var stamps: [Stamp?] = []
    private var depths: [Element.ID: Int] = [:]
    private var held: [Int] = []
    /// The few elements that were last in hand, which share no sprite however full the card is. So each can follow
    /// its own finger, and letting go of one or editing it paints none of its neighbours.
    private var loose: Set<Element.ID> = []
    private var bundle: Int = 1
    private var serial: Int = 0
    private var edition: Int = 0
    private var needsFiling: Bool = false

    /// `wake` is called from another thread when `update` would have something new to show.
    package init(pictures: PictureStore, wake: @escaping @Sendable () -> Void) {
        self.pictures = pictures
        queue = WorkQueue(wake: wake)
    }

    /// Whether nothing is still being painted in the background.
    package var isSettled: Bool { queue.isIdle }

    /// Takes in the present scene, and adds to `damage` whatever of the card must be drawn again.
    package func update(_ next: Scene, in nextView: View, damage: inout Damage) {
        let next = withBackdrop(next)
        let latest = pictures.edition
        let hasMoved = exchange(&edition, with: latest) != latest || nextView != view || next.size != scene.size
        let needsCutting = hasMoved || next.page.elements != scene.page.elements || next.live.keys != scene.live.keys
        if hasMoved { grid = TileGrid(area: nextView.visible) }
        if hasMoved || next.page.background != scene.page.background { damage.add(nextView.visible) }
        scene = next
        view = nextView
        var toDo = ToDo()
        if needsCutting {
            recut(in: nextView, placingAll: hasMoved, toDo: &toDo, damage: &damage)
        } else {
            for depth in held {
                let elements = scene.elements(at: pieces[depth].positions)
                guard elements != pieces[depth].elements else { continue }
                pieces[depth].elements = elements
                place(depth, in: nextView, toDo: &toDo, damage: &damage)
            }
        }
        for (depth, sprite) in paintNow(toDo.urgent, in: nextView) {
            // A grey box is worse than the photo as it last looked.
            guard let sprite, sprite.fidelity > .placeholder || pieces[depth].sprite == nil else {
                toDo.background.append(depth)
                continue
            }
            pieces[depth].sprite = sprite
            place(depth, in: nextView, toDo: &toDo, damage: &damage)
        }
        for (key, sprite) in queue.collect() {
            guard let depth = depths[key], isImprovement(sprite, at: depth, in: nextView) else { continue }
            pieces[depth].sprite = sprite
            place(depth, in: nextView, toDo: &toDo, damage: &damage)
        }
        paintLater(toDo.background, in: nextView)
        queue.cancel(toDo.settled)
    }

    /// Draws the part of the card that `damage` covers.
    package func draw(_ damage: Damage, on bitmap: Bitmap) {
        if needsFiling { grid.file(stamps, except: held) }
        needsFiling = false
        grid.compose(damage, stamps: stamps, held: held, paper: scene.page.background.mean.onWhite.pixel, on: bitmap)
    }

    /// With a gradient background as an element behind the others, since tiles know only one colour of paper.
    private func withBackdrop(_ scene: Scene) -> Scene {
        guard scene.page.background.gradient != nil else { return scene }
        if backed?.own.page != scene.page || backed?.own.size != scene.size {
            var backdrop = ShapeContent()
            backdrop.fill = scene.page.background
            let element = Element(id: "\u{0}", .shape(backdrop), transform: Transform(size: scene.size))
            backed = (scene, Page(elements: [element] + scene.page.elements))
        }
        let live = Dictionary(uniqueKeysWithValues: scene.live.map { ($0 + 1, $1) })
        return Scene(size: scene.size, page: backed?.page ?? scene.page, live: live)
    }

    /// Cuts the scene into pieces again, keeping the sprites and stamps of those that were there before.
    private func recut(in view: View, placingAll: Bool, toDo: inout ToDo, damage: inout Damage) {
        let oldPieces = pieces
        let oldStamps = stamps
        let oldDepths = depths
        let visible = order(for: [], in: view).toPixels.inverse.apply(to: Transform(view.window.rect)).bounds
        if !scene.live.isEmpty {
            loose = scene.live.count <= Compositor.mostLoose ? Set(scene.live.values.map(\.id)) : []
        }
        bundle = Piece.bundleLength(for: scene.page.elements, visible: visible, present: bundle)
        pieces = Piece.cut(scene, bundle: bundle, loose: loose)
        stamps = Array(repeating: nil, count: pieces.count)
        depths = Dictionary(pieces.lazy.map(\.key).enumerated().map { ($1, $0) }) { first, _ in first }
        held = pieces.indices.filter { pieces[$0].isHeld }
        needsFiling = true
        var leftOver = oldStamps
        var frontmost = -1
        for depth in pieces.indices {
            if let old = oldDepths[pieces[depth].key] {
                pieces[depth].sprite = oldPieces[old].sprite
                stamps[depth] = oldStamps[old]
                // One that has changed places in the stack is left over too, so that it is drawn again.
                if old > frontmost {
                    leftOver[old] = nil
                    frontmost = old
                }
                let isSame =
                    oldPieces[old].elements == pieces[depth].elements && oldPieces[old].isHeld == pieces[depth].isHeld
                if isSame, !placingAll { continue }
            }
            place(depth, in: view, toDo: &toDo, damage: &damage)
        }
        for case let stamp? in leftOver { damage.add(stamp.quad, within: view.visible) }
        toDo.settled += oldDepths.keys.filter { depths[$0] == nil }
        guard pieces.count < scene.page.elements.count || oldPieces.contains(where: { $0.elements.count > 1 }) else {
            return
        }
        // Elements that have changed bundles must not blink.
        let shown = Set(zip(oldPieces, oldStamps).flatMap { $1 == nil ? [] : $0.elements.map(\.id) })
        for index in toDo.urgent.indices {
            toDo.urgent[index].cannotWait = shown.contains(pieces[toDo.urgent[index].depth].key)
        }
    }

    /// Stamps the piece at `depth` with the sprite that it has, and notes whether it needs a better one.
    private func place(_ depth: Int, in view: View, toDo: inout ToDo, damage: inout Damage) {
        let piece = pieces[depth]
        let order = order(for: pieces[depth].elements, in: view)
        let isVisible = piece.elements.contains { order.mayReach(view.window, with: $0) }
        var stamp: Stamp?
        if !isVisible {
            if !piece.isHeld { pieces[depth].sprite = nil }
            toDo.settled.append(piece.key)
        } else if let sprite = piece.sprite {
            let motion = sprite.motion(toShow: order)
            if motion == nil {
                toDo.urgent.append((depth, false))
            } else if isGoodEnough(sprite, at: depth, in: view, motion: motion) {
                toDo.settled.append(piece.key)
            } else if !piece.isHeld || !queue.isUnderWay(piece.key) {
                // A pinch would otherwise set every core to painting nearly the same sprite.
                toDo.background.append(depth)
            }
            // A sprite whose look is out of date stays where it was painted until the new one is there.
            let shown = motion ?? sprite.order.toPixels.inverse.then(order.toPixels)
            serial += 1
            stamp = Stamp(sprite, by: shown.then(Motion(shift: view.card.rect.origin)), serial: serial)
        } else {
            toDo.urgent.append((depth, false))
        }
        for case let changed? in [stamps[depth], stamp] { damage.add(changed.quad, within: view.visible) }
        stamps[depth] = stamp
        if !piece.isHeld { needsFiling = true }
    }

    private func isGoodEnough(_ sprite: Sprite, at depth: Int, in view: View, motion: Motion?) -> Bool {
        guard let motion, sprite.fidelity == .exact, sprite.covers(view.window, after: motion) else { return false }
        return pieces[depth].isHeld ? Compositor.heldScales.contains(motion.scale) : motion.isStill
    }

    /// Whether a sprite that was ordered some time ago is still worth showing.
    private func isImprovement(_ sprite: Sprite, at depth: Int, in view: View) -> Bool {
        let order = order(for: pieces[depth].elements, in: view)
        guard sprite.motion(toShow: order) != nil else { return false }
        guard let present = pieces[depth].sprite else { return true }
        return !isGoodEnough(present, at: depth, in: view, motion: present.motion(toShow: order))
    }

    private func order(for elements: [Element], in view: View) -> Sprite.Order {
        // With room to spare, so that a drag or a pan does not uncover a cut edge at once.
        // Bundles get less, since each of them may fill it.
        let spare = max(view.window.width, view.window.height, 256) / (elements.count == 1 ? 3 : 16)
        return Sprite.Order(
            elements: elements, cardSize: scene.size, scale: view.scale, window: view.window.expanded(by: spare),
            edition: edition == 0 || elements.sources.isEmpty ? 0 : edition)
    }

    /// Paints on every core, without waiting for photos, for as long as the frame can spare.
    private func paintNow(_ urgent: [(depth: Int, cannotWait: Bool)], in view: View) -> [(Int, Sprite?)] {
        guard !urgent.isEmpty else { return [] }
        let jobs = urgent.map { (order(for: pieces[$0.depth].elements, in: view), $0.cannotWait) }
        let deadline = ProcessInfo.processInfo.systemUptime + Compositor.paintingBudget
        let sprites = jobs.mapInParallel { [pictures] order, cannotWait -> Sprite? in
            let isQuick = order.elements.count == 1 && ProcessInfo.processInfo.systemUptime < deadline
            guard cannotWait || isQuick else { return nil }
            return PainterPool.shared.withPainter { Sprite(order, painter: $0, pictures: pictures, waits: false) }
        }
        return Array(zip(urgent.map(\.depth), sprites))
    }

    /// Orders exact sprites, the largest first: they matter most, and smaller copies of a photo then cost little.
    private func paintLater(_ depths: [Int], in view: View) {
        let orders = Set(depths).map { order(for: pieces[$0].elements, in: view) }
        queue.add(
            orders.sorted { $0.elements[0].transform.size.area > $1.elements[0].transform.size.area }.map {
                [pictures] order in
                (
                    order.elements[0].id,
                    { PainterPool.shared.withPainter { Sprite(order, painter: $0, pictures: pictures, waits: true) } }
                )
            })
    }
}
