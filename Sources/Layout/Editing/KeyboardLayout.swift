/// The three rows of letters of an on-screen keyboard.
public struct KeyboardLayout: Sendable {
    public static let qwerty: KeyboardLayout = KeyboardLayout(rows: ["qwertyuiop", "asdfghjkl'", "zxcvbnm,."])
    private static let named: [String: KeyboardLayout] = [
        "qwerty": qwerty, "qwertz": KeyboardLayout(rows: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß,."]),
        "azerty": KeyboardLayout(rows: ["azertyuiop", "qsdfghjklm", "wxcvbn'é,."]),
    ]

    public let rows: [String]

    private init(rows: [String]) { self.rows = rows }

    /// Reads a layout's name, or three rows of up to 14 letters with spaces between.
    public init?(_ text: String) {
        let rows = text.split(separator: " ").map(String.init)
        let own = rows.count == 3 && rows.allSatisfy { $0.count <= 14 } ? KeyboardLayout(rows: rows) : nil
        guard let layout = KeyboardLayout.named[text.lowercased()] ?? own else { return nil }
        self = layout
    }
}
