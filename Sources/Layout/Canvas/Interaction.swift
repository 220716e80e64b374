/// What interactions act on.
struct Stage: Sendable {
    var editor: Editor
    var viewport: Viewport
    let pictures: any PictureProbe
    var mode: Canvas.Mode = .desktop
    var printGuides: PrintGuides?

    /// Whether a fingertip is behind this pointer. A kiosk's panel may report only as a mouse.
    func isBlunt(_ id: PointerID) -> Bool { id.isFinger || mode == .kiosk }

    /// The side, in points, of the smallest thing that this pointer can be asked to hit.
    func target(of id: PointerID) -> Double { isBlunt(id) ? Settings.fingerTarget : Settings.mouseTarget }

    /// The frame for a photo that shows at `point`, looking through `ignored`.
    func frame(at point: Point, ignoring ignored: Element.ID) -> Element? {
        let frame = editor.page.elements.last {
            $0.image?.fit == .cover && $0.id != ignored && !$0.isLocked && $0.transform.contains(point)
        }
        return frame.flatMap { editor.isHeld($0.id) ? nil : $0 }
    }

    /// The sizes that gestures keep an element's longer side within.
    var elementSizes: ClosedRange<Double> {
        let largest = editor.card.size.longerSide * Settings.largestElementInCards
        return min(Settings.smallestElement, largest)...largest
    }
}

/// Something that pointers are in the middle of doing. It follows them from the moment they land, but shows
/// nothing until one has passed the slop; then it catches up, so no distance is lost.
protocol Interaction: Sendable {
    var pointers: [PointerID] { get }
    /// The elements that it has in hand.
    var held: [Element.ID] { get }
    /// The box, in card space, beside which another finger can land to pinch.
    var pinchable: Transform? { get }
    /// What it shows over all the page, without ever becoming part of it: as it began, and as it is.
    var floating: (start: Element, present: Element)? { get }

    /// Tells it that from now on it shows.
    mutating func passSlop()
    mutating func follow(_ pointer: Pointer, on stage: Stage)
    mutating func lift(_ id: PointerID)
    /// What it becomes when another pointer joins in.
    func joined(by pointer: Pointer, on stage: Stage) -> any Interaction
    /// Puts its present result on the stage.
    func show(on stage: inout Stage)
    /// Commits its result, once its last pointer has left.
    func finish(on stage: inout Stage)
    /// Takes back what `show` did, apart from holding elements.
    func cancel(on stage: inout Stage)
    /// Whether it can go on after somebody else's edit.
    func survives(in editor: Editor) -> Bool
    func decorate(_ overlay: inout Overlay, viewport: Viewport)
}

extension Interaction {
    var held: [Element.ID] { [] }
    var pinchable: Transform? { nil }
    var floating: (start: Element, present: Element)? { nil }
    func finish(on stage: inout Stage) { stage.editor.release(held) }
    mutating func passSlop() {}
    func cancel(on stage: inout Stage) {}
    func survives(in editor: Editor) -> Bool { true }
    func decorate(_ overlay: inout Overlay, viewport: Viewport) {}
}
