import Controls
import Layout

/// The gestures, and the shortcuts of every command that has one.
final class Help: Popup {
    private static let touch: KeyValuePairs<String, String> = [
        "Move": "Drag", "Turn and resize": "Two fingers", "Edit text, crop, enter a group": "Double tap",
        "Menu": "Long press", "Undo": "Two-finger tap", "Redo": "Three-finger tap",
        "Select several": "Drag on nothing", "Pan and zoom": "Two fingers on nothing",
    ]
    private static let mouse: KeyValuePairs<String, String> = [
        "Keep to an axis": "Shift+drag", "No snapping": "Ctrl+drag", "Turn and resize": "Alt+drag",
        "Resize while dragging": "Wheel", "Turn while dragging": "Shift+wheel", "Free proportions": "Shift+corner",
        "Turn in 15° steps": "Shift+top handle", "Add to the selection": "Shift+click", "Zoom": "Ctrl+wheel",
        "Pan": "Space+drag", "Nudge by 1, or 10": "Arrows, Shift", "Cancel a drag": "Escape",
        "Go to the controls, and back": "F6",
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
                list("Touch", Array(Help.touch))
                list("Mouse", Array(Help.mouse))
            }
            list("Keyboard", Array(keys.prefix(22)))
            if keys.count > 22 { list("Keyboard, continued", Array(keys.dropFirst(22))) }
        }
        return Sheet(
            id: "help", title: "Gestures and shortcuts", width: keys.count > 22 ? 1040 : 700,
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
