import Layout

/// A titled panel in the middle of a dimmed screen, with buttons along its foot.
package struct Sheet: CompoundView {
    private let id: String
    private let title: String
    private let width: Double
    /// Nil to be as tall as the content, which then scrolls if it must.
    private let height: Double?
    private let dismiss: () -> Void
    private let content: any View
    private let buttons: [any View]

    package init(
        id: String, title: String, width: Double = 440, height: Double? = nil, dismiss: @escaping () -> Void,
        content: any View,
        buttons: [any View] = []
    ) {
        self.id = id
        self.title = title
        self.width = width
        self.height = height
        self.dismiss = dismiss
        self.content = content
        self.buttons = buttons
    }

    package var body: any View {
        let head = row {
            Text(title, .heading).wide
            Button("close \(id)", tr("Close"), icon: .close, showsTitle: false, look: .plain, action: dismiss)
        }
        let foot = row {
            Spacer()
            buttons
        }
        let panel = Drawing { window, context in
            let room = Size(min(width, window.width - 16), min(height ?? .infinity, window.height - 16))
            let middle =
                height == nil
                ? ScrollView("sheet \(id)", content.padding(x: 20, y: buttons.isEmpty ? 12 : 6))
                : content.frame(height: .infinity)
            let whole = column(spacing: 0) {
                head.padding(x: 6).padding(x: 14).frame(height: Theme.bar)
                middle
                if buttons.isEmpty { Spacer().frame(square: 8) } else { foot.padding(x: 20, y: 14) }
            }.floating(Control("panel \(id)", .dialog, label: title), radius: 16)
            let size = Size(room.width, height == nil ? whole.size(in: room, context).height : room.height)
            whole.place(in: Rect(center: window.center, size: size), context)
        }
        return Layers {
            scrim("scrim \(id)", dims: true, dismiss: dismiss)
            panel
        }
    }
}

/// A sheet that says something, and may offer choices.
package final class Alert: Popup {
    package struct Choice {
        package static var cancel: Choice { Choice("cancel", tr("Cancel"), .well) }

        fileprivate let command: Command
        fileprivate let look: Button.Look

        package init(_ id: String, _ title: String, _ look: Button.Look, action: @escaping () -> Void = {}) {
            command = Command(id, title, run: action)
            self.look = look
        }
    }

    private let title: String
    private let message: String
    /// So that none opens where another was scrolled to.
    private let serial: UInt32 = .random(in: 0...UInt32.max)
    private let choices: [Choice]
    private unowned let ui: Interface

    package init(
        _ title: String, _ message: String, ui: Interface,
        choices: [Choice] = [Choice("ok", tr("OK"), .primary)]
    ) {
        self.title = title
        self.message = message
        self.choices = choices
        self.ui = ui
    }

    package var body: any View {
        let buttons = choices.map { choice in
            Button("alert \(choice.command.id)", choice.command.title, look: choice.look) {
                self.ui.dismiss(self)
                choice.command.run()
            }
        }
        return Sheet(
            id: "alert \(serial)", title: title, width: 480, dismiss: { self.ui.dismiss(self) },
            content: Text(message, wraps: true).described(as: Control("message", .text, label: message)),
            buttons: buttons)
    }
}

/// A sheet that asks for one line of text.
package final class Prompt: Popup {
    private let title: String
    private var text: String
    private var placeholder: String = ""
    private let finish: (String) -> Void
    private unowned let ui: Interface

    private init(_ title: String, text: String, ui: Interface, finish: @escaping (String) -> Void) {
        self.title = title
        self.text = text
        self.ui = ui
        self.finish = finish
    }

    package static func ask(
        _ title: String, text: String, placeholder: String = "", ui: Interface, then finish: @escaping (String) -> Void
    ) {
        let prompt = Prompt(title, text: text, ui: ui, finish: finish)
        prompt.placeholder = placeholder
        ui.present(prompt)
        prompt.field.begin(byFinger: ui.isTouching)
    }

    private var field: TextField {
        TextField(
            id: "prompt", label: title, text: text, ui: ui, placeholder: placeholder, onChange: { self.text = $0 },
            onEnter: accept)
    }

    package var body: any View {
        let button = Button("prompt done", title, look: .primary, action: accept).target { $0.keepsTyping = true }
        return Sheet(
            id: "prompt", title: title, dismiss: { self.ui.dismiss(self) }, content: field,
            buttons: [button.enabled(!text.isEmpty)])
    }

    private func accept() {
        ui.dismiss(self)
        if !text.isEmpty { finish(text) }
    }
}
