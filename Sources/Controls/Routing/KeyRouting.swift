import Layout

/// Takes a key to whoever has first claim on it: typing, the focus, a popup, a command, the screen.
struct KeyRouting {
    let ui: Interface
    let router: Router
    let screen: (any Screen)?
    /// Those that work on every screen, under a popup too.
    let commands: [Command]

    /// `readings` are what the keys may mean, the likeliest first.
    func press(_ readings: [Shortcut]) {
        press(meant(among: readings))
    }

    private func meant(among readings: [Shortcut]) -> Shortcut {
        guard readings.count > 1 else { return readings[0] }
        let known = ((screen?.commands ?? []) + commands).flatMap(\.shortcuts)
        return readings.first(where: known.contains) ?? readings[0]
    }

    private func press(_ shortcut: Shortcut) {
        if let typing = ui.typing {
            if typing.press(shortcut, ui: ui) { return }
            ui.controls.focused = typing.kind == .paragraph ? nil : typing.id
            ui.endTyping()
            if typing.kind == .paragraph, shortcut.key == .tab { return }
        }
        if router.offerToFocus(shortcut) { return }
        let isOnControls = ui.controls.focused != nil || !ui.popups.isEmpty
        if isOnControls, shortcut.key == .escape || shortcut.key == .function(6) && ui.popups.isEmpty {
            if let popup = ui.popups.last { ui.dismiss(popup) } else { ui.controls.focused = nil }
            return
        }
        let commands = (ui.popups.isEmpty ? screen?.commands ?? [] : []) + commands
        let isNavigation = shortcut.key == .tab || shortcut.key.direction != nil
        if !(isOnControls && isNavigation),
            let command = commands.first(where: { $0.isEnabled && $0.shortcuts.contains(shortcut) })
        {
            return command.run()
        }
        if !isOnControls, screen?.press(shortcut) == true { return }
        if shortcut.key == .tab || shortcut.key == .function(6) || isNavigation && !ui.popups.isEmpty {
            router.moveFocus(backwards: shortcut.modifiers.contains(.shift) || shortcut.key == .up)
        }
    }
}
