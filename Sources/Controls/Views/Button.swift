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

    private var control: Control
    private let look: Look
    private let action: () -> Void
    private let content: (Tone) -> any View
    private var isFlat: Bool = false
    private var radius: Double = Theme.radius
    private var adjust: [(inout Target) -> Void] = []

    /// `content` is given the colour to draw in.
    package init(
        _ id: String, label: String, look: Look = .well, action: @escaping () -> Void,
        content: @escaping (Tone) -> any View
    ) {
        control = Control(id, .button, label: label)
        self.look = look
        self.action = action
        self.content = content
    }

    /// A button with words, an icon or both. Without `showsTitle` the words become its tooltip.
    package init(
        _ id: String, _ title: String, icon: Icon? = nil, showsTitle: Bool = true, look: Look = .well,
        action: @escaping () -> Void
    ) {
        self.init(id, label: title, look: look, action: action) { color in
            let face = row {
                if let icon { IconView(icon, color: color, side: showsTitle ? 20 : 22) }
                if showsTitle { Label(title, .button, color: color) }
            }
            return face.aligned().padding(x: showsTitle ? 14 : 9).frame(height: Theme.control)
        }
        if !showsTitle { self = tooltip(title) }
    }

    package func enabled(_ isEnabled: Bool) -> Button { changed { $0.control.isEnabled = isEnabled } }
    package func chosen(_ isChosen: Bool) -> Button { changed { $0.control.isChosen = isChosen } }
    package func role(_ role: Control.Role) -> Button { changed { $0.control.role = role } }
    package func value(_ value: String) -> Button { changed { $0.control.value = value } }
    /// Without the shade behind it when it is hovered, for content that fills it to the edges.
    package var flat: Button { changed { $0.isFlat = true } }

    package func rounded(_ radius: Double) -> Button { changed { $0.radius = radius } }
    package func tooltip(_ text: String) -> Button { target { $0.tooltip = text } }
    package func target(_ change: @escaping (inout Target) -> Void) -> Button { changed { $0.adjust.append(change) } }

    package func size(in room: Size, _ context: ViewContext) -> Size { content(ink).size(in: room, context) }

    package func place(in rect: Rect, _ context: ViewContext) {
        var target = control.isEnabled ? Target(control, action: action) : Target(control)
        target.isDefault = look == .primary
        for change in adjust { change(&target) }
        context.add(target, at: rect)
        guard rect.expanded(by: 16).intersects(context.clip) else { return }
        let state = context.controls
        let id = control.id
        context.fill(rect, paper, radius: radius)
        if control.isEnabled, state.pressed.contains(id) || state.hovered == id && !isFlat {
            context.fill(rect, .text.opacity(state.pressed.contains(id) ? 0.12 : 0.05), radius: radius)
        }
        content(ink).place(in: rect, context)
        context.focusRing(id, around: rect, radius: radius)
    }

    private var paper: Tone {
        if control.isChosen { return .accentWash }
        return switch look {
        case .plain: .white.opacity(0)
        case .well: .well
        case .raised: .panel
        case .primary: control.isEnabled ? .accent : .well
        case .danger: control.isEnabled ? .danger : .well
        }
    }

    private var ink: Tone {
        guard control.isEnabled else { return .disabled }
        guard !control.isChosen else { return .accentInk }
        return switch look {
        case .plain, .well, .raised: .text
        case .primary: .onAccent
        case .danger: .white
        }
    }

    private func changed(_ change: (inout Button) -> Void) -> Button {
        var copy = self
        change(&copy)
        return copy
    }
}

extension ViewContext {
    package func focusRing(_ id: String, around rect: Rect, radius: Double = Theme.radius) {
        if controls.focused == id { stroke(rect.expanded(by: 3), .accentInk, radius: radius + 3, width: 2) }
    }
}
