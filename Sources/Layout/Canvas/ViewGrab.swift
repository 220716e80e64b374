/// Pointers panning and zooming the view.
struct ViewGrab: Interaction {
    private var manipulation: Manipulation<PointerID>

    init(_ id: PointerID, at position: Point, on stage: Stage) {
        manipulation = Manipulation(Transform(stage.viewport.cardRect), sizes: stage.viewport.sizes, turns: false)
        manipulation.press(id, at: position)
    }

    var pointers: [PointerID] { manipulation.fingers }

    mutating func follow(_ pointer: Pointer, on stage: Stage) {
        manipulation.move(pointer.id, to: pointer.position)
    }

    mutating func lift(_ id: PointerID) {
        manipulation.lift(id)
    }

    func joined(by pointer: Pointer, on stage: Stage) -> any Interaction {
        var grab = self
        grab.manipulation.press(pointer.id, at: pointer.position)
        return grab
    }

    func show(on stage: inout Stage) {
        stage.viewport.place(manipulation.transform)
    }
}
