/// One pointer resizing or turning the selection by a handle.
struct HandleDrag: Interaction {
    let handle: Handle
    private(set) var pointers: [PointerID]
    /// The selection's box as it now shows.
    private(set) var box: Transform

    private let elements: [Element]
    private let start: Transform
    private let landing: Point
    private var position: Point
    private var result: [Element]
    private var angleSnapper: AngleSnapper

    init(_ handle: Handle, by pointer: Pointer, on stage: Stage) {
        self.handle = handle
        pointers = [pointer.id]
        elements = stage.editor.selected
        result = elements
        start = Transform(selecting: elements.map(\.transform))
        box = start
        landing = stage.viewport.cardPoint(pointer.position)
        position = landing
        angleSnapper = AngleSnapper(startingAt: start.rotation)
    }

    var held: [Element.ID] { elements.map(\.id) }
    var pinchable: Transform? { box }

    mutating func lift(_ id: PointerID) {
        pointers = []
    }

    /// A second finger makes it a pinch, from where the handle had got to.
    func joined(by pointer: Pointer, on stage: Stage) -> any Interaction {
        Grab(result, reshapedFrom: elements, on: stage).adding(pointers[0], at: position).joined(by: pointer, on: stage)
    }

    mutating func follow(_ pointer: Pointer, on stage: Stage) {
        position = stage.viewport.cardPoint(pointer.position)
        pullHandle(pointer.modifiers, on: stage)
        let reachable = box.keptReachable(on: stage.editor.card.rect, startingFrom: start)
        guard reachable != box else { return }
        result = result.map { $0.moved(by: Motion(shift: reachable.offset - box.offset)) }
        box = reachable
    }

    private mutating func pullHandle(_ modifiers: Modifiers, on stage: Stage) {
        guard handle != .turn else { return apply(turning(modifiers)) }
        let anchor = -handle.anchor(on: start.localRect)
        let pull = (position - landing).rotated(by: -start.rotation)
        let isFree = elements.count == 1 && elements[0].body.hasFreeProportions
        guard isFree, !handle.isCorner || modifiers.contains(.shift) else {
            let diagonal = anchor * -2
            let side = start.size.longerSide
            let sizes = stage.elementSizes
            let scale = 1 + pull.dot(diagonal) / diagonal.dot(diagonal)
            let allowed = min(1, sizes.lowerBound / side)...max(1, sizes.upperBound / side)
            return apply(Motion(scale: scale.clamped(to: allowed), about: start.placement.apply(to: anchor)))
        }
        let sides = Axis.allCases.map { axis in
            let side = axis.of(start.size)
            let allowed = min(side, Settings.smallestElement / 4)...max(side, stage.elementSizes.upperBound)
            return (side + axis.of(pull) * axis.of(handle.direction)).clamped(to: allowed)
        }
        let size = Size(sides[0], sides[1])
        let rect = Rect(center: anchor + handle.anchor(on: Rect(size: size)), size: size)
        result = [elements[0].reshaped(to: rect, about: anchor, pictures: stage.pictures)]
        box = result[0].transform
    }

    func show(on stage: inout Stage) {
        for element in result { stage.editor.hold(element) }
    }

    func survives(in editor: Editor) -> Bool { elements.allSatisfy { $0 == editor.element($0.id) } }

    func decorate(_ overlay: inout Overlay, viewport: Viewport) {
        let outline = viewport.toScreen.apply(to: box)
        overlay.outlines.append(outline)
        overlay.handles.merge(Handle.places(for: result, on: outline, in: viewport)) { _, dragged in dragged }
    }

    private mutating func turning(_ modifiers: Modifiers) -> Motion {
        var angle = start.rotation + (Angle(of: position - start.offset) - Angle(of: landing - start.offset))
        let correction = angleSnapper.correction(for: angle)
        if modifiers.contains(.shift) {
            angle = angle.rounded(to: Settings.turnStep)
        } else if !modifiers.contains(.control) {
            angle += correction
        }
        return Motion(rotation: angle - start.rotation, about: start.offset)
    }

    private mutating func apply(_ motion: Motion) {
        result = elements.map { $0.moved(by: motion) }
        box = motion.apply(to: start)
    }
}
