/// What the person at the screen may reach and leave behind: what sets controls at a kiosk apart from those on a desktop.
package struct Policy {
    /// For somebody at their own computer.
    static let owner: Policy = Policy()

    /// Whether keys can quit, open the help or change the window.
    private(set) var hasShortcuts: Bool = true
    private(set) var hasClipboard: Bool = true
    /// Whether a mouse has a right button, tooltips and a pointer that always shows. Without, it counts as a finger:
    /// it is most likely a panel that reports as a mouse.
    private(set) var hasMouse: Bool = true
    /// Whether decoded photos may stay on the disk.
    package private(set) var cachesPhotos: Bool = true
    /// Whether what is typed on a card breaks into lines unasked.
    package private(set) var wrapsTyping: Bool = false
    package var keyboard: Keyboard.Words = Keyboard.Words()
    /// Hears of trouble in the user's place, since a message could name a file.
    package private(set) var report: ((String) -> Void)?

    /// For passers-by.
    package static func strangers(report: @escaping (String) -> Void) -> Policy {
        Policy(
            hasShortcuts: false, hasClipboard: false, hasMouse: false, cachesPhotos: false, wrapsTyping: true,
            report: report)
    }
}
