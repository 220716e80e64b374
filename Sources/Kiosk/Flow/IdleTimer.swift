import Layout

/// Tells when a visitor has walked away. Times are seconds on the clock of the pointers.
package struct IdleTimer: Sendable {
    /// A pointer that has been down this many seconds is stuck, however it wanders.
    private static let longestPress: Double = 60
    private static let longestWarning: Double = 15
    /// Input that gets nowhere, as from a wet panel, counts for this many times the duration.
    private static let patience: Double = 2
    /// Seconds after which even a busy visitor is asked, since drops of water can press buttons too.
    private static let longestUnasked: Double = 1200
    /// How often in a row the question can be answered with nothing done in between.
    private static let mostAnswers: Int = 5

    /// Seconds after the last touch for which a phone can keep a visit going.
    private static let longestOnPhone: Double = 300

    /// The whole time from the last input to the end.
    package let duration: Double
    package private(set) var lastInput: Double
    private var lastProgress: Double
    private var lastAsked: Double
    private var idleAnswers: Int = 0
    /// Of input that got somewhere. Unlike `lastProgress`, no phone moves it.
    private var lastAtScreen: Double
    private var isOnPhone: Bool = false
    /// Where each pointer that is down last counted as input, and when it landed.
    private var pointers: [PointerID: (place: Point, landed: Double)] = [:]

    package init(duration: Double, at time: Double) {
        self.duration = duration
        lastInput = time
        lastProgress = time
        lastAsked = time
        lastAtScreen = time
    }

    package var end: Double { isOnPhone ? max(endAtScreen, phoneEnd) : endAtScreen }

    private var phoneEnd: Double { lastAtScreen + IdleTimer.longestOnPhone }

    private var endAtScreen: Double {
        min(
            lastInput + duration, lastProgress + IdleTimer.patience * duration,
            lastAsked + max(IdleTimer.longestUnasked, 5 * duration))
    }

    /// Whether the visitor may still say that they are there.
    package var takesAnswer: Bool { idleAnswers < IdleTimer.mostAnswers }

    /// When the countdown begins.
    package var warning: Double { end - min(IdleTimer.longestWarning, duration / 3) }

    /// For a new visit, or for staff.
    package mutating func restart(at time: Double) {
        hearProgress(at: time)
        lastAsked = time
    }

    /// The card has changed, the visitor has moved on, or a new photo of them has come.
    package mutating func hearProgress(at time: Double) {
        lastInput = time
        lastProgress = time
        lastAtScreen = time
        isOnPhone = false
        idleAnswers = 0
    }

    /// The visitor is busy with their phone, or has just done with it.
    package mutating func hearPhone(isBusy: Bool, at time: Double) {
        guard time < phoneEnd else { return }
        isOnPhone = isBusy
        lastInput = max(lastInput, min(time, phoneEnd - duration))
        lastProgress = max(lastProgress, lastInput)
    }

    /// The visitor is back at their card.
    package mutating func leavePhone() { isOnPhone = false }

    /// The visitor has said that they are still there.
    package mutating func hearAnswer(at time: Double) {
        let answers = idleAnswers + 1
        restart(at: time)
        idleAnswers = answers
    }

    /// Any input counts, except the trembling of a finger, or a drop of water, that stays down.
    package mutating func hear(_ activity: ActivityMonitor.Activity, at time: Double) {
        guard case .pointer(let pointer) = activity else {
            lastInput = time
            return
        }
        switch pointer.phase {
        case .down:
            pointers[pointer.id] = (pointer.position, time)
            lastInput = time
        case .move:
            guard let (place, landed) = pointers[pointer.id], time - landed < IdleTimer.longestPress,
                place.distance(to: pointer.position) > Settings.fingerSlop
            else { return }
            pointers[pointer.id] = (pointer.position, landed)
            lastInput = time
        case .up, .cancel:
            pointers[pointer.id] = nil
            if pointer.phase == .up { lastInput = time }
        }
    }
}
