/// One pointer on a fixed frame or text. The box stays, but a photo comes loose from it, to be dropped on another.
struct FixedGrab: Interaction {
    /// The longer side of a photo in flight, in points.
    private static let side: Double = 130

    private(set) var pointers: [PointerID]
    private let element: Element
    private var latest: Pointer
    private let start: Element?
    private var present: Element?
    private var destination: Element?

    init(_ element: Element, by pointer: Pointer, on stage: Stage) {
        self.element = element
        pointers = [pointer.id]
        latest = pointer
        let scale = min(0.8, FixedGrab.side / stage.viewport.zoom / element.transform.size.longerSide)
        var copy = element.moved(by: Motion(scale: scale, about: element.transform.offset))
        copy.id = "\u{0}" + element.id
        copy.hasShadow = true
        start = element.image?.source == nil ? nil : copy
    }

    var held: [Element.ID] { [element.id] }
    var pinchable: Transform? { element.transform }
    var floating: (start: Element, present: Element)? { start.map { ($0, present ?? $0) } }

    mutating func passSlop() { present = start }

    mutating func follow(_ pointer: Pointer, on stage: Stage) {
        latest = pointer
        guard present != nil else { return }
        let point = stage.viewport.cardPoint(pointer.position)
        present?.transform.offset = point
        let other = stage.frame(at: point, ignoring: element.id)
        let depth = { (frame: Element) in stage.editor.position(of: frame.id) ?? 0 }
        destination = other.flatMap { element.transform.contains(point) && depth($0) < depth(element) ? nil : $0 }
    }

    mutating func lift(_ id: PointerID) { pointers.removeAll { $0 == id } }

    /// Two fingers move the photo inside its frame.
    func joined(by pointer: Pointer, on stage: Stage) -> any Interaction {
        if let crop = CropGrab(element, on: stage) {
            return crop.joined(by: latest, on: stage).joined(by: pointer, on: stage)
        }
        var grab = self
        grab.pointers.append(pointer.id)
        return grab
    }

    func show(on stage: inout Stage) {}

    func finish(on stage: inout Stage) {
        guard let other = destination.flatMap({ stage.editor.element($0.id) }) else { return }
        stage.editor.swapPhotos(element, other, pictures: stage.pictures)
    }

    func survives(in editor: Editor) -> Bool { editor.element(element.id) == element }

    func decorate(_ overlay: inout Overlay, viewport: Viewport) {
        overlay.hints.append(viewport.toScreen.apply(to: element.transform))
        if let destination { overlay.destinations.append(viewport.toScreen.apply(to: destination.transform)) }
    }
}
