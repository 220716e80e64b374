import Layout

/// A place on the screen that answers to pointers or keys. One with no handlers only keeps them from what is behind.
package struct Target {
    package struct Scroll {
        package let id: String
        package let axis: Axis
        /// Negative if it starts from the right.
        let sign: Double
        package let window: Rect

        func position(of pointer: Pointer) -> Double { sign * axis.of(pointer.position) }
    }

    package var control: Control
    package var tooltip: String?
    package var cursor: (Pointer) -> Cursor = { _ in .arrow }
    package var onTap: ((Tap, Location) -> Void)?
    /// A long press or a right click.
    package var onMenu: ((Point) -> Void)?
    /// Follows a pointer in or out of bounds, as a slider does. The flag is set if it ended by a cancel.
    package var onTrack: ((TouchTracker.Report, _ isCancelled: Bool) -> Void)?
    /// Takes every event of the pointers that land here and recognises gestures itself, as the canvas does.
    package var onPointer: ((Pointer) -> Void)?
    package var onWheel: ((Point, Pointer) -> Void)?
    /// Makes the target a stop of the keyboard's focus. Returns whether the key was used.
    package var onKey: ((Shortcut) -> Bool)?
    /// What a screen reader can do with no pointer: press it, and give it a new value.
    package var onPress: (() -> Void)?
    package var onSetValue: ((String) -> Void)?
    /// Called when Tab arrives here.
    var onFocus: (() -> Void)?
    /// Whether everything behind it is out of the keyboard's reach.
    package var isModal: Bool = false
    /// Whether Enter presses it while nothing in its dialog has the focus.
    var isDefault: Bool = false
    /// Whether pressing it leaves the text that is being typed open.
    package var keepsTyping: Bool = false
    /// Whether it also takes touches just beside it, if it is smaller than a finger.
    var hasMargin: Bool = true

    /// Whether it keeps pointers from what is behind.
    private(set) var isSolid: Bool = true

    package var rect: Rect = .zero
    package var clip: Rect = .zero
    package var scroll: Scroll?
    /// The id of the control that it is a part of.
    package var parent: String?

    package init(_ control: Control) {
        self.control = control
    }

    package init(untouchable control: Control) {
        self.control = control
        isSolid = false
    }

    /// Does `action` on a tap, and on Enter or Space when it has the focus.
    package init(_ control: Control, action: @escaping () -> Void) {
        self.control = control
        onTap = { _, _ in action() }
        onPress = action
        onKey = { shortcut in
            guard shortcut == Shortcut(.enter) || shortcut == Shortcut(.character(" ")) else { return false }
            action()
            return true
        }
    }

    package var id: String { control.id }

    package func contains(_ point: Point) -> Bool { isSolid && clip.contains(point) && rect.contains(point) }

    /// Whether `point` is in the margin that makes a small control large enough for a finger.
    func isWithinReach(of point: Point) -> Bool {
        let size = Size(max(rect.width, Settings.fingerTarget), max(rect.height, Settings.fingerTarget))
        return hasMargin && clip.contains(point) && Rect(center: rect.center, size: size).contains(point)
    }
}

/// What controls remember between descriptions, by id.
package final class ControlState {
    package var hovered: String?
    /// Where the mouse hovers.
    package internal(set) var mouse: Point?
    package var pressed: Set<String> = []
    package var focused: String?
    var scrollers: [String: Scroller] = [:]
    /// Whether a tap at a point of the screen would press something.
    package var isButton: (Point) -> Bool = { _ in false }
}
