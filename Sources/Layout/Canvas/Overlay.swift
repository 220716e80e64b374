/// What is drawn over the card, in screen points.
public struct Overlay: Equatable, Sendable {
    /// Around the selection and whatever is in hand.
    public var outlines: [Transform] = []
    /// Fainter: around each part of a multiple selection, and an entered group.
    public var hints: [Transform] = []
    public var handles: [Handle: Point] = [:]
    public var guides: [Guide] = []
    public var marquee: Rect?
    /// Around the frame that a dragged photo would go into.
    public var destinations: [Transform] = []
    /// The two fingers that the mouse stands in for.
    public var simulatedFingers: [Point] = []

    public init() {}
}

extension Overlay {
    init(of stage: Stage, moving: [any Interaction]) {
        let editor = stage.editor
        let toScreen = stage.viewport.toScreen
        if !editor.selection.isEmpty, !moving.contains(where: { $0.held.contains(where: editor.selection.contains) }) {
            let selected = editor.selected
            let box = toScreen.apply(to: editor.selectionBox)
            outlines = [box]
            if !moving.contains(where: { $0 is Marquee }) {
                handles = Handle.places(for: selected, on: box, in: stage.viewport)
            }
            // Hundreds of outlines would say nothing that the one around them does not.
            let parts = (2...200).contains(selected.count) ? selected : []
            let group = editor.enteredGroup.flatMap(editor.element).map { [$0] } ?? []
            hints = (parts + group).map { toScreen.apply(to: $0.transform) }
        }
        for interaction in moving { interaction.decorate(&self, viewport: stage.viewport) }
    }
}
