import Controls
import Dispatch
import Layout
import Rendering
import Storage

/// What surrounds a screen and serves it: the window, its interface, background work and the user's preferences.
final class Shell {
    let window: Window
    let mailbox: Mailbox
    let activity: ActivityMonitor = ActivityMonitor()
    let thumbnails: Thumbnails
    /// For copying files and other slow work, one after another.
    let fileWork: DispatchQueue = DispatchQueue(label: "file work")

    private(set) lazy var ui: Interface = Interface(in: self, labels: LabelFonts())
    private(set) var screen: (any Screen)?
    private(set) var hasQuit: Bool = false
    var modifiers: Modifiers = []
    /// Whether a real finger has been seen, as opposed to a panel that reports as a mouse.
    var hasTouchPanel: Bool = false
    /// Set until the main loop has cancelled the pointers that are down.
    var dropsPointers: Bool = false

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

    /// Ends typing and whatever pointers are doing, because what they were on is going away.
    func interrupt() {
        ui.endTyping()
        dropsPointers = true
        ui.needsDescribing = true
    }

    /// Forgets what the last user scrolled to, saw and wrote.
    func forgetUser() {
        ui.forgetUser()
        thumbnails.forgetPersonal()
        fileWork.asyncAfter(deadline: .now() + 0.3) {
            PainterPool.shared.forget()
            PictureHelper.shared.forget()
            // Otherwise the process would stay as large as its busiest visit ever made it.
            returnFreeMemory()
            Fonts.warmUp()
        }
    }

    // MARK: Screens

    func show(_ next: any Screen) {
        interrupt()
        screen = next
        ui.clear()
    }

    /// Ends the program, once the screen has nothing left to lose.
    func quit() {
        ui.endTyping()
        screen?.leave { self.hasQuit = true }
    }

    /// Ends the program without asking anybody.
    func terminate() {
        ui.endTyping()
        hasQuit = true
    }

    // MARK: What the main loop asks

    /// What can be done on every screen.
    var commands: [Command] {
        guard ui.policy.hasShortcuts else { return [] }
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
        [screen?.advance(to: time), ui.advance(to: time)].compactMap { $0 }.min()
    }

    func body(in size: Size) -> any View {
        let page = Drawing { rect, context in self.screen?.body(in: rect.size).place(in: rect, context) }
        return ui.body(over: page, in: size)
    }

    private func toggleHelp() {
        if let help = ui.popups.last as? Help { ui.dismiss(help) } else { ui.present(Help(shell: self)) }
    }
}

extension Shell: Surroundings {
    var now: Double { EventSource.now }
    var unit: LengthUnit { preferences.unit }
    var recentColors: [Color] { preferences.recentColors }

    var clipboard: String {
        get { window.clipboard }
        set { window.clipboard = newValue }
    }

    func remember(_ color: Color) { preferences.remember(color) }
}
