import Dispatch
import Layout
import Rendering
import Storage

/// What surrounds a screen and serves it: the window, popups, toasts, typing and the user's preferences.
final class Shell {
    let window: Window
    let mailbox: Mailbox
    let artwork: Artwork = Artwork()
    let controls: ControlState = ControlState()
    let activity: ActivityMonitor = ActivityMonitor()
    let thumbnails: Thumbnails
    /// For copying files and other slow work, one after another.
    let fileWork: DispatchQueue = DispatchQueue(label: "file work")

    private(set) var screen: (any Screen)?
    private(set) var popups: [any Popup] = []
    private(set) var typing: TextSession?
    private(set) var hasQuit: Bool = false
    /// Set by whoever changes what the screen's description depends on outside an event of its own.
    var needsDescribing: Bool = true
    /// Whether the last pointer was a finger, which wants larger rows and no shortcuts.
    var isTouching: Bool = false
    var modifiers: Modifiers = []
    /// Whether a real finger has been seen, as opposed to a panel that reports as a mouse.
    var hasTouchPanel: Bool = false
    /// Set until the main loop has cancelled the pointers that are down.
    var dropsPointers: Bool = false
    /// In a kiosk: the keyboard's words, and who hears of trouble in the user's place.
    private var lockdown: (keyboard: Keyboard.Words, report: (String) -> Void)?
    private var keyboard: Keyboard?
    private var message: (text: String, until: Double)?

    var preferences: Preferences {
        didSet {
            guard preferences != oldValue else { return }
            window.magnification = preferences.magnification
            fileWork.async { [preferences] in try? preferences.save() }
        }
    }

    init(window: Window, preferences: Preferences) {
        let mailbox = Mailbox()
        self.window = window
        self.preferences = preferences
        self.mailbox = mailbox
        thumbnails = Thumbnails(wake: mailbox.wake)
    }

    // MARK: Strangers

    /// From now on there are no shortcuts, no clipboard and no message that could name a file.
    func lockDown(keyboard: Keyboard.Words, report: @escaping (String) -> Void) { lockdown = (keyboard, report) }

    var isLockedDown: Bool { lockdown != nil }

    /// Ends typing and whatever pointers are doing, because what they were on is going away.
    func interrupt() {
        endTyping()
        (dropsPointers, needsDescribing) = (true, true)
    }

    /// Forgets what the last user scrolled to, saw and wrote.
    func forgetUser() {
        (controls.scrollers, controls.focused) = ([:], nil)
        thumbnails.forgetPersonal()
        artwork.typesetter.forget()
        fileWork.asyncAfter(deadline: .now() + 0.3) {
            PainterPool.shared.forget()
            PictureHelper.shared.forget()
            // Otherwise the process would stay as large as its busiest visit ever made it.
            returnFreeMemory()
            Fonts.warmUp()
        }
    }

    // MARK: Screens and popups

    func show(_ next: any Screen) {
        interrupt()
        (screen, popups, controls.focused) = (next, [], nil)
    }

    func present(_ popup: any Popup) {
        endTyping()
        popups.append(popup)
    }

    func dismiss(_ popup: any Popup) {
        guard popups.contains(where: { $0 === popup }) else { return }
        endTyping()
        popups.removeAll { $0 === popup }
        popup.didDismiss()
    }

    func showMenu(_ groups: [[Command]], at anchor: Rect) {
        present(Menu(groups, at: anchor, shell: self))
    }

    func alert(_ title: String, _ failure: Failure) { alert(title, failure.lines.prefix(8).joined(separator: "\n")) }

    func alert(_ title: String, _ message: String) {
        if let lockdown { return lockdown.report(message) }
        present(Alert(title, message, shell: self))
    }

    /// Says, in passing, that something was not done as asked.
    func warn(_ text: String) { (lockdown?.report ?? toast)(text) }

    /// Shows a few words for about as long as they take to read.
    func toast(_ text: String) {
        message = (text, EventSource.now + 1.2 + Double(text.count) / 18)
    }

    /// Ends the program, once the screen has nothing left to lose.
    func quit() {
        endTyping()
        screen?.leave { self.hasQuit = true }
    }

    /// Ends the program without asking anybody.
    func terminate() {
        endTyping()
        hasQuit = true
    }

    // MARK: Typing

    func beginTyping(_ session: TextSession) {
        endTyping()
        typing = session
        keyboard =
            session.showsKeyboard
            ? Keyboard(for: session, words: lockdown?.keyboard ?? Keyboard.Words(), shell: self) : nil
    }

    func endTyping(cancelled: Bool = false) {
        guard let session = typing else { return }
        session.edit { $0.compose("", caret: 0) }
        (typing, keyboard) = (nil, nil)
        session.onEnd(cancelled ? nil : session.buffer.text)
    }

    // MARK: What the main loop asks

    /// What can be done on every screen.
    var commands: [Command] {
        guard !isLockedDown else { return [] }
        return [
            Command("Gestures and shortcuts", .help, Shortcut(.function(1))) { self.toggleHelp() },
            Command("Full screen", .fullScreen, Shortcut(.function(11)), isOn: window.isFullscreen) {
                self.window.isFullscreen.toggle()
            },
            Command("Touch spots", .touch, isOn: preferences.showsTouchSpots) {
                self.preferences.showsTouchSpots.toggle()
            },
            Command(
                "Larger interface", .plus, .control("=", .alt), .control("+", .alt), when: preferences.magnification < 3
            ) {
                self.preferences.magnification += 0.25
            },
            Command("Smaller interface", .minus, .control("-", .alt), when: preferences.magnification > 0.75) {
                self.preferences.magnification -= 0.25
            },
            Command("Quit", .close, .control("q"), run: quit),
        ]
    }

    var showsTouchSpots: Bool { preferences.showsTouchSpots || screen?.needsTouchSpots == true }

    /// Lets time pass, and returns when there is next something to do.
    func advance(to time: Double) -> Double? {
        if let until = message?.until, time >= until { (message, needsDescribing) = (nil, true) }
        return [screen?.advance(to: time), message?.until].compactMap { $0 }.min()
    }

    func body(in size: Size) -> any View {
        let above = Layers {
            Drawing { rect, context in self.screen?.body(in: rect.size).place(in: rect, context) }
            for popup in popups { popup.body }
            if let message {
                bubble(message.text, style: .body).aligned().frame(width: 520).aligned(.middle, .start).padding(
                    x: 16, y: Theme.bar + 16)
            }
        }
        return Layers {
            column(spacing: 0) {
                above
                if let keyboard { keyboard.body(in: size) }
            }
            if let keyboard { keyboard.popup }
        }
    }

    private func toggleHelp() {
        if let help = popups.last as? Help { dismiss(help) } else { present(Help(shell: self)) }
    }
}
