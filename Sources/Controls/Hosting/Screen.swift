import Layout

/// What fills the window: the gallery, the editor or the touch test.
package protocol Screen: AnyObject {
    var title: String { get }
    /// The controls, described from the present state.
    func body(in size: Size) -> any View
    /// Everything that can be done here, for the keyboard and the help.
    var commands: [Command] { get }
    /// Whether touch spots show whatever the user prefers.
    var needsTouchSpots: Bool { get }
    /// Offered a key that no control or command has taken.
    func press(_ shortcut: Shortcut) -> Bool
    func drop(_ paths: [String], at point: Point)
    /// Lets time pass, and returns when it next has something to do.
    func advance(to time: Double) -> Double?
    /// Called as the program ends. Puts the user's work on disk, and says why not if it cannot.
    func finish() -> Failure?
    /// Calls `proceed` once nothing would be lost by leaving, or the user has agreed to lose it.
    func leave(then proceed: @escaping () -> Void)
}

extension Screen {
    package var needsTouchSpots: Bool { false }
    package func press(_ shortcut: Shortcut) -> Bool { false }
    package func drop(_ paths: [String], at point: Point) {}
    package func advance(to time: Double) -> Double? { nil }
    package func finish() -> Failure? { nil }
    package func leave(then proceed: @escaping () -> Void) { proceed() }
}
