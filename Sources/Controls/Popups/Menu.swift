import Layout

/// A list of commands at a point, in groups.
final class Menu: Popup {
    private let groups: [[Command]]
    private let anchor: Rect
    private unowned let ui: Interface

    init(_ groups: [[Command]], at anchor: Rect, ui: Interface) {
        self.groups = groups.filter { !$0.isEmpty }
        self.anchor = anchor
        self.ui = ui
    }

    var body: any View {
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
                ScrollView("menu", fills: false, list.padding(6)).frame(
                    width: Language.current.family == "en" ? 264 : 330
                ).floating(
                    Control("menu panel", .menu), radius: 12))
        }
    }

    private func item(_ command: Command) -> any View {
        let choose = {
            self.ui.dismiss(self)
            command.run()
        }
        return Button("menu \(command.id)", label: command.title, look: .plain, action: choose) { [ui] color in
            row(spacing: 12) {
                if let icon = command.icon { IconView(icon, color: color, side: 20) }
                Text(command.title, color: color).shrinking(to: 11).wide
                if command.isOn == true {
                    IconView(.check, color: .accentInk, side: 18)
                } else if let shortcut = command.shortcuts.first, !ui.isTouching {
                    Label(shortcut.title, .caption, color: command.isEnabled ? .quiet : color)
                }
            }.padding(x: 10).frame(height: ui.isTouching ? Settings.fingerTarget : 34)
        }.enabled(command.isEnabled).rounded(8).role(.menuItem).value(command.isOn.map(String.init) ?? "")
    }
}

/// A button that opens a menu under itself.
package func menuButton(
    _ id: String, _ title: String, icon: Icon, ui: Interface, groups: @escaping () -> [[Command]]
)
    -> any View
{
    Drawing { rect, context in
        Button(id, label: title, look: .plain, action: { ui.showMenu(groups(), at: rect) }) {
            IconView(icon, color: $0)
        }
        .tooltip(title).place(in: rect, context)
    }.frame(square: Theme.control)
}

/// A well that shows a choice, and opens something under itself to change it.
package func chooser(_ id: String, _ label: String, value: String, font: String? = nil, open: @escaping (Rect) -> Void)
    -> any View
{
    Drawing { rect, context in
        Button(id, label: label, action: { open(rect) }) { _ in
            row {
                (font.map { Text(value, TextStyle(size: 16, weight: .regular), font: $0) } ?? Text(value)).wide
                IconView(.down, color: .quiet, side: 18)
            }.padding(x: 12)
        }.value(value).tooltip(label).place(in: rect, context)
    }.frame(height: Theme.control)
}
