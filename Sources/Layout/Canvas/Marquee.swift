/// One pointer dragged on nothing, selecting what its rectangle touches.
struct Marquee: Interaction {
    private(set) var pointers: [PointerID]
    private let landing: Point
    private var position: Point
    private let before: Set<Element.ID>
    private let extends: Bool

    init(by pointer: Pointer, on stage: Stage) {
        pointers = [pointer.id]
        landing = pointer.position
        position = landing
        before = stage.editor.selection
        extends = pointer.modifiers.contains(.shift)
    }

    mutating func follow(_ pointer: Pointer, on stage: Stage) {
        position = pointer.position
    }

    mutating func lift(_ id: PointerID) {
        pointers = []
    }

    /// Two fingers on nothing move the view instead.
    func joined(by pointer: Pointer, on stage: Stage) -> any Interaction {
        ViewGrab(pointers[0], at: position, on: stage).joined(by: pointer, on: stage)
    }

    func show(on stage: inout Stage) {
        let swept = Rect(around: [landing, position].map(stage.viewport.cardPoint)).expanded(by: 1e-3)
        let touched = stage.editor.page.elements.filter { element in
            !element.isLocked && element.transform.bounds.intersects(swept)
                && element.transform.intersects(Transform(swept))
        }
        stage.editor.select(touched.map(\.id) + (extends ? before : []))
    }

    func cancel(on stage: inout Stage) {
        stage.editor.select(before)
    }

    func decorate(_ overlay: inout Overlay, viewport: Viewport) {
        overlay.marquee = Rect(around: [landing, position])
    }
}
