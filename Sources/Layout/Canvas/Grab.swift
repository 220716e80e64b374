/// Elements in the hand of one or more pointers, moving as one.
struct Grab: Interaction {
    private enum Finger: Hashable {
        case real(PointerID)
        /// The second finger of an Alt-drag.
        case mirror
    }

    let held: [Element.ID]
    /// The box around what is held, as it shows: snapped and kept within reach.
    private(set) var box: Transform
    private(set) var guides: [Guide] = []

    private let start: Transform
    private let starts: [Transform]
    private let groups: [Element.ID]
    /// Of the card, as they were taken.
    private let revision: Int
    /// When a handle drag has turned into this grab: what the elements were, and what it had made of them.
    private let reshaped: (committed: [Element], result: [Element])?
    private var manipulation: Manipulation<Finger>
    /// Until then nothing shows, so a snap would only shift the spots that fingers hold.
    private var hasPassedSlop: Bool = false
    /// Shift also makes the wheel turn, so after that it no longer keeps to an axis.
    private var wasWheeled: Bool = false
    /// Made for one revision of the card, since somebody else may move what it snaps to.
    private var snapping: (snapper: Snapper, revision: Int)?
    private var angleSnapper: AngleSnapper?
    /// The empty slot that a lone photo has been dragged to the middle of.
    private var slot: Element?

    init(_ elements: [Element], reshapedFrom committed: [Element]? = nil, on stage: Stage) {
        held = elements.map(\.id)
        starts = elements.map(\.transform)
        start = Transform(selecting: starts)
        box = start
        groups = stage.editor.ancestors(of: held[0])
        revision = stage.editor.revision
        reshaped = committed.map { ($0, elements) }
        manipulation = Manipulation(
            start, sizes: stage.elementSizes, meetingDistance: Settings.fingersMeet / stage.viewport.zoom)
    }

    var pointers: [PointerID] { manipulation.fingers.compactMap { if case .real(let id) = $0 { id } else { nil } } }

    /// Where its fingers are, in card space.
    var positions: [Point] { manipulation.positions }

    var pinchable: Transform? { box }

    mutating func passSlop() {
        hasPassedSlop = true
    }

    func joined(by pointer: Pointer, on stage: Stage) -> any Interaction {
        adding(pointer.id, at: stage.viewport.cardPoint(pointer.position))
    }

    func adding(_ id: PointerID, at point: Point) -> Grab {
        var grab = self
        grab.press(.real(id), at: point)
        return grab
    }

    mutating func lift(_ id: PointerID) {
        manipulation.rebase(on: box)
        manipulation.lift(.real(id))
        if id == .mouse { manipulation.lift(.mirror) }
    }

    mutating func follow(_ pointer: Pointer, on stage: Stage) {
        let point = stage.viewport.cardPoint(pointer.position)
        var moves: [Finger: Point] = [.real(pointer.id): point]
        if pointer.id == .mouse, let before = position(of: .real(.mouse)) {
            simulateSecondFinger(pointer.modifiers.contains(.alt), opposite: before)
            let step = pointer.modifiers.contains(.shift) ? point - before : before - point
            moves[.mirror] = position(of: .mirror).map { $0 + step }
        }
        manipulation.move(moves)
        settle(pointer.modifiers, on: stage)
        slot = pointer.modifiers.contains(.control) ? nil : slotUnderPhoto(on: stage)
    }

    func finish(on stage: inout Stage) {
        guard let slot = slot.flatMap({ stage.editor.element($0.id) }), slot.isEmptySlot,
            let photo = stage.editor.element(held[0])
        else { return stage.editor.release(held) }
        stage.editor.drop(held)
        stage.editor.swapPhotos(photo, slot, pictures: stage.pictures)
    }

    /// Scales, or with Shift turns, about the pointer.
    mutating func wheel(notches: Double, modifiers: Modifiers, on stage: Stage) {
        wasWheeled = true
        if modifiers.contains(.shift) {
            manipulation.adjust(rotation: Settings.wheelTurn * -notches)
        } else {
            manipulation.adjust(scale: Settings.wheelFactor(notches: notches))
        }
        settle(.control, on: stage)
    }

    func show(on stage: inout Stage) {
        let motion = Motion(from: start, to: box)
        let isLoad = held.count >= Load.fewest && groups.isEmpty && reshaped == nil && revision == stage.editor.revision
        if isLoad, stage.editor.carry(held, by: motion) { return }
        for (position, id) in held.enumerated() {
            guard let element = reshaped?.result[position] ?? stage.editor.element(id) else { continue }
            // Somebody may have undone an earlier move of it; it stays in this hand all the same.
            let back =
                element.transform == starts[position] ? nil : Motion(from: element.transform, to: starts[position])
            stage.editor.hold(element.moved(by: back?.then(motion) ?? motion))
        }
    }

    func survives(in editor: Editor) -> Bool {
        held.allSatisfy { editor.element($0)?.isLocked == false && editor.ancestors(of: $0) == groups }
            && (reshaped?.committed ?? []).allSatisfy { $0 == editor.element($0.id) }
    }

    func decorate(_ overlay: inout Overlay, viewport: Viewport) {
        let toScreen = viewport.toScreen
        overlay.outlines.append(toScreen.apply(to: box))
        if let slot { overlay.destinations.append(toScreen.apply(to: slot.transform)) }
        overlay.guides += guides.map { Guide(from: toScreen.apply(to: $0.from), to: toScreen.apply(to: $0.to)) }
        if position(of: .mirror) != nil { overlay.simulatedFingers += positions.map(toScreen.apply) }
    }

    private func slotUnderPhoto(on stage: Stage) -> Element? {
        guard hasPassedSlop, angleSnapper == nil, held.count == 1, let image = stage.editor.element(held[0])?.image,
            image.source != nil, image.fit == .cover, let slot = stage.frame(at: box.offset, ignoring: held[0]),
            slot.isEmptySlot
        else { return nil }
        let middle = Transform(
            size: slot.transform.size * 0.6, rotation: slot.transform.rotation, offset: slot.transform.offset)
        return middle.contains(box.offset) && !middle.contains(start.offset) ? slot : nil
    }

    private func position(of finger: Finger) -> Point? {
        manipulation.fingers.firstIndex(of: finger).map { positions[$0] }
    }

    private mutating func press(_ finger: Finger, at point: Point) {
        manipulation.rebase(on: box)
        manipulation.press(finger, at: point)
        guides = []
        if positions.count > 1, angleSnapper == nil { angleSnapper = AngleSnapper(startingAt: box.rotation) }
    }

    private mutating func simulateSecondFinger(_ isWanted: Bool, opposite mouse: Point) {
        guard isWanted != (position(of: .mirror) != nil) else { return }
        if isWanted {
            press(.mirror, at: box.offset * 2 - mouse)
        } else {
            manipulation.rebase(on: box)
            manipulation.lift(.mirror)
        }
    }

    /// Works out `box` from where the fingers have put it.
    private mutating func settle(_ modifiers: Modifiers, on stage: Stage) {
        box = manipulation.transform
        guides = []
        let snaps = !modifiers.contains(.control)
        if let correction = angleSnapper?.correction(for: box.rotation) {
            if snaps, positions.count > 1 {
                box = Motion(rotation: correction, about: positions.centroid).apply(to: box)
            }
        } else if hasPassedSlop {
            var axes = Axis.allCases
            if modifiers.contains(.shift), !wasWheeled {
                let travel = box.offset - start.offset
                axes = [abs(travel.x) >= abs(travel.y) ? .horizontal : .vertical]
                box.offset = start.offset + axes[0].point(axes[0].of(travel))
            }
            if snaps { snap(along: axes, on: stage) }
        }
        box = box.keptReachable(on: stage.editor.card.rect, startingFrom: start)
    }

    private mutating func snap(along axes: [Axis], on stage: Stage) {
        let revision = stage.editor.revision
        let snapper =
            snapping.flatMap { $0.revision == revision ? $0.snapper : nil }
            ?? makeSnapper(stage.editor, guides: stage.printGuides)
        snapping = (snapper, revision)
        let result = snapper.snap(box.bounds, along: axes, reach: Settings.snapDistance / stage.viewport.zoom)
        box.offset += result.nudge
        guides = result.guides
    }

    private func makeSnapper(_ editor: Editor, guides: PrintGuides?) -> Snapper {
        let own = Set(held + groups)
        let near = [editor.page.elements, groups.first.flatMap(editor.element)?.placedMembers ?? []].joined()
        let resting = near.compactMap { own.contains($0.id) || editor.isHeld($0.id) ? nil : $0.transform.bounds }
        let areas = guides.map { [$0.bleedArea(of: editor.card), PrintGuides.safeArea(of: editor.card)] } ?? []
        return Snapper(card: editor.card.rect, others: areas + resting)
    }
}

extension Transform {
    /// The box that stands for a selection: a single element's own, or an upright one around several.
    init(selecting boxes: [Transform]) {
        self = boxes.count == 1 ? boxes[0] : Transform(around: boxes)
    }

    /// This box, pulled back until some of its inner part is on the card, or no further off than `start` was.
    func keptReachable(on card: Rect, startingFrom start: Transform) -> Transform {
        let allowed = max(0.75, start.distanceInRadii(to: card))
        let actual = distanceInRadii(to: card)
        guard actual > allowed else { return self }
        let nearest = card.nearestPoint(to: offset)
        return Transform(size: size, rotation: rotation, offset: nearest + (offset - nearest) * (allowed / actual))
    }

    /// How far the centre is from `card`, where 1 is the edge of the ellipse that fills this box.
    private func distanceInRadii(to card: Rect) -> Double {
        let nearest = localPoint(card.nearestPoint(to: offset))
        return Point(2 * nearest.x / size.width, 2 * nearest.y / size.height).length
    }
}
