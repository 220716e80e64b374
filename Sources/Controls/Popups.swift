import Layout

/// Something shown over a screen, which it blocks until it is dismissed.
package protocol Popup: AnyObject {
    var body: any View { get }
    /// Called however it goes.
    func didDismiss()
}

extension Popup {
    package func didDismiss() {}
}

/// Covers the screen, and dismisses what is on top of it at a tap.
package func scrim(_ id: String, dims: Bool, dismiss: @escaping () -> Void) -> any View {
    Drawing { rect, context in
        if dims { context.fill(rect, Color.black.opacity(0.32)) }
        var target = Target(id)
        target.isModal = true
        target.onTap = { _, _ in dismiss() }
        target.onMenu = { _ in dismiss() }
        context.add(target, at: rect)
    }
}

/// Puts `content` beside `anchor`: below it if there is room, else above, and always inside the window.
package func popover(at anchor: Rect, centred: Bool = false, _ content: any View) -> any View {
    Drawing { window, context in
        let room = window.expanded(by: -8)
        let size = content.size(in: room.size, context)
        let y =
            anchor.maxY + size.height <= room.maxY || anchor.minY - size.height < room.minY
            ? anchor.maxY : anchor.minY - size.height
        let places = Rect(origin: room.origin, size: Size(room.width - size.width, room.height - size.height))
        let x = centred ? anchor.center.x - size.width / 2 : anchor.minX
        content.place(in: Rect(origin: places.nearestPoint(to: Point(x, y)), size: size), context)
    }
}

/// A list of commands at a point, in groups.
package final class Menu: Popup {
    private let groups: [[Command]]
    private let anchor: Rect
    private unowned let ui: Interface

    package init(_ groups: [[Command]], at anchor: Rect, ui: Interface) {
        self.groups = groups.filter { !$0.isEmpty }
        self.anchor = anchor
        self.ui = ui
    }

    package var body: any View {
        let list = column(spacing: 0) {
            for (number, group) in groups.enumerated() {
                if number > 0 { divider.padding(x: 8, y: 4) }
                for command in group { item(command) }
            }
        }
        return Layers {
            scrim("menu scrim", dims: false) { self.ui.dismiss(self) }
            popover(
                at: anchor,
                ScrollView("menu", fills: false, list.padding(6)).frame(width: 264).floating("menu panel", radius: 12))
        }
    }

    private func item(_ command: Command) -> any View {
        let choose = {
            self.ui.dismiss(self)
            command.run()
        }
        return Button("menu \(command.title)", look: .plain, action: choose) { [ui] color in
            row(spacing: 12) {
                if let icon = command.icon { IconView(icon, color: color, side: 20) }
                Text(command.title, color: color).wide
                if command.isOn == true {
                    IconView(.check, color: Theme.accent, side: 18)
                } else if let shortcut = command.shortcuts.first, !ui.isTouching {
                    Label(shortcut.title, .caption, color: command.isEnabled ? Theme.quiet : color)
                }
            }.padding(x: 10).frame(height: ui.isTouching ? Settings.fingerTarget : 34)
        }.enabled(command.isEnabled).rounded(8)
    }
}

/// A titled panel in the middle of a dimmed screen, with buttons along its foot.
package struct Sheet: CompoundView {
    private let title: String
    private let width: Double
    /// Nil to be as tall as the content, which then scrolls if it must.
    private let height: Double?
    private let dismiss: () -> Void
    private let content: any View
    private let buttons: [any View]

    package init(
        title: String, width: Double = 440, height: Double? = nil, dismiss: @escaping () -> Void, content: any View,
        buttons: [any View] = []
    ) {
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
            Button("Close", icon: .close, showsTitle: false, look: .plain, id: "close \(title)", action: dismiss)
        }
        let foot = row {
            Spacer()
            buttons
        }
        let panel = Drawing { window, context in
            let room = Size(min(width, window.width - 16), min(height ?? .infinity, window.height - 16))
            let middle =
                height == nil
                ? ScrollView("sheet \(title)", content.padding(x: 20, y: buttons.isEmpty ? 12 : 6))
                : content.frame(height: .infinity)
            let whole = column(spacing: 0) {
                head.padding(x: 6).padding(x: 14).frame(height: Theme.bar)
                middle
                if buttons.isEmpty { Spacer().frame(square: 8) } else { foot.padding(x: 20, y: 14) }
            }.floating("panel \(title)", radius: 16)
            let size = Size(room.width, height == nil ? whole.size(in: room, context).height : room.height)
            whole.place(in: Rect(center: window.center, size: size), context)
        }
        return Layers {
            scrim("scrim \(title)", dims: true, dismiss: dismiss)
            panel
        }
    }
}

/// A sheet that says something, and may offer choices.
package final class Alert: Popup {
    private let title: String
    private let message: String
    private let choices: [(title: String, look: Button.Look, action: () -> Void)]
    private unowned let ui: Interface

    package init(
        _ title: String, _ message: String, ui: Interface,
        choices: [(title: String, look: Button.Look, action: () -> Void)] = [("OK", .primary, {})]
    ) {
        self.title = title
        self.message = message
        self.choices = choices
        self.ui = ui
    }

    package var body: any View {
        let buttons = choices.map { choice in
            Button(choice.title, look: choice.look, id: "alert \(choice.title)") {
                self.ui.dismiss(self)
                choice.action()
            }
        }
        return Sheet(
            title: title, width: 480, dismiss: { self.ui.dismiss(self) }, content: Text(message, wraps: true),
            buttons: buttons)
    }
}

/// A few words on a dark pill: a toast or a tooltip.
package func bubble(_ text: String, style: TextStyle) -> any View {
    Text(text, style, color: .white, alignment: .center, wraps: true).padding(x: style.size, y: style.size * 0.6)
        .background(Theme.text.opacity(0.94), radius: style.size * 0.75)
}

/// A sheet that asks for one line of text.
package final class Prompt: Popup {
    private let title: String
    private var text: String
    private let finish: (String) -> Void
    private unowned let ui: Interface

    private init(_ title: String, text: String, ui: Interface, finish: @escaping (String) -> Void) {
        self.title = title
        self.text = text
        self.ui = ui
        self.finish = finish
    }

    package static func ask(_ title: String, text: String, ui: Interface, then finish: @escaping (String) -> Void) {
        let prompt = Prompt(title, text: text, ui: ui, finish: finish)
        ui.present(prompt)
        prompt.field.begin(byFinger: ui.isTouching)
    }

    private var field: TextField {
        TextField(id: "prompt", text: text, ui: ui, onChange: { self.text = $0 }, onEnter: accept)
    }

    package var body: any View {
        let button = Button(title, look: .primary, id: "prompt done", action: accept).target { $0.keepsTyping = true }
        return Sheet(
            title: title, dismiss: { self.ui.dismiss(self) }, content: field,
            buttons: [button.enabled(!text.isEmpty)])
    }

    private func accept() {
        ui.dismiss(self)
        if !text.isEmpty { finish(text) }
    }
}

/// A button that opens a menu under itself.
package func menuButton(
    _ title: String, id: String? = nil, icon: Icon, ui: Interface, groups: @escaping () -> [[Command]]
)
    -> any View
{
    Drawing { rect, context in
        Button(id ?? title, look: .plain, action: { ui.showMenu(groups(), at: rect) }) { IconView(icon, color: $0) }
            .tooltip(title).place(in: rect, context)
    }.frame(square: Theme.control)
}

/// A well that shows a choice, and opens something under itself to change it.
package func chooser(_ id: String, _ choice: any View, open: @escaping (Rect) -> Void) -> any View {
    Drawing { rect, context in
        Button(id, action: { open(rect) }) { _ in
            row {
                choice.wide
                IconView(.down, color: Theme.quiet, side: 18)
            }.padding(x: 12)
        }.tooltip(id).place(in: rect, context)
    }.frame(height: Theme.control)
}
