/// What a pointer would take if it landed now.
enum Aim {
    /// The interaction at this position among those under way.
    case join(Int)
    case handle(Handle)
    case crop(Element)
    case element(Element)
    case view
    case nothing
}

/// What the mouse pointer should look like, to say what a drag would do.
public enum Cursor: Hashable, Sendable {
    case arrow, move, pan, turn, text, draw
    /// Along the line at this many eighths of a turn from the horizontal, from 0 to 3.
    case resize(eighths: Int)

    init(_ handle: Handle, rotation: Angle) {
        let eighths = Int(((Angle(of: handle.direction) + rotation).normalized.degrees / 45).rounded())
        self = handle == .turn ? .turn : .resize(eighths: (eighths + 8) % 4)
    }
}

/// Decides what a landing pointer takes: the rules of who gets what.
struct AimRules {
    let stage: Stage
    let interactions: [any Interaction]
    /// The photo that is being cropped.
    let cropped: Element?
    let handles: [Handle: Point]

    func aim(_ pointer: Pointer) -> Aim {
        if let view = interactions.firstIndex(where: { $0 is ViewGrab }) { return .join(view) }
        let handsAreEmpty = interactions.allSatisfy(\.held.isEmpty)
        if pointer.modifiers.contains(.space), handsAreEmpty, stage.mode == .desktop { return .view }
        let point = stage.viewport.cardPoint(pointer.position)
        let hit = element(under: pointer)
        let cropped = cropped.flatMap { $0.cropGhost(stage.pictures)?.transform.contains(point) == true ? $0 : nil }
        if let owner = (cropped ?? hit).flatMap(holder) { return .join(owner) }
        if pointer.id.isFinger, let nearby = nearbyGrab(to: point, landingOnNothing: hit == nil) {
            return .join(nearby)
        }
        if let handle = handle(under: pointer), stage.editor.selected.allSatisfy({ holder(of: $0) == nil }) {
            return .handle(handle)
        }
        if let cropped { return .crop(cropped) }
        if let hit { return .element(hit) }
        let sweep = interactions.firstIndex { $0 is Marquee && $0.pointers[0].isFinger }
        if let sweep, pointer.id.isFinger, handsAreEmpty { return .join(sweep) }
        return .nothing
    }

    func element(under pointer: Pointer, entering group: Element.ID? = nil, includingLocked: Bool = false) -> Element? {
        let editor = stage.editor
        let held = interactions.flatMap(\.held)
        var test = hitTest(for: pointer.id)
        let inside = (interactions.compactMap(\.held.first) + editor.selection.prefix(1)).flatMap(editor.ancestors)
        test.entered = Set(inside + (group.map { [$0] } ?? [])).subtracting(held)
        test.outlined = editor.selection.union(held)
        test.includesLocked = includingLocked
        let scene = Scene(of: editor)
        return test.element(
            at: stage.viewport.cardPoint(pointer.position), among: scene.page.elements.indices.lazy.map(scene.shown))
    }

    /// The interaction that has `element`, a part of it or a group around it in hand.
    func holder(of element: Element) -> Int? {
        guard !interactions.isEmpty else { return nil }
        let line = [element.id] + stage.editor.ancestors(of: element.id)
        return interactions.firstIndex { interaction in
            interaction.held.contains(where: line.contains)
                || interaction.held.first.map(stage.editor.ancestors)?.contains(element.id) == true
        }
    }

    private func hitTest(for id: PointerID) -> HitTest {
        HitTest(
            pictures: stage.pictures, card: stage.editor.card.rect, target: stage.target(of: id) / stage.viewport.zoom)
    }

    private func handle(under pointer: Pointer) -> Handle? {
        let gaps = handles.mapValues { $0.distance(to: pointer.position) }
        guard let nearest = gaps.min(by: { $0.value < $1.value }),
            nearest.value <= max(stage.target(of: pointer.id) / 2, 9)
        else { return nil }
        // To a finger the body wins; to the mouse too, once the handles would leave nothing of it.
        let test = hitTest(for: pointer.id)
        let point = stage.viewport.cardPoint(pointer.position)
        let bodyWins = stage.editor.selected.contains { element in
            (stage.isBlunt(pointer.id) || element.transform.size.longerSide < 2 * test.target)
                && test.holds(point, element)
        }
        return bodyWins ? nil : nearest.key
    }

    /// The grab that a finger beside it means to pinch.
    private func nearbyGrab(to point: Point, landingOnNothing: Bool) -> Int? {
        let zoom = stage.viewport.zoom
        let gaps = interactions.enumerated().compactMap { position, interaction -> (Int, Double)? in
            guard interaction.pointers[0].isFinger, let box = interaction.pinchable else { return nil }
            let isTooSmall = interaction.pointers.count == 1 && box.size.longerSide * zoom < 2 * Settings.fingerTarget
            let local = box.localPoint(point)
            let gap = local.distance(to: box.localRect.nearestPoint(to: local)) * zoom
            return (landingOnNothing || isTooSmall) && gap <= Settings.joinReach ? (position, gap) : nil
        }
        return gaps.min { $0.1 < $1.1 }?.0
    }
}
