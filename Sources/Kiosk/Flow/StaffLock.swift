import Layout

/// The way in for staff: a finger held in a corner, and then a PIN. Times are seconds on the clock of the pointers.
package struct StaffLock: Sendable {
    private static let corner: Double = 72
    private static let hold: Double = 3
    private static let longestWait: Double = 300

    private let pin: String
    private var held: Pointer?
    private var failures: Int = 0
    /// No PIN is tried before this.
    package private(set) var blockedUntil: Double = -.infinity

    package init(pin: String) { self.pin = pin }

    /// When the finger in the corner will have been there long enough.
    package var deadline: Double? { held.map { $0.time + StaffLock.hold } }

    package mutating func hear(_ pointer: Pointer, screen: Rect) {
        if pointer.phase == .down,
            screen.corners.contains(where: { $0.distance(to: pointer.position) < StaffLock.corner })
        {
            held = pointer
        } else if let landing = held, landing.id == pointer.id,
            pointer.isEnd || landing.position.distance(to: pointer.position) > StaffLock.corner / 2
        {
            held = nil
        }
    }

    /// Whether a hold has just been completed.
    package mutating func advance(to time: Double) -> Bool {
        guard let deadline, time >= deadline else { return false }
        held = nil
        return true
    }

    /// Whether `attempt` opens it. Each wrong one doubles the wait for the next.
    package mutating func open(with attempt: String, at time: Double) -> Bool {
        guard time >= blockedUntil else { return false }
        failures = attempt == pin ? 0 : failures + 1
        if failures > 0 { blockedUntil = time + min(StaffLock.longestWait, Double(1 << min(failures, 10))) }
        return failures == 0
    }
}
