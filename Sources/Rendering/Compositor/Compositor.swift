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
    private struct Tasks {
        /// Depths whose look has changed, with whether they would otherwise vanish from the screen for a moment.
        var urgent: [(depth: Int, cannotWait: Bool)] = []
        var background: [Int] = []
        var settled: [Element.ID] = []
        /// The pieces before a new cut. Cancelling and freeing thousands can wait too.
        var discarded: [Piece] = []
    }

    private static let mostLoose: Int = 12
    /// More pieces than this are placed on every core, and damage all of the view.
    private static let fewPieces: Int = 500
    /// Seconds that a frame spends on painting before it leaves the rest to the background.
    private static let paintingBudget: Double = 0.003
    /// For a card's very first frame, which is worth a short wait to have whole.
    private static let openingBudget: Double = 0.025
    /// Seconds that even the simplest sprite takes.
    private static let quickestPainting: Double = 0.000_005

    private let pictures: PictureStore
    private let wake: @Sendable () -> Void
    private let queue: WorkQueue<Element.ID, Sprite>
    private var scene: Scene = Scene(size: .zero, page: Page())
    private var backed: (own: Scene, page: Page)?
    private var view: View?
    private var goal: View?
    private var grid: TileGrid = TileGrid(area: .zero)
    /// These two run back to front, side by side.
    private var pieces: [Piece] = []
    private var stamps: [Stamp] = []
    private var depths: [Element.ID: Int] = [:]
    private var held: [Int] = []
    /// The few elements that were last in hand, which share no sprite however full the card is. So each can follow
    /// its own finger, and letting go of one or editing it paints none of its neighbours.
    private var loose: Set<Element.ID> = []
    private var bundle: Int = 1
    private var serial: Int = 0
    private var edition: Int = 0
    private var needsFiling: Bool = false
    private var snapshot: Snapshot?
    /// What the last update has left for `startPainting`.
    private var unstarted: (tasks: Tasks, projection: Projection)?

    /// `wake` is called from another thread when `update` would have something new to show.
    package init(pictures: PictureStore, wake: @escaping @Sendable () -> Void) {
        self.pictures = pictures
        self.wake = wake
        queue = WorkQueue(wake: wake)
    }

    /// Whether nothing is still being painted in the background.
    package var isSettled: Bool { queue.isIdle && unstarted == nil && snapshot == nil }

    /// Takes in the present scene, and adds to `damage` whatever of the card must be drawn again.
    /// `heading` is where a view that moves by itself will come to rest.
    package func update(_ next: Scene, in nextView: View, heading: View? = nil, damage: inout Damage) {
        startPainting()
        let next = withBackdrop(next)
        let isFirst = goal == nil
        let latest = pictures.edition
        let isOutdated = exchange(&edition, with: latest) != latest || next.size != scene.size
        let hasChanged = next.page.elements != scene.page.elements || !next.holdsSame(as: scene)
        let isSameCard =
            !isOutdated && !hasChanged && next.hasNothingInHand && next.page.background == scene.page.background
        if isSameCard, snapshotFollows(nextView, damage: &damage) { return }
        let hasMoved = isOutdated || nextView != view
        if hasMoved { grid = TileGrid(area: nextView.visible) }
        if hasMoved || next.page.background != scene.page.background { damage.add(nextView.visible) }
        let earlier = exchange(&scene, with: next).page.elements
        view = nextView
        // Bundles have too little to spare for that.
        let projection = Projection(
            nextView, heading: bundle == 1 ? heading : nil, cardSize: scene.size, edition: edition)
        let hasNewGoal = exchange(&goal, with: projection.goal) != projection.goal
        var tasks = Tasks()
        if hasMoved || hasChanged || hasNewGoal {
            recut(from: earlier, in: projection, placingAll: hasMoved || hasNewGoal, tasks: &tasks, damage: &damage)
            // They were ordered as the zoom began.
            if projection.goal != nextView, !hasNewGoal, !hasChanged { tasks.background = [] }
        } else {
            place(held.filter { pieces[$0].followHand(in: scene) }, in: projection, tasks: &tasks, damage: &damage)
        }
        var repainted: [Int] = []
        let budget = isFirst ? Compositor.openingBudget : Compositor.paintingBudget
        for (depth, sprite) in paintNow(tasks.urgent, in: projection, within: budget) {
            // A grey box is worse than the photo as it last looked.
            guard let sprite, sprite.fidelity > .placeholder || pieces[depth].sprite == nil else {
                tasks.background.append(depth)
                continue
            }
            pieces[depth].sprite = sprite
            repainted.append(depth)
        }
        for (key, sprite) in queue.collect() {
            guard let depth = depths[key], projection.isImprovement(sprite, on: pieces[depth]) else { continue }
            pieces[depth].sprite = sprite
            repainted.append(depth)
        }
        place(repainted, in: projection, tasks: &tasks, damage: &damage)
        unstarted = (tasks, projection)
        if isFirst || snapshot != nil { startPainting() }
        // Until all is sharp again the snapshot is as good, and far cheaper.
        if snapshot != nil, !isSameCard || queue.isIdle {
            snapshot = nil
            damage.add(nextView.visible)
        }
    }

    /// Draws the card, until the next update.
    package func brush(on bitmap: Bitmap) -> Brush {
        let target = Surface(bitmap, at: bitmap.bounds)
        return snapshot?.brush(paper: paper, on: target) ?? composer(on: target)
    }

    /// Starts what the last update has left to the background. Called once the frame is on the screen, since even a
    /// thread of low priority would take some milliseconds from that.
    package func startPainting() {
        guard let (tasks, projection) = unstarted.take() else { return }
        paintLater(tasks.background, in: projection)
        queue.cancel(tasks.settled + tasks.discarded.map(\.key).filter { depths[$0] == nil })
    }

    private var paper: UInt32 { scene.page.background.mean.onWhite.pixel }

    private func composer(on target: Surface) -> Brush {
        if needsFiling { grid.file(stamps, except: held) }
        needsFiling = false
        return grid.brush(stamps: stamps, held: held, paper: paper, on: target)
    }

    /// Returns whether the view is being zoomed, and a snapshot stands in for the card until it rests.
    private func snapshotFollows(_ next: View, damage: inout Damage) -> Bool {
        if let taken = snapshot?.taken, !Snapshot.covers(next, takenOf: taken) {
            snapshot = nil
        } else if snapshot == nil, let view, view.scale != next.scale, pieces.count >= Snapshot.fewestPieces,
            queue.isIdle,
            Snapshot.covers(next, takenOf: view)
        {
            snapshot = Snapshot(of: view, composer: composer)
        }
        guard let snapshot else { return false }
        guard snapshot.follow(next, wake: wake) else { return !snapshot.isAtRest }
        queue.cancelAll()
        // So that everything is placed and ordered afresh, wherever it ends.
        view = nil
        damage.add(next.visible)
        return true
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
        var load = scene.load
        load?.insertPositionAtBack()
        return Scene(size: scene.size, page: backed?.page ?? scene.page, live: live, load: load)
    }

    /// Brings the pieces up to date with the scene, whose page had the `earlier` elements.
    private func recut(
        from earlier: [Element], in projection: Projection, placingAll: Bool, tasks: inout Tasks, damage: inout Damage
    ) {
        let elements = scene.page.elements
        if !scene.hasNothingInHand {
            loose = scene.live.count <= Compositor.mostLoose ? Set(scene.live.values.map(\.id)) : []
        }
        bundle = Piece.bundleLength(for: elements, visible: projection.visible, present: bundle)
        needsFiling = true
        defer { held = pieces.indices.filter { pieces[$0].isHeld } }
        // A drag, a slider, typing and a pan leave every element in its place.
        guard bundle == 1, pieces.count == earlier.count, elements.hasSameIDs(as: earlier) else {
            return cutAfresh(in: projection, placingAll: placingAll, tasks: &tasks, damage: &damage)
        }
        let edited = elements == earlier ? [] : elements.indices.filter { elements[$0] != earlier[$0] }
        let handled = held + scene.live.keys + (scene.load?.positions ?? [])
        let changed = edited.filter { pieces[$0].follow(scene) } + handled.filter { pieces[$0].followHand(in: scene) }
        place(placingAll ? Array(pieces.indices) : changed, in: projection, tasks: &tasks, damage: &damage)
    }

    /// Keeps the sprites and stamps of the pieces that were there before.
    private func cutAfresh(in projection: Projection, placingAll: Bool, tasks: inout Tasks, damage: inout Damage) {
        let oldPieces = pieces
        tasks.discarded = oldPieces
        let oldStamps = stamps
        let oldDepths = depths
        pieces = Piece.cut(scene, bundle: bundle, loose: loose)
        stamps = Array(repeating: .blank, count: pieces.count)
        depths = Dictionary(pieces.lazy.map(\.key).enumerated().map { ($1, $0) }) { first, _ in first }
        var leftOver = oldStamps
        var frontmost = -1
        let changed = pieces.indices.filter { depth in
            guard let old = oldDepths[pieces[depth].key] else { return true }
            pieces[depth].sprite = oldPieces[old].sprite
            stamps[depth] = oldStamps[old]
            // One that has changed places in the stack is left over too, so that it is drawn again.
            if old > frontmost {
                leftOver[old] = .blank
                frontmost = old
            }
            return placingAll || oldPieces[old].elements != pieces[depth].elements
                || oldPieces[old].isHeld != pieces[depth].isHeld
                || oldPieces[old].loadMotion != pieces[depth].loadMotion
        }
        place(changed, in: projection, tasks: &tasks, damage: &damage)
        for stamp in leftOver { damage.add(stamp.quad, within: projection.view.visible) }
        guard pieces.count < scene.page.elements.count || oldPieces.contains(where: { $0.elements.count > 1 }) else {
            return
        }
        // Elements that have changed bundles must not blink.
        let shown = Set(zip(oldPieces, oldStamps).flatMap { $1.isBlank ? [] : $0.elements.map(\.id) })
        for index in tasks.urgent.indices {
            tasks.urgent[index].cannotWait = shown.contains(pieces[tasks.urgent[index].depth].key)
        }
    }

    /// Stamps the pieces at these depths with the sprites that they have, and notes which need better ones.
    private func place(_ chosen: [Int], in projection: Projection, tasks: inout Tasks, damage: inout Damage) {
        let isMany = chosen.count > Compositor.fewPieces
        let batches = Array(stride(from: 0, to: chosen.count, by: Compositor.fewPieces))
        let placed = batches.mapInParallel { [pieces, serial] start in
            chosen[start...].prefix(Compositor.fewPieces).map { projection.stamp(pieces[$0], serial: serial + $0) }
        }
        serial += pieces.count
        if isMany { damage.add(projection.view.visible) }
        let hasOrders = !queue.isIdle || !tasks.background.isEmpty
        for (depth, (stamp, need)) in zip(chosen, placed.joined()) {
            let isHeld = pieces[depth].isHeld
            if need == .noSprite, !isHeld { pieces[depth].sprite = nil }
            switch need {
            case .nothing, .noSprite: if hasOrders { tasks.settled.append(pieces[depth].key) }
            case .newLook: tasks.urgent.append((depth, false))
            // A pinch would otherwise set every core to painting nearly the same sprite.
            case .betterSprite: if !isHeld || !queue.isUnderWay(pieces[depth].key) { tasks.background.append(depth) }
            }
            for changed in isMany ? [] : [stamps[depth], stamp] {
                damage.add(changed.quad, within: projection.view.visible)
            }
            stamps[depth] = stamp
            if !isHeld { needsFiling = true }
        }
    }

    /// Paints on every core, without waiting for photos, for as long as the frame can spare.
    private func paintNow(_ urgent: [(depth: Int, cannotWait: Bool)], in projection: Projection, within budget: Double)
        -> [(Int, Sprite?)]
    {
        let deadline = ProcessInfo.processInfo.systemUptime + budget
        // Even to ask each of thousands would outlast the budget.
        let most = Int(budget / Compositor.quickestPainting)
        let tried = urgent.prefix(most) + urgent.dropFirst(most).filter(\.cannotWait)
        let skipped = urgent.dropFirst(most).filter { !$0.cannotWait }
        let sprites = Array(tried).mapInParallel { [pictures, pieces] depth, cannotWait -> Sprite? in
            let isQuick = ProcessInfo.processInfo.systemUptime < deadline && pieces[depth].isQuickToPaint
            guard cannotWait || isQuick else { return nil }
            let order = projection.order(for: pieces[depth].shown)
            return PainterPool.shared.withPainter { Sprite(order, painter: $0, pictures: pictures, waits: false) }
        }
        return zip(tried, sprites).map { ($0.depth, $1) } + skipped.map { ($0.depth, nil) }
    }

    /// Orders exact sprites, the largest first: they matter most, and smaller copies of a photo then cost little.
    /// Photos go after all else, as they may take long to decode.
    private func paintLater(_ depths: [Int], in projection: Projection) {
        let ranks = Set(depths).map { depth in
            let element = pieces[depth].elements[0]
            return (rank: (element.image == nil ? 1 : 0, element.transform.size.area), depth: depth)
        }
        queue.add(
            ranks.sorted { $0.rank > $1.rank }.map { [pictures] _, depth in
                let order = projection.order(for: pieces[depth].shown)
                let paint = { @Sendable in
                    PainterPool.shared.withPainter { Sprite(order, painter: $0, pictures: pictures, waits: true) }
                }
                return (pieces[depth].key, paint)
            })
    }
}
