import Controls
import Layout

/// The gestures, and the shortcuts of every command that has one.
final class Help: Popup {
    private let touch: KeyValuePairs<String, String> = [
        tr("Move"): tr("Drag"), tr("Turn and resize"): tr("Two fingers"),
        tr("Edit text, crop, enter a group"): tr("Double tap"),
        tr("Menu"): tr("Long press"), tr("Undo"): tr("Two-finger tap"), tr("Redo"): tr("Three-finger tap"),
        tr("Select several"): tr("Drag on nothing"), tr("Pan and zoom"): tr("Two fingers on nothing"),
    ]
    private let mouse: KeyValuePairs<String, String> = [
        tr("Keep to an axis"): tr("Shift+drag"), tr("No snapping"): tr("Ctrl+drag"),
        tr("Turn and resize"): tr("Alt+drag"),
        tr("Resize while dragging"): tr("Wheel"), tr("Turn while dragging"): tr("Shift+wheel"),
        tr("Free proportions"): tr("Shift+corner"),
        tr("Turn in 15° steps"): tr("Shift+top handle"), tr("Add to the selection"): tr("Shift+click"),
        tr("Zoom"): tr("Ctrl+wheel"),
        tr("Pan"): tr("Space+drag"), tr("Nudge by 1, or 10"): tr("Arrows, Shift"),
        tr("Cancel a drag"): Shortcut(.escape).title,
        tr("Go to the controls, and back"): "F6", tr("Menu"): Shortcut.menu.title,
    ]

    private let commands: [Command]
    private unowned let ui: Interface

    init(commands: [Command], ui: Interface) {
        self.commands = commands
        self.ui = ui
    }

    var body: any View {
        let keys = commands.compactMap { command in
            command.shortcuts.first.map { (key: command.title, value: $0.title) }
        }
        let lists = Columns(width: 290, spacing: 28) {
            column(spacing: 24) {
                list(tr("Touch"), Array(touch))
                list(tr("Mouse"), Array(mouse))
            }
            list(tr("Keyboard"), Array(keys.prefix(22)))
            if keys.count > 22 { list(tr("Keyboard, continued"), Array(keys.dropFirst(22))) }
        }
        return Sheet(
            id: "help", title: tr("Gestures and shortcuts"), width: keys.count > 22 ? 1040 : 700,
            dismiss: { self.ui.dismiss(self) },
            content: lists)
    }

    private func list(_ title: String, _ rows: [(key: String, value: String)]) -> any View {
        section(title) {
            for (what, how) in rows {
                row {
                    Label(what)
                    Spacer()
                    Label(how, .caption, color: .quiet)
                }
            }
        }
    }
}
