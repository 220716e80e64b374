import Layout

/// One line of text or a number in a well. A tap selects it all for typing over.
package struct TextField: View {
    private let id: String
    private let label: String
    private let text: String
    private let ui: Interface
    private let kind: TextSession.Kind
    /// What stands before the text, such as a letter or an icon.
    private let prefix: (any View)?
    private let placeholder: String
    private let style: TextStyle
    /// Without a well it looks like a label until it is hovered, and is no wider than its text.
    private let hasWell: Bool
    /// Called at each key.
    private let onChange: (String) -> Void
    /// Called when typing ends with a different text.
    private let onCommit: (String) -> Void
    /// Called after that if it ended by Enter, or by Done on the screen's keyboard.
    private let onEnter: () -> Void

    private static let inset: Double = 12

    package init(
        id: String, label: String, text: String, ui: Interface, kind: TextSession.Kind = .line,
        prefix: (any View)? = nil,
        placeholder: String = "", style: TextStyle = .body, hasWell: Bool = true,
        onChange: @escaping (String) -> Void = { _ in }, onCommit: @escaping (String) -> Void = { _ in },
        onEnter: @escaping () -> Void = {}
    ) {
        self.id = id
        self.text = text
        self.ui = ui
        self.kind = kind
        self.prefix = prefix
        self.placeholder = placeholder
        self.style = style
        self.hasWell = hasWell
        self.label = label
        self.onChange = onChange
        self.onCommit = onCommit
        self.onEnter = onEnter
    }

    private var session: TextSession? { ui.typing?.id == id ? ui.typing : nil }

    package func size(in room: Size, _ context: ViewContext) -> Size {
        let own = Text(session?.buffer.shown ?? text, style).size(in: room, context).width + 2 * TextField.inset
        return Size(min(room.width, max(own, session == nil ? 0 : 160)), Theme.control)
    }

    package func grows(along axis: Axis) -> Bool { hasWell && axis == .horizontal }

    package func place(in rect: Rect, _ context: ViewContext) {
        context.add(target, at: rect)
        if hasWell || session != nil || context.controls.hovered == id {
            context.fill(rect, session == nil ? .well : .panel, radius: Theme.radius)
        }
        if session != nil { context.stroke(rect, .accent, radius: Theme.radius, width: 2) }
        if session == nil { context.focusRing(id, around: rect) }
        let line = row {
            if let prefix { prefix }
            Drawing(draw: placeText)
        }
        line.padding(x: TextField.inset).place(in: rect, context)
    }

    /// Starts typing here.
    package func begin(byFinger: Bool) {
        let session = TextSession(id, text: text, kind: kind, showsKeyboard: byFinger)
        session.onChange = { onChange($0.shown) }
        session.onEnd = { typed in
            if let typed, typed != text { onCommit(typed) }
            if typed == nil { onChange(text) }
        }
        session.onEnter = onEnter
        ui.beginTyping(session)
    }

    private var target: Target {
        var target = Target(Control(id, .textField, label: label, value: session?.buffer.shown ?? text)) {
            begin(byFinger: false)
        }
        target.onTap = { tap, _ in begin(byFinger: tap.pointer.isFinger) }
        target.onFocus = { begin(byFinger: false) }
        target.onSetValue = { words in
            if session == nil { begin(byFinger: false) }
            session?.edit { $0.selectAll() }
            session?.insert(words)
            ui.endTyping()
        }
        target.onPointer = session?.handle
        target.cursor = { _ in .text }
        target.keepsTyping = session != nil
        target.tooltip = kind == .number || !hasWell ? label : nil
        return target
    }

    private func placeText(in rect: Rect, _ context: ViewContext) {
        let shown = session?.buffer.shown ?? text
        if shown.isEmpty { Label(placeholder, style, color: .quiet).place(in: rect, context) }
        guard let session else {
            return Text(shown, style).shrinking(to: kind == .number ? 10 : style.size).place(in: rect, context)
        }
        var content = TextContent(shown)
        content.isBold = style.isBold
        let block = context.artwork.typesetter.set(content, fontSize: style.size)
        // Long text slides along to keep the caret in view.
        let slide = max(0, block.caret(at: session.buffer.shownCaret).minX - rect.width + 2)
        let origin = Point(rect.minX - slide, rect.center.y - block.rect.height / 2)
        session.geometry = (block, Motion(shift: origin))
        context.clipped(to: rect.expanded(by: 2)) {
            Text(shown, style).place(
                in: Rect(origin: origin, size: Size(block.rect.width + 1, block.rect.height)), context)
            session.drawCaret(context)
        }
    }
}
