/// Where a kiosk is in a visit, and what the passing of time does to that. Times are seconds on the pointers' clock.
package struct KioskFlow: Sendable {
    package enum Step: Equatable, Sendable {
        case attracting, choosing, editing, previewing, working
        case thanking(printed: Bool)
    }

    /// What hides the step, and with it the card.
    package enum Cover: Sendable {
        case countdown, interruption, startOver, languages, staff
    }

    private static let thanksTime: Double = 6
    private static let longestThanks: Double = 180
    private static let showcaseTime: Double = 8
    /// For this long, a visitor who waits for the kiosk is not idle.
    private static let longestWork: Double = 60

    package private(set) var step: Step = .attracting
    package var cover: Cover?
    package var idle: IdleTimer
    /// Cleared when somebody has changed the first or the last screen, which then waits for them to be idle.
    package var isUntouched: Bool = true
    /// What a countdown shows.
    package private(set) var secondsLeft: Int = 0
    /// How often the attract screen has changed its cards.
    package private(set) var showcaseTurn: Int = 0
    private var stepBegan: Double
    private var lastAwaited: Double = 0

    package init(idle duration: Double, at time: Double) {
        idle = IdleTimer(duration: duration, at: time)
        stepBegan = time
    }

    package mutating func go(to next: Step, at time: Double) {
        if step == .attracting { idle.restart(at: time) } else { idle.hearProgress(at: time) }
        step = next
        cover = nil
        isUntouched = true
        stepBegan = time
        showcaseTurn = 0
        lastAwaited = time
    }

    /// Keeps the thanks up while the print has not come out, so that the visitor learns if it never does.
    package mutating func awaitPrint(at time: Double) {
        lastAwaited = min(time, stepBegan + KioskFlow.longestThanks)
    }

    /// Lets time pass. Returns when there is next something to do, or nil if the visit is over.
    package mutating func advance(to time: Double) -> Double? {
        switch (step, cover) {
        case (.attracting, nil) where isUntouched:
            showcaseTurn = Int((time - stepBegan) / KioskFlow.showcaseTime)
            return stepBegan + Double(showcaseTurn + 1) * KioskFlow.showcaseTime
        case (.attracting, nil), (.attracting, .languages): return time < idle.end ? idle.end : nil
        case (.thanking, nil), (.thanking, .languages):
            let end = max(lastAwaited + min(KioskFlow.thanksTime, idle.duration), isUntouched ? 0 : idle.end)
            return time < end ? end : nil
        case (.working, _): idle.restart(at: max(idle.lastInput, min(time, stepBegan + KioskFlow.longestWork)))
        default: break
        }
        guard time < idle.end else { return nil }
        if cover == nil || cover == .startOver || cover == .languages {
            guard time >= idle.warning else { return idle.warning }
            cover = .countdown
        }
        secondsLeft = Int((idle.end - time).rounded(.up))
        return idle.end - Double(secondsLeft - 1)
    }
}
