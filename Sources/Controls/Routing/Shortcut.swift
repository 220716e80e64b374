import Layout

package enum Key: Hashable {
    case character(Character)
    case function(Int)
    case left, right, up, down, home, end, pageUp, pageDown, tab, enter, escape, backspace, delete
}

/// A key with the modifiers that are held.
package struct Shortcut: Hashable {
    package let key: Key
    package let modifiers: Modifiers

    package init(_ key: Key, _ modifiers: Modifiers = []) {
        self.key = key
        self.modifiers = modifiers
    }

    /// What a right click does, from the keyboard.
    package static let menu: Shortcut = Shortcut(.function(10), .shift)

    package static func control(_ character: Character, _ more: Modifiers = []) -> Shortcut {
        Shortcut(.character(character), more.union(.control))
    }

    package var title: String {
        let name =
            switch key {
            case .character(let character): character == " " ? tr("Space", "key") : character.uppercased()
            case .function(let number): "F\(number)"
            case .left: "←"
            case .right: "→"
            case .up: "↑"
            case .down: "↓"
            case .home: tr("Home", "key")
            case .end: tr("End", "key")
            case .pageUp: tr("Page Up", "key")
            case .pageDown: tr("Page Down", "key")
            case .tab: tr("Tab", "key")
            case .enter: tr("Enter", "key")
            case .escape: tr("Escape", "key")
            case .backspace: tr("Backspace", "key")
            case .delete: tr("Delete", "key")
            }
        let held: [(Modifiers, String)] = [
            (.control, tr("Ctrl", "key")), (.alt, tr("Alt", "key")), (.shift, tr("Shift", "key")),
        ]
        return (held.filter { modifiers.contains($0.0) }.map(\.1) + [name]).joined(separator: "+")
    }
}
