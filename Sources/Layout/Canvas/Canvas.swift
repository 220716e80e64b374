/// An editor under fingers and a mouse: pointers in; a scene, an overlay and requests out.
public struct Canvas: Sendable {
    /// What a gesture asks of the program around the canvas.
    public enum Request: Equatable, Sendable {
        /// At a screen point, for the selection.
        case contextMenu(at: Point)
        case editText(Element.ID, by: PointerID)
        case fillSlot(Element.ID)
        case undo
        case redo
    }

    public enum Mode: Sendable {
        case desktop
        /// For passers-by. Pointers cannot undo, sweep, move the view, open a menu or select what is locked. One tap
        /// fills a slot or edits the selected text, and the mouse counts as a fingertip.
        case kiosk
    }

    /// The photo that pointers move inside its frame.
    public private(set) var cropping: Element.ID?
    private var stage: Stage
    private var hands: Hands = Hands()
    private var sketch: Sketch?
    private var recognizer: GestureRecognizer = GestureRecognizer()
    private var stillness: Stillness = Stillness()
    /// How each finger landed that rests on nothing. It may be one half of a pinch whose other half is a moment late.
    private var strays: [Pointer] = []

    /// - Parameters:
    ///   - editor: The card and its history.
    ///   - area: The view, in screen points.
    ///   - pictures: The sizes and transparency of the card's pictures.
    public init(_ editor: Editor, area: Rect, pictures: any PictureProbe = NoPictures()) {
        stage = Stage(editor: editor, viewport: Viewport(area: area, cardSize: editor.card.size), pictures: pictures)
    }

    /// Changing it puts back whatever is held.
    public var mode: Mode {
        get { stage.mode }
        set {
            guard newValue != mode else { return }
            stage.mode = newValue
            dropHands()
            mendSelection()
        }
    }

    /// Things snap to them, and a fitted card leaves room for them.
    public var printGuides: PrintGuides? {
        get { stage.printGuides }
        set { stage.printGuides = newValue }
    }

    public var editor: Editor { stage.editor }
    public var viewport: Viewport { stage.viewport }
    /// Whether no pointer is doing anything.
    public var isAtRest: Bool { hands.isEmpty && sketch?.isAtRest != false }
    /// Whether one has passed the slop.
    public var isMoving: Bool { !hands.moving.isEmpty }

    /// While there is one, pointers draw with it and do nothing else.
    public var nib: Nib? {
        get { sketch?.nib }
        set {
            guard let newValue else {
                sketch = nil
                return
            }
            dropHands()
            sketch = sketch ?? Sketch(newValue)
            sketch?.nib = newValue
        }
    }

    /// The strokes that are being drawn, oldest first.
    public var wetStrokes: [WetStroke] { sketch?.shown ?? [] }
    /// Where the erasers are, in card space.
    public var erasers: [Point] { sketch.map { Array($0.erasers.values) } ?? [] }

    // MARK: Commands

    /// Runs a command. Whatever others hold stays in their hands, unless the command took it away.
    public mutating func edit<Result>(_ command: (inout Editor) -> Result) -> Result {
        let page = editor.pageIndex
        let pointers = hands.pointers
        let result = command(&stage.editor)
        if page != editor.pageIndex { hands.cancelAll(on: &stage) }
        resize(to: viewport.area, footroom: viewport.footroom, pixelsPerPoint: viewport.pixelsPerPoint)
        hands.reconcile(on: &stage)
        // What these landed on has gone, and they must not tap whatever has taken its place.
        for id in pointers where hands.interaction(of: id) == nil { recognizer.forgoTap(of: id) }
        mendSelection()
        return result
    }

    /// Pans or zooms, unless a pointer is at work: the card must not slide under somebody's finger.
    public mutating func changeView(_ change: (inout Viewport) -> Void) {
        if isAtRest { change(&stage.viewport) }
    }

    /// Moves the view. Whatever is held goes back, since the card would slide under the fingers.
    public mutating func resize(to area: Rect, footroom: Double = 0, pixelsPerPoint: Double = 1) {
        var next = Viewport(area: area, footroom: footroom, cardSize: editor.card.size, pixelsPerPoint: pixelsPerPoint)
        next.surround = printGuides?.bleedArea(of: editor.card).size
        next.follow(viewport)
        guard next != viewport else { return }
        hands.cancelAll(on: &stage)
        stage.viewport = next
    }

    /// Starts or ends cropping the selected photo.
    public mutating func setCropping(_ isCropping: Bool) {
        let photo = editor.onlySelected.flatMap { $0.isLocked || CropGrab($0, on: stage) == nil ? nil : $0 }
        cropping = isCropping ? photo?.id : nil
    }

    /// Moves the photo that is being cropped inside its frame, for somebody with no pointer.
    public mutating func adjustCrop(by motion: Motion) {
        guard let photo = cropping.flatMap(editor.element), var grab = CropGrab(photo, on: stage) else { return }
        grab.adjust(by: motion)
        edit { $0.editElements([photo.id], run: "crop \(photo.id)") { $0 = grab.result } }
    }

    // MARK: Input

    /// Takes the next event of a well-formed stream (see `PointerStream`).
    @discardableResult
    public mutating func handle(_ pointer: Pointer) -> [Request] {
        guard sketch == nil else {
            return sketch?.handle(pointer, on: &stage).flatMap { act(on: $0, modifiers: []) }.map { [$0] } ?? []
        }
        let wasOnHandle = hands.interaction(of: pointer.id) is HandleDrag
        if pointer.isEnd { strays.removeAll { $0.id == pointer.id } }
        forgoMenusIfBusy()
        setRestingHandsAside(for: pointer)
        let verdicts = recognizer.handle(pointer)
        var requests = verdicts.compactMap { act(on: $0) }
        switch pointer.phase {
        case .down: land(pointer)
        case .move: hands.update(pointer.id, on: &stage) { $0.follow(pointer, on: $1) }
        case .up:
            hands.update(pointer.id, on: &stage) { $0.follow(pointer, on: $1) }
            hands.lift(pointer.id, on: &stage)
        case .cancel: hands.cancel(pointer.id, on: &stage)
        }
        for case .tap(let tap) in verdicts where tap.fingers > 1 || !wasOnHandle || isSecondTapOnSelection(tap) {
            if let request = act(on: tap, modifiers: pointer.modifiers) { requests.append(request) }
        }
        endCropIfDeselected()
        return requests
    }

    /// When `advance(to:)` next has something to do.
    public var deadline: Double? { recognizer.deadline }

    /// Lets time pass without an event, so that a long press can fall due.
    public mutating func advance(to time: Double) -> [Request] {
        forgoMenusIfBusy()
        return recognizer.advance(to: time).compactMap { act(on: $0) }
    }

    /// A right click or a long press: selects what is there, locked or not, and asks for its menu.
    /// A kiosk has no menu: there it selects nothing, and the request is to be ignored.
    public mutating func openMenu(by id: PointerID, at point: Point) -> Request {
        guard mode == .desktop else { return .contextMenu(at: point) }
        let pointer = Pointer(id, .down, at: point, time: 0)
        let hit = rules.element(under: pointer) ?? rules.element(under: pointer, includingLocked: true)
        if hit.map({ editor.selection.contains($0.id) }) != true { stage.editor.select(hit.map { [$0.id] } ?? []) }
        endCropIfDeselected()
        return .contextMenu(at: point)
    }

    /// Turns the wheel by `notches` (y is positive away from the user) with the mouse where `mouse` says.
    public mutating func wheel(_ notches: Point, mouse: Pointer) {
        let turn = notches.y == 0 ? notches.x : notches.y
        if var grab = hands.interaction(of: .mouse) as? Grab {
            recognizer.forgoTap(of: .mouse)
            hands.startMoving(.mouse, on: &stage)
            grab.wheel(notches: turn, modifiers: mouse.modifiers, on: stage)
            hands.update(.mouse, on: &stage) { interaction, _ in interaction = grab }
        } else if mouse.modifiers.contains(.control), mode == .desktop {
            changeView { $0.zoom(by: Settings.wheelFactor(notches: turn), at: mouse.position) }
        } else if case .crop(let photo) = rules.aim(mouse), var grab = CropGrab(photo, on: stage) {
            grab.zoom(by: Settings.wheelFactor(notches: turn), about: mouse, on: stage)
            edit { $0.editElements([photo.id], run: "crop \(photo.id)") { $0 = grab.result } }
        } else if mode == .desktop {
            let scroll = mouse.modifiers.contains(.shift) ? Point(turn, 0) : Point(-notches.x, notches.y)
            changeView { $0.pan(by: scroll * Settings.wheelDistance) }
        }
    }

    // MARK: Output

    public var scene: Scene { Scene(of: stage, cropping: cropping, moving: hands.moving) }
    public var overlay: Overlay { Overlay(of: stage, moving: hands.moving) }

    /// The element that a pointer at a screen point would take.
    public func element(at point: Point) -> Element? {
        rules.element(under: Pointer(.mouse, .down, at: point, time: 0))
    }

    /// What a drag from where `mouse` hovers would do, or what the one under way is doing.
    public func cursor(for mouse: Pointer) -> Cursor {
        guard sketch == nil else { return .draw }
        switch hands.interaction(of: .mouse) {
        case let drag as HandleDrag: return Cursor(drag.handle, rotation: drag.box.rotation)
        case is Marquee: return .arrow
        case is ViewGrab, is CropGrab: return .pan
        case .some: return mouse.modifiers.contains(.alt) ? .turn : .move
        case nil: break
        }
        switch rules.aim(mouse) {
        case .handle(let handle): return Cursor(handle, rotation: editor.onlySelected?.transform.rotation ?? .zero)
        case .view, .crop: return .pan
        case .element, .join: return mouse.modifiers.contains(.alt) ? .turn : .move
        case .nothing: return .arrow
        }
    }

    // MARK: Acting on pointers

    private var rules: AimRules {
        AimRules(
            stage: stage, interactions: hands.all, cropped: cropping.flatMap(editor.shown), handles: overlay.handles)
    }

    /// A contact that has rested neither taps as it lifts, nor makes a pinch of a finger that lands beside it.
    private mutating func setRestingHandsAside(for pointer: Pointer) {
        if stillness.isResting(pointer.id, at: pointer.time) {
            recognizer.forgoTap(of: pointer.id)
        } else if pointer.isEnd, let hand = hands.interaction(of: pointer.id) {
            stillness.stir(hand.pointers, at: pointer.time)
        }
        stillness.hear(pointer)
        while pointer.phase == .down, !hands.isEmpty, case .join(let position) = rules.aim(pointer),
            hands.all[position].pointers.allSatisfy({ stillness.isResting($0, at: pointer.time) })
        {
            for id in hands.all[position].pointers { hands.lift(id, on: &stage) }
        }
    }

    private mutating func land(_ pointer: Pointer) {
        let rules = rules
        switch rules.aim(pointer) {
        case .join(let position): recognizer.unite(hands.join(position, with: pointer, on: &stage))
        case .handle(let handle):
            recognizer.forgoLongPress(of: pointer.id)
            hands.begin(HandleDrag(handle, by: pointer, on: stage))
        case .crop(let photo):
            recognizer.forgoLongPress(of: pointer.id)
            if let grab = CropGrab(photo, on: stage) { hands.begin(grab.joined(by: pointer, on: stage)) }
        case .element(let element) where element.isFixed: hands.begin(FixedGrab(element, by: pointer, on: stage))
        case .element(let element):
            let company = editor.selection.contains(element.id) ? editor.loose : [element]
            let free = company.filter { rules.holder(of: $0) == nil }
            hands.begin(Grab(free, on: stage).joined(by: pointer, on: stage))
            if pointer.id.isFinger { landStraysAgain(since: pointer.time - Settings.chordDuration) }
        case .view:
            recognizer.forgoTap(of: pointer.id)
            hands.begin(ViewGrab(pointer.id, at: pointer.position, on: stage))
        case .nothing:
            if pointer.id.isFinger { strays.append(pointer) }
            if mode == .desktop { hands.begin(Marquee(by: pointer, on: stage)) }
        }
    }

    /// Lets the fingers that have just landed on nothing join a grab that has begun beside them.
    private mutating func landStraysAgain(since time: Double) {
        for stray in strays where stray.time >= time {
            guard case .join = rules.aim(stray) else { continue }
            strays.removeAll { $0.id == stray.id }
            hands.cancel(stray.id, on: &stage)
            land(stray)
        }
    }

    /// A menu would get in the way of whoever is at work, so meanwhile a slow press can only tap or drag.
    private mutating func forgoMenusIfBusy() {
        guard recognizer.deadline != nil, isMoving else { return }
        for id in hands.pointers { recognizer.forgoLongPress(of: id) }
    }

    private mutating func act(on verdict: Verdict) -> Request? {
        switch verdict {
        case .drag(let id):
            strays.removeAll { $0.id == id }
            hands.startMoving(id, on: &stage)
            return nil
        case .longPress(let id, let point):
            strays.removeAll { $0.id == id }
            hands.cancel(id, on: &stage)
            return openMenu(by: id, at: point)
        case .tap: return nil
        }
    }

    private mutating func act(on tap: Tap, modifiers: Modifiers) -> Request? {
        guard tap.fingers == 1 else { return isMoving ? nil : [2: .undo, 3: .redo][tap.fingers] }
        let pointer = Pointer(tap.pointer, .down, at: tap.position, time: 0)
        if case .crop = rules.aim(pointer) {
            if tap.count.isMultiple(of: 2) { cropping = nil }
            return nil
        }
        guard let hit = rules.element(under: pointer) else {
            if !modifiers.contains(.shift) { stage.editor.select([]) }
            return nil
        }
        if modifiers.contains(.shift) {
            stage.editor.toggleSelection(of: hit.id)
            return nil
        }
        let wasSelected = editor.selection == [hit.id]
        let isSecond = wasSelected && tap.count.isMultiple(of: 2)
        stage.editor.select([hit.id])
        switch hit.body.opening {
        case .editText: if isSecond || wasSelected && mode == .kiosk { return .editText(hit.id, by: tap.pointer) }
        case .fillSlot: if isSecond || mode == .kiosk { return .fillSlot(hit.id) }
        case .crop: if isSecond { setCropping(true) }
        case .enter: if isSecond { stage.editor.select([(rules.element(under: pointer, entering: hit.id) ?? hit).id]) }
        case nil: break
        }
        return nil
    }

    /// The first tap of a double one may have put a handle under the second.
    private func isSecondTapOnSelection(_ tap: Tap) -> Bool {
        tap.count == 2
            && rules.element(under: Pointer(tap.pointer, .down, at: tap.position, time: 0)).map {
                editor.selection == [$0.id]
            } == true
    }

    private mutating func dropHands() {
        hands.cancelAll(on: &stage)
        strays = []
        recognizer = GestureRecognizer(for: mode == .kiosk ? .kiosk : .canvas)
    }

    private mutating func mendSelection() {
        if mode == .kiosk { stage.editor.deselectLocked() }
        endCropIfDeselected()
    }

    private mutating func endCropIfDeselected() {
        guard let id = cropping, editor.selection != [id] || editor.element(id)?.isLocked != false else { return }
        cropping = nil
    }
}
