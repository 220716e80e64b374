import Layout

/// How the pieces of a card lie in one view of it. Any thread may ask.
struct Projection: Sendable {
    /// What a piece lacks, to look as it should.
    enum Need {
        case nothing
        /// It is out of sight.
        case noSprite
        /// Its sprite will do for now, but is blurred, cut off or without its photo.
        case betterSprite
        case newLook
    }

    /// A held sprite is painted again once it has been scaled beyond this.
    private static let heldScales: ClosedRange<Double> = 0.6...1.4

    let view: Compositor.View
    /// The view that sprites are painted for: this one, or where a zoom is about to end.
    let goal: Compositor.View
    let cardSize: Size
    /// Of the pictures.
    let edition: Int

    init(_ view: Compositor.View, heading: Compositor.View?, cardSize: Size, edition: Int) {
        self.view = view
        self.cardSize = cardSize
        self.edition = edition
        // Further in, its sprites would lack some of what still shows.
        goal = heading.flatMap { $0.scale != view.scale && $0.scale < 1.6 * view.scale ? $0 : nil } ?? view
    }

    /// The part of the card that shows, in its own units.
    var visible: Rect { order(for: [], in: view).toPixels.inverse.apply(to: Transform(view.window.rect)).bounds }

    func order(for elements: [Element]) -> Sprite.Order { order(for: elements, in: goal) }

    /// Places `piece` with the sprite that it has.
    func stamp(_ piece: Piece, serial: Int) -> (stamp: Stamp, need: Need) {
        let order = order(for: piece.elements, in: view)
        let mayShow = { piece.shown.contains { order.mayReach(view.window, with: $0) } }
        guard let sprite = piece.sprite else { return (.blank, mayShow() ? .newLook : .noSprite) }
        // One that was painted in hand may not lead back to what is committed: scaling gives a bare line a width.
        let motion =
            sprite.motion(toShow: order, carried: piece.loadMotion)
            ?? piece.loadMotion.flatMap { _ in sprite.motion(toShow: self.order(for: piece.shown, in: view)) }
        // A sprite whose look is out of date stays where it was painted until the new one is there.
        let shown = motion ?? sprite.order.toPixels.inverse.then(order.toPixels)
        let stamp = Stamp(sprite, by: shown.then(Motion(shift: view.card.rect.origin)), serial: serial)
        guard motion != nil && stamp.quad.bounds.intersects(view.visible) || mayShow() else {
            return (.blank, .noSprite)
        }
        guard let motion else { return (stamp, .newLook) }
        let toGoal = motion.then(Motion(scale: goal.scale / view.scale))
        return (stamp, isGoodEnough(sprite, after: toGoal, isHeld: piece.isHeld) ? .nothing : .betterSprite)
    }

    /// Whether a sprite that was ordered some time ago is still worth showing.
    func isImprovement(_ sprite: Sprite, on piece: Piece) -> Bool {
        let order = order(for: piece.shown)
        let isUpToDate = sprite.motion(toShow: order) != nil
        guard let present = piece.sprite else { return isUpToDate }
        // Under a slider, what is slow to paint is always a little behind.
        guard let motion = present.motion(toShow: order) else {
            return isUpToDate || sprite.order.elements.map(\.transform) == order.elements.map(\.transform)
        }
        return isUpToDate && !isGoodEnough(present, after: motion, isHeld: piece.isHeld)
    }

    private func order(for elements: [Element], in view: Compositor.View) -> Sprite.Order {
        // With room to spare, so that a drag or a pan does not uncover a cut edge at once.
        // Bundles get less, since each of them may fill it.
        let spare = max(view.window.width, view.window.height, 256) / (elements.count == 1 ? 3 : 16)
        return Sprite.Order(
            elements: elements, cardSize: cardSize, scale: view.scale, window: view.window.expanded(by: spare),
            edition: edition == 0 || elements.sources.isEmpty ? 0 : edition)
    }

    private func isGoodEnough(_ sprite: Sprite, after motion: Motion, isHeld: Bool) -> Bool {
        guard sprite.fidelity == .exact, sprite.covers(goal.window, after: motion) else { return false }
        return isHeld ? Projection.heldScales.contains(motion.scale) : motion.isStill
    }
}
