/// Pointers dragging and pinching a photo inside its frame, which it always keeps covered.
struct CropGrab: Interaction {
    private let element: Element
    private let window: Rect
    /// Moves the whole picture in the element's own space.
    private var manipulation: Manipulation<PointerID>

    init?(_ element: Element, on stage: Stage) {
        guard let placement = element.picturePlacement(stage.pictures) else { return nil }
        self.element = element
        window = placement.window
        let least = placement.picture.size.covering(window.size).longerSide
        manipulation = Manipulation(
            Transform(placement.picture), sizes: least...least * Settings.closestCrop, turns: false,
            meetingDistance: Settings.fingersMeet / stage.viewport.zoom)
    }

    var pointers: [PointerID] { manipulation.fingers }
    var held: [Element.ID] { [element.id] }
    var pinchable: Transform? { element.transform }

    /// The picture, pulled back until it covers the frame.
    private var picture: Rect {
        let size = manipulation.transform.size
        let slack = Size(max(0, size.width - window.width), max(0, size.height - window.height))
        let center = Rect(center: window.center, size: slack).nearestPoint(to: manipulation.transform.offset)
        return Rect(center: center, size: size)
    }

    mutating func follow(_ pointer: Pointer, on stage: Stage) {
        manipulation.move(pointer.id, to: localPoint(of: pointer, on: stage))
    }

    mutating func lift(_ id: PointerID) {
        manipulation.rebase(on: Transform(picture))
        manipulation.lift(id)
    }

    mutating func zoom(by factor: Double, about pointer: Pointer, on stage: Stage) {
        manipulation.press(pointer.id, at: localPoint(of: pointer, on: stage))
        manipulation.adjust(scale: factor)
    }

    /// Scales the picture about the middle of its frame, and shifts it.
    mutating func adjust(by motion: Motion) {
        manipulation.rebase(on: Transform(picture))
        manipulation.press(.mouse, at: window.center)
        manipulation.adjust(scale: motion.scale)
        manipulation.move(.mouse, to: window.center + motion.shift.rotated(by: -element.transform.rotation))
    }

    func joined(by pointer: Pointer, on stage: Stage) -> any Interaction {
        var grab = self
        grab.manipulation.rebase(on: Transform(picture))
        grab.manipulation.press(pointer.id, at: localPoint(of: pointer, on: stage))
        return grab
    }

    var result: Element {
        var cropped = element
        cropped.image?.crop(to: ImageContent.Placement(picture: picture, window: window))
        return cropped
    }

    func show(on stage: inout Stage) {
        stage.editor.hold(result)
    }

    func survives(in editor: Editor) -> Bool { editor.element(element.id) == element }

    func decorate(_ overlay: inout Overlay, viewport: Viewport) {
        overlay.outlines.append(viewport.toScreen.apply(to: element.transform))
    }

    private func localPoint(of pointer: Pointer, on stage: Stage) -> Point {
        element.transform.localPoint(stage.viewport.cardPoint(pointer.position))
    }
}

extension Element {
    /// The whole of this element's picture, faint, to show behind it while it is cropped.
    func cropGhost(_ pictures: any PictureProbe) -> Element? {
        guard let image, let picture = picturePlacement(pictures)?.picture else { return nil }
        var whole = ImageContent(source: image.source)
        whole.isFlipped = image.isFlipped
        var ghost = Element(id: id, .image(whole), transform: transform.part(picture))
        ghost.opacity = 0.35
        return ghost
    }
}
