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

    package static func control(_ character: Character, _ more: Modifiers = []) -> Shortcut {
        Shortcut(.character(character), more.union(.control))
    }

    package var title: String {
        let name =
            switch key {
            case .character(let character): character == " " ? "Space" : character.uppercased()
            case .function(let number): "F\(number)"
            case .pageUp: "Page Up"
            case .pageDown: "Page Down"
            default: "\(key)".prefix(1).uppercased() + "\(key)".dropFirst()
            }
        let held: [(Modifiers, String)] = [(.control, "Ctrl"), (.alt, "Alt"), (.shift, "Shift")]
        return (held.filter { modifiers.contains($0.0) }.map(\.1) + [name]).joined(separator: "+")
    }
}
