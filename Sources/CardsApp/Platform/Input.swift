import Layout

/// Whatever comes from outside, with nothing of SDL left in it.
enum Input {
    case pointer(Pointer)
    /// The mouse moved with no button down; nil when it left the window.
    case hover(Point?)
    case rightClick(Point)
    /// In notches, with y positive away from the user.
    case wheel(Point)
    /// What the keys may mean, the likeliest first; never empty.
    case key([Shortcut], isRepeat: Bool)
    case modifiersChanged
    case text(String)
    /// What an input method has so far, with its caret in characters.
    case composition(String, caret: Int)
    case drop([String], at: Point)
    /// The window lost focus or was hidden, so no more will be heard of the pointers that are down.
    case interrupted
    case exposed
    /// The user has asked to close the window.
    case quit
    case displayLost
}

enum Key: Hashable {
    case character(Character)
    case function(Int)
    case left, right, up, down, home, end, pageUp, pageDown, tab, enter, escape, backspace, delete
}

/// A key with the modifiers that are held.
struct Shortcut: Hashable {
    let key: Key
    let modifiers: Modifiers

    init(_ key: Key, _ modifiers: Modifiers = []) {
        self.key = key
        self.modifiers = modifiers
    }

    static func control(_ character: Character, _ more: Modifiers = []) -> Shortcut {
        Shortcut(.character(character), more.union(.control))
    }

    var title: String {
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
