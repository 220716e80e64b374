import Layout

/// One thing that a user can do. Buttons, menus, the keyboard and the help are all made from these.
struct Command {
    let title: String
    let icon: Icon?
    let shortcuts: [Shortcut]
    let isEnabled: Bool
    /// Set for a command that switches something on and off.
    let isOn: Bool?
    let run: () -> Void

    init(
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

    func button(_ look: Button.Look = .plain, showsTitle: Bool = false) -> Button {
        let button = Button(title, icon: icon, showsTitle: showsTitle, look: look, action: run).enabled(isEnabled)
            .chosen(isOn == true)
        return shortcuts.first.map { button.tooltip("\(title)  ·  \($0.title)") } ?? button
    }
}
