import Controls
import Layout

/// Typing into a text element where it lies on the card, turned or not. All of it undoes as one step.
package final class CardTyping {
    private static let run: String = "typing"
    /// The least font size, in points on the screen, to type at with the on-screen keyboard up.
    private static let legibleSize: Double = 22

    private let document: Document
    private unowned let ui: Interface
    private var active: (id: Element.ID, session: TextSession, view: Viewport)?
    private var pointers: Set<PointerID> = []
    /// The pointers that landed beside the text while the on-screen keyboard was up.
    private var ignored: Set<PointerID> = []
    /// How those of them landed that may yet be a tap, as nothing has been typed since.
    private var bystanders: [PointerID: Pointer] = [:]
    private var areaInView: Rect?

    package init(_ document: Document, ui: Interface) {
        self.document = document
        self.ui = ui
    }

    package var isActive: Bool { active != nil }
    package var coversScreen: Bool { active?.session.showsKeyboard == true }
    private var element: Element? { active.flatMap { document.editor.element($0.id) } }

    /// Adds a text and starts typing over it.
    package func add(_ text: TextContent) {
        ui.endTyping()
        begin(document.edit { $0.addText(text, run: CardTyping.run) }, byFinger: ui.isTouching, isNew: true)
    }

    package func begin(_ id: Element.ID, byFinger: Bool, isNew: Bool = false) {
        guard let element = document.editor.element(id), let text = element.text?.text, !element.isLocked else {
            return
        }
        let session = TextSession("canvas", text: text, kind: .paragraph, showsKeyboard: byFinger)
        session.onChange = { [unowned self] buffer in
            document.edit { $0.editElements([id], run: CardTyping.run) { type(buffer.shown, into: &$0) } }
            bystanders = [:]
            measure()
        }
        session.onEnd = { [unowned self] _ in end(id, isNew: isNew) }
        ui.beginTyping(session)
        active = (id, session, document.canvas.viewport)
        areaInView = nil
        measure()
    }

    /// A kiosk's visitor has no way to set a size, so there a long text wraps instead of becoming tiny.
    private func type(_ words: String, into element: inout Element) {
        element.text?.text = words
        if ui.policy.wrapsTyping, element.text?.fontSize == nil { element.text?.wraps = true }
    }

    package func holds(_ point: Point) -> Bool {
        guard let element else { return false }
        let box = document.canvas.viewport.toScreen.apply(to: element.transform)
        return box.localRect.expanded(by: 8).contains(box.localPoint(point))
    }

    /// Takes the pointers that land on the text. One that lands elsewhere ends the typing; but beside the on-screen
    /// keyboard only a quick tap does, since a hand may rest there.
    package func take(_ pointer: Pointer) -> Bool {
        if pointer.phase == .down, isActive {
            if holds(pointer.position) {
                pointers.insert(pointer.id)
            } else if coversScreen {
                ignored.insert(pointer.id)
                bystanders[pointer.id] = pointer
            } else {
                ui.endTyping()
            }
        }
        if ignored.contains(pointer.id) {
            if pointer.isEnd { lift(bystander: pointer) }
            return true
        }
        guard pointers.contains(pointer.id) else { return false }
        if pointer.isEnd { pointers.remove(pointer.id) }
        active?.session.handle(pointer)
        return true
    }

    private func lift(bystander pointer: Pointer) {
        ignored.remove(pointer.id)
        guard let landing = bystanders.removeValue(forKey: pointer.id), pointer.phase == .up, isActive else { return }
        let isQuick = pointer.time - landing.time < Settings.longPressDelay
        if isQuick, landing.position.distance(to: pointer.position) <= Settings.fingerSlop { ui.endTyping() }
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
        let block = ui.artwork.typesetter.set(text, in: element.transform.localRect)
        active.session.geometry = (block, element.transform.placement.then(document.canvas.viewport.toScreen))
    }

    private func end(_ id: Element.ID, isNew: Bool) {
        if let view = active?.view, coversScreen { document.change { $0.changeView { $0.follow(view) } } }
        active = nil
        document.edit { editor in
            if let text = editor.element(id)?.text, text.text.allSatisfy(\.isWhitespace) {
                editor.editMembers(of: editor.ancestors(of: id).first, run: CardTyping.run) { members in
                    guard let position = members.firstIndex(where: { $0.id == id }) else { return }
                    members[position].text?.text = ""
                    // Without a prompt, it could never be seen or found again.
                    if isNew || text.prompt == nil { members.remove(at: position) }
                }
            }
            editor.endRun(CardTyping.run)
        }
    }
}
