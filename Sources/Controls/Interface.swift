import Layout

/// What controls need of the program around them.
package protocol Surroundings: AnyObject {
    /// Seconds.
    var now: Double { get }
    var clipboard: String { get set }
    /// What lengths are shown in.
    var unit: LengthUnit { get }
    var recentColors: [Color] { get }
    func remember(_ color: Color)
}

/// What lies over a screen and outlives its descriptions: popups, toasts, typing and the state of controls.
package final class Interface {
    package let artwork: Artwork
    package let controls: ControlState = ControlState()
    package var policy: Policy = .owner
    /// Set by whoever changes what the screen's description depends on outside an event of its own.
    package var needsDescribing: Bool = true
    /// Whether the last pointer was a finger, which wants larger rows and no shortcuts.
    package var isTouching: Bool = false
    package private(set) var popups: [any Popup] = []
    package private(set) var typing: TextSession?

    unowned let surroundings: any Surroundings
    private var keyboard: Keyboard?
    private var message: (text: String, until: Double)?

    package init(in surroundings: any Surroundings, labels: any LabelSetter) {
        self.surroundings = surroundings
        artwork = Artwork(labels: labels)
    }

    /// Lets time pass, and returns when there is next something to do.
    package func advance(to time: Double) -> Double? {
        if let until = message?.until, time >= until {
            message = nil
            needsDescribing = true
        }
        return message?.until
    }

    package func body(over page: any View, in size: Size) -> any View {
        let above = Layers {
            page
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

    /// Drops what belonged to a screen that has gone.
    package func clear() {
        popups = []
        controls.focused = nil
    }

    /// Forgets what the last user scrolled to and wrote.
    package func forgetUser() {
        controls.scrollers = [:]
        controls.focused = nil
        artwork.typesetter.forget()
    }

    // MARK: Popups and messages

    package func present(_ popup: any Popup) {
        endTyping()
        popups.append(popup)
    }

    package func dismiss(_ popup: any Popup) {
        guard popups.contains(where: { $0 === popup }) else { return }
        endTyping()
        popups.removeAll { $0 === popup }
        popup.didDismiss()
    }

    package func showMenu(_ groups: [[Command]], at anchor: Rect) {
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
    package func warn(_ text: String) { (policy.report ?? toast)(text) }

    /// Shows a few words for about as long as they take to read.
    package func toast(_ text: String) {
        message = (text, surroundings.now + 1.2 + Double(text.count) / 18)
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
        (typing, keyboard) = (nil, nil)
        session.onEnd(cancelled ? nil : session.buffer.text)
    }
}
