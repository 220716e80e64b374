import Layout
import Rendering

/// What lies over a screen and outlives its descriptions: popups, toasts, typing and the state of controls.
package final class Interface {
    package let artwork: Artwork
    package let clock: any SteadyClock
    package let activity: ActivityMonitor = ActivityMonitor()
    package let controls: ControlState = ControlState()
    package var policy: Policy = .owner
    package var theme: Theme = Theme()
    /// Unset for somebody who wishes for less motion.
    package var animates: Bool = true
    /// Set only while a screen reader runs.
    package var reader: (any Reader)? { didSet { needsDescribing = true } }
    package var direction: ViewContext.Direction = Language.current.isRightToLeft ? .rightToLeft : .leftToRight
    /// Set by whoever changes what the screen's description depends on outside an event of its own.
    package var needsDescribing: Bool = true
    /// The same, but only once the next frame is on the screen.
    package var needsDescribingNext: Bool = false
    /// Whether the last pointer was a finger, which wants larger rows and no shortcuts.
    package var isTouching: Bool = false
    /// Whether a real finger has been seen, as opposed to a panel that reports as a mouse.
    package internal(set) var hasTouchPanel: Bool = false
    package internal(set) var modifiers: Modifiers = []
    package private(set) var popups: [any Popup] = []
    package private(set) var typing: TextSession?
    /// Where a menu that follows from another goes.
    package private(set) var lastMenuAnchor: Rect = .zero

    let window: any Window
    let thumbnails: Thumbnails
    /// Set until the pointers that are down have been cancelled.
    var dropsPointers: Bool = false
    private var keyboard: Keyboard?
    private var message: Toast?

    init(in window: any Window, clock: any SteadyClock, labels: any LabelSetter, thumbnails: Thumbnails) {
        self.window = window
        self.clock = clock
        self.thumbnails = thumbnails
        artwork = Artwork(labels: labels)
    }

    /// The whole window's, whatever the on-screen keyboard takes of it.
    package var size: Size { window.size }

    package var clipboard: String {
        get { policy.hasClipboard ? window.clipboard : "" }
        set { if policy.hasClipboard { window.clipboard = newValue } }
    }

    /// A copy of what the window shows just now, by points.
    package func snapshot() -> (Point) -> Color? {
        guard let frame = window.frame() else { return { _ in nil } }
        let copy = frame.copy()
        let scale = frame.size.width / size.width
        return { point in
            let spot = Rect(size: copy.size).expanded(by: -0.5).nearestPoint(to: point * scale)
            return Color(rgb: copy[Int(spot.x), Int(spot.y)])
        }
    }

    /// For a movement that starts now; nil if nothing is to move.
    package func tween(_ duration: Double) -> Tween? { animates ? Tween(at: clock.now, lasting: duration) : nil }

    /// Turns `needsDescribingNext` into `needsDescribing`, and returns whether it was set.
    @discardableResult
    func stopPuttingOffDescribing() -> Bool {
        if needsDescribingNext { needsDescribing = true }
        return exchange(&needsDescribingNext, with: false)
    }

    /// Lets time pass, and returns when there is next something to do.
    package func advance(to time: Double) -> Double? {
        if let until = message?.end, time >= until {
            message = nil
            needsDescribing = true
        }
        return message?.end
    }

    func body(over page: any View, in size: Size) -> any View {
        let above = Layers {
            page
            for popup in popups { popup.body }
            if let message { message.body }
        }
        return Layers {
            column(spacing: 0) {
                above
                if let keyboard { keyboard.body(in: size).entering("keyboard", .slide(from: Point(0, 90))) }
            }
            if let keyboard { keyboard.popup.entering("typing") }
        }.entering("dark \(theme.isDark)")
    }

    /// Drops what belonged to a screen that has gone.
    func clear() {
        for popup in exchange(&popups, with: []) { popup.didDismiss() }
        controls.focused = nil
        dropOffer()
    }

    /// A toast's button would seem to belong to whatever comes up under it.
    private func dropOffer() {
        if message?.offer != nil { message = nil }
    }

    /// Ends typing and whatever pointers are doing, because what they were on is going away.
    package func interrupt() {
        endTyping()
        dropsPointers = true
        needsDescribing = true
    }

    /// Forgets what the last user scrolled to, saw and wrote.
    package func forgetUser() {
        controls.scrollers = [:]
        controls.focused = nil
        artwork.typesetter.forget()
        thumbnails.forgetPersonal()
    }

    // MARK: Popups and messages

    package func present(_ popup: any Popup) {
        endTyping()
        dropOffer()
        popups.append(popup)
        // A finger would get the on-screen keyboard over the list.
        if !isTouching { popup.search?.begin(byFinger: false) }
    }

    package func dismiss(_ popup: any Popup) {
        guard popups.contains(where: { $0 === popup }) else { return }
        endTyping()
        popups.removeAll { $0 === popup }
        popup.didDismiss()
    }

    package func showMenu(_ groups: [[Command]], at anchor: Rect) {
        lastMenuAnchor = anchor
        present(Menu(groups, at: anchor, ui: self))
    }

    package func alert(_ title: String, _ failure: Failure) {
        alert(title, failure.lines.prefix(8).joined(separator: "\n"))
    }

    package func alert(_ title: String, _ message: String) {
        if let report = policy.report { return report(message) }
        present(Alert(title, message, ui: self))
    }

    /// Says, in passing, that something was not done as asked.
    package func warn(_ text: String) {
        if let report = policy.report { report(text) } else { toast(text) }
    }

    package func toast(_ text: String, offering offer: Command? = nil) {
        message = Toast(text, offering: offer, at: clock.now)
        reader?.announce(text)
    }

    // MARK: Typing

    package func beginTyping(_ session: TextSession) {
        endTyping()
        typing = session
        keyboard =
            session.showsKeyboard
            ? Keyboard(for: session, words: policy.keyboard, ui: self) : nil
    }

    package func endTyping(cancelled: Bool = false) {
        guard let session = typing else { return }
        session.edit { $0.compose("", caret: 0) }
        typing = nil
        keyboard = nil
        session.onEnd(cancelled ? nil : session.buffer.text)
    }
}
