import Layout

/// One thing that a user can do. Buttons, menus, the keyboard and the help are all made from these.
package struct Command {
    package let id: String
    package let title: String
    package let icon: Icon?
    package let shortcuts: [Shortcut]
    package let isEnabled: Bool
    /// Set for a command that switches something on and off.
    package let isOn: Bool?
    package let run: () -> Void

    package init(
        _ id: String, _ title: String, _ icon: Icon? = nil, _ shortcuts: Shortcut..., when isEnabled: Bool = true,
        isOn: Bool? = nil,
        run: @escaping () -> Void
    ) {
        self.id = id
        self.title = title
        self.icon = icon
        self.shortcuts = shortcuts
        self.isEnabled = isEnabled
        self.isOn = isOn
        self.run = run
    }

    package func button(_ look: Button.Look = .plain, showsTitle: Bool = false) -> Button {
        let button = Button(id, title, icon: icon, showsTitle: showsTitle, look: look, action: run).enabled(isEnabled)
            .chosen(isOn == true)
        return shortcuts.first.map { button.tooltip("\(title)  ·  \($0.title)") } ?? button
    }
}

extension [Command] {
    /// A command for each of a few values, of which the `chosen` one is on.
    package static func choices<Value: Equatable>(
        _ id: String, _ options: [(id: String, title: String, value: Value)], chosen: Value,
        set: @escaping (Value) -> Void
    ) -> [Command] {
        options.map { option in
            Command("\(id) \(option.id)", option.title, isOn: option.value == chosen) { set(option.value) }
        }
    }
}
