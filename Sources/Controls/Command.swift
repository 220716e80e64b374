import Layout

/// One thing that a user can do. Buttons, menus, the keyboard and the help are all made from these.
package struct Command {
    package let title: String
    package let icon: Icon?
    package let shortcuts: [Shortcut]
    package let isEnabled: Bool
    /// Set for a command that switches something on and off.
    package let isOn: Bool?
    package let run: () -> Void

    package init(
        _ title: String, _ icon: Icon? = nil, _ shortcuts: Shortcut..., when isEnabled: Bool = true, isOn: Bool? = nil,
        run: @escaping () -> Void
    ) {
        self.title = title
        self.icon = icon
        self.shortcuts = shortcuts
        self.isEnabled = isEnabled
        self.isOn = isOn
        self.run = run
    }

    package func button(_ look: Button.Look = .plain, showsTitle: Bool = false) -> Button {
        let button = Button(title, icon: icon, showsTitle: showsTitle, look: look, action: run).enabled(isEnabled)
            .chosen(isOn == true)
        return shortcuts.first.map { button.tooltip("\(title)  ·  \($0.title)") } ?? button
    }
}
