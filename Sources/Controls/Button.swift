import Layout

/// Fires on a tap, and shows whether it is hovered, pressed, focused, chosen or disabled.
package struct Button: View {
    package enum Look {
        /// No background until it is touched.
        case plain
        case well
        /// White, for use on the desk.
        case raised
        case primary
        case danger
    }

    private let id: String
    private let look: Look
    private let action: () -> Void
    private let content: (Color) -> any View
    private var isEnabled: Bool = true
    private var isChosen: Bool = false
    private var isFlat: Bool = false
    private var radius: Double = Theme.radius
    private var adjust: [(inout Target) -> Void] = []

    /// `content` is given the colour to draw in.
    package init(_ id: String, look: Look = .well, action: @escaping () -> Void, content: @escaping (Color) -> any View)
    {
        self.id = id
        self.look = look
        self.action = action
        self.content = content
    }

    /// A button with words, an icon or both. Without `showsTitle` the words become its tooltip.
    package init(
        _ title: String, icon: Icon? = nil, showsTitle: Bool = true, look: Look = .well, id: String? = nil,
        action: @escaping () -> Void
    ) {
        self.init(id ?? title, look: look, action: action) { color in
            let face = row {
                if let icon { IconView(icon, color: color, side: showsTitle ? 20 : 22) }
                if showsTitle { Label(title, .button, color: color) }
            }
            return face.aligned().padding(x: showsTitle ? 14 : 9).frame(height: Theme.control)
        }
        if !showsTitle { self = tooltip(title) }
    }

    package func enabled(_ isEnabled: Bool) -> Button { changed { $0.isEnabled = isEnabled } }
    package func chosen(_ isChosen: Bool) -> Button { changed { $0.isChosen = isChosen } }
    /// Without the shade behind it when it is hovered, for content that fills it to the edges.
    package var flat: Button { changed { $0.isFlat = true } }

    package func rounded(_ radius: Double) -> Button { changed { $0.radius = radius } }
    package func tooltip(_ text: String) -> Button { target { $0.tooltip = text } }
    package func target(_ change: @escaping (inout Target) -> Void) -> Button { changed { $0.adjust.append(change) } }

    package func size(in room: Size, _ context: ViewContext) -> Size { content(ink).size(in: room, context) }

    package func place(in rect: Rect, _ context: ViewContext) {
        var target = isEnabled ? Target(id, action: action) : Target(id)
        target.isDefault = look == .primary
        for change in adjust { change(&target) }
        context.add(target, at: rect)
        guard rect.expanded(by: 16).intersects(context.clip) else { return }
        let state = context.controls
        context.fill(rect, paper, radius: radius)
        if isEnabled, state.pressed.contains(id) || state.hovered == id && !isFlat {
            context.fill(rect, Color.black.opacity(state.pressed.contains(id) ? 0.12 : 0.05), radius: radius)
        }
        content(ink).place(in: rect, context)
        context.focusRing(id, around: rect, radius: radius)
    }

    private var paper: Color {
        if isChosen { return Theme.accentWash }
        return switch look {
        case .plain: Color.white.opacity(0)
        case .well: Theme.well
        case .raised: Theme.panel
        case .primary: isEnabled ? Theme.accent : Theme.well
        case .danger: isEnabled ? Theme.danger : Theme.well
        }
    }

    private var ink: Color {
        !isEnabled
            ? Theme.disabled
            : isChosen ? Theme.accentInk : look == .primary ? Theme.onAccent : look == .danger ? .white : Theme.text
    }

    private func changed(_ change: (inout Button) -> Void) -> Button {
        var copy = self
        change(&copy)
        return copy
    }
}

extension ViewContext {
    func focusRing(_ id: String, around rect: Rect, radius: Double = Theme.radius) {
        if controls.focused == id { stroke(rect.expanded(by: 3), Theme.accent, radius: radius + 3, width: 2) }
    }
}
