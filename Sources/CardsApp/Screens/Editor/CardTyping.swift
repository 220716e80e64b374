import Layout

/// Typing into a text element where it lies on the card, turned or not. All of it undoes as one step.
final class CardTyping {
    private static let run: String = "typing"
    /// The least font size, in points on the screen, to type at with the on-screen keyboard up.
    private static let legibleSize: Double = 22

    private let document: Document
    private unowned let shell: Shell
    private var active: (id: Element.ID, session: TextSession, view: Viewport)?
    private var pointers: Set<PointerID> = []
    private var areaInView: Rect?

    init(_ document: Document, shell: Shell) {
        self.document = document
        self.shell = shell
    }

    var isActive: Bool { active != nil }
    var coversScreen: Bool { active?.session.showsKeyboard == true }
    private var element: Element? { active.flatMap { document.editor.element($0.id) } }

    /// Adds a text and starts typing over it.
    func add(_ text: TextContent) {
        shell.endTyping()
        begin(document.edit { $0.addText(text, run: CardTyping.run) }, byFinger: shell.isTouching)
    }

    func begin(_ id: Element.ID, byFinger: Bool) {
        guard let element = document.editor.element(id), let text = element.text?.text, !element.isLocked else {
            return
        }
        let session = TextSession("canvas", text: text, kind: .paragraph, showsKeyboard: byFinger)
        session.onChange = { [unowned self] buffer in
            document.edit { $0.editElements([id], run: CardTyping.run) { $0.text?.text = buffer.shown } }
            measure()
        }
        session.onEnd = { [unowned self] _ in end(id) }
        shell.beginTyping(session)
        (active, areaInView) = ((id, session, document.canvas.viewport), nil)
        measure()
    }

    func holds(_ point: Point) -> Bool {
        guard let element else { return false }
        let box = document.canvas.viewport.toScreen.apply(to: element.transform)
        return box.localRect.expanded(by: 8).contains(box.localPoint(point))
    }

    /// Takes the pointers that land on the text. One that lands elsewhere ends the typing.
    func take(_ pointer: Pointer) -> Bool {
        if pointer.phase == .down, isActive {
            let movesCard = coversScreen
            let isInside = holds(pointer.position)
            if !isInside { shell.endTyping() }
            // The card is about to move back from under this finger.
            if isInside || movesCard { pointers.insert(pointer.id) }
        }
        guard pointers.contains(pointer.id) else { return false }
        if pointer.isEnd { pointers.remove(pointer.id) }
        active?.session.handle(pointer)
        return true
    }

    /// Brings the text into what the on-screen keyboard leaves of the view, large enough to read.
    func keepInView() {
        let view = document.canvas.viewport
        guard let active, coversScreen, let element, view.area != areaInView else { return }
        areaInView = view.area
        let zoom = max(active.view.zoom, CardTyping.legibleSize / (active.session.geometry?.block.fontSize ?? 1))
        document.change { $0.changeView { $0.show(element.transform.bounds, zoom: zoom) } }
    }

    func drawCaret(_ context: ViewContext) {
        measure()
        active?.session.drawCaret(context)
    }

    private func measure() {
        guard let active, let element, var text = element.text else { return }
        text.text = active.session.buffer.shown
        let block = shell.artwork.typesetter.set(text, in: element.transform.localRect)
        active.session.geometry = (block, element.transform.placement.then(document.canvas.viewport.toScreen))
    }

    private func end(_ id: Element.ID) {
        if let view = active?.view, coversScreen { document.change { $0.changeView { $0.follow(view) } } }
        active = nil
        document.edit { editor in
            // A text with nothing in it could never be seen or found again.
            if editor.element(id)?.text?.text.allSatisfy(\.isWhitespace) == true {
                editor.editMembers(of: editor.ancestors(of: id).first, run: CardTyping.run) {
                    $0.removeAll { $0.id == id }
                }
            }
            editor.endRun(CardTyping.run)
        }
    }
}
