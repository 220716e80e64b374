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
    /// What was selected in a text when its typing ended. It holds for as long as the words are the same.
    private var left: (id: Element.ID, text: String, range: Range<Int>)?
    /// The text that was last typed or styled.
    var lastStyled: TextContent?

    init(_ document: Document, ui: Interface) {
        self.document = document
        self.ui = ui
    }

    package var isActive: Bool { active != nil }
    var typedElement: Element.ID? { active?.id }
    package var coversScreen: Bool { active?.session.showsKeyboard == true }
    private var element: Element? { active.flatMap { document.editor.element($0.id) } }

    /// The part of the selected text that a style is for; nil for all of it.
    package var styledRange: Range<Int>? {
        guard let element = document.editor.onlySelected, let text = element.text?.text,
            let range = active?.session.buffer.selection ?? leftRange(in: element)
        else { return nil }
        return range.isEmpty || range.count >= text.utf8.count ? nil : range
    }

    package func styleWholeText() {
        ui.endTyping()
        left = nil
    }

    /// These words, looking like the last text that was worked on.
    package func inLastStyle(_ words: String) -> TextContent {
        var text = lastStyled ?? TextContent(words)
        text.runs = []
        text.text = words
        text.prompt = nil
        text.fontSize = nil
        text.curve = .zero
        return text
    }

    /// Puts `words` in the place of what was selected in a text, or else at its end.
    func insert(_ words: String, into id: Element.ID, run: String) {
        guard let element = document.editor.element(id), let text = element.text?.text else { return }
        var buffer = TextBuffer(text)
        let range = leftRange(in: element) ?? text.utf8.count..<text.utf8.count
        buffer.place(at: range.lowerBound)
        buffer.place(at: range.upperBound, extending: true)
        buffer.insert(words)
        document.edit { $0.editElements([id], run: run) { type(buffer, into: &$0) } }
        left = (id, buffer.text, buffer.selection)
    }

    private func leftRange(in element: Element) -> Range<Int>? {
        guard let left, left.id == element.id, element.text?.text.isSame(as: left.text) == true else {
            return nil
        }
        return left.range
    }

    /// Adds a text and starts typing over it.
    package func add(_ text: TextContent) {
        ui.endTyping()
        begin(document.addText(text, run: CardTyping.run), byFinger: ui.isTouching, isNew: true)
    }

    package func begin(_ id: Element.ID, byFinger: Bool, isNew: Bool = false) {
        guard let element = document.editor.element(id), let text = element.text?.text, !element.isLocked else {
            return
        }
        let session = TextSession("canvas", text: text, kind: .paragraph, showsKeyboard: byFinger)
        session.onChange = { [unowned self] buffer in
            document.edit { $0.editElements([id], run: CardTyping.run) { type(buffer, into: &$0) } }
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
    private func type(_ buffer: TextBuffer, into element: inout Element) {
        let end = buffer.composing?.upperBound ?? buffer.caret
        let runs = element.text.map { $0.runs.following($0.text, to: buffer.shown, caret: end) } ?? []
        element.text?.text = buffer.shown
        element.text?.runs = runs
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
        if pointer.phase == .down, !isActive { left = nil }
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
        guard !isActive, let range = styledRange, let element = document.editor.onlySelected, let text = element.text
        else { return }
        let block = ui.artwork.typesetter.set(text, in: element.transform.localRect)
        context.highlight(range, of: block, placed: element.transform.placement.then(document.canvas.viewport.toScreen))
    }

    private func measure() {
        guard let active, let element, var text = element.text else { return }
        text.text = active.session.buffer.shown
        let block = ui.artwork.typesetter.set(text, in: element.transform.localRect)
        active.session.geometry = (block, element.transform.placement.then(document.canvas.viewport.toScreen))
    }

    private func end(_ id: Element.ID, isNew: Bool) {
        if let view = active?.view, coversScreen { document.change { $0.changeView { $0.follow(view) } } }
        let buffer = active?.session.buffer
        left = buffer.flatMap { $0.selectedText == $0.text ? nil : (id, $0.text, $0.selection) }
        lastStyled = element?.text ?? lastStyled
        active = nil
        document.edit { editor in
            if let text = editor.element(id)?.text, text.text.allSatisfy(\.isWhitespace) {
                editor.editMembers(of: editor.ancestors(of: id).first, run: CardTyping.run) { members in
                    guard let position = members.firstIndex(where: { $0.id == id }) else { return }
                    members[position].text?.text = ""
                    // Without a prompt, it could never be seen or found again.
                    if isNew || text.prompt == nil && !members[position].isFixed { members.remove(at: position) }
                }
            }
            editor.endRun(CardTyping.run)
        }
    }
}
