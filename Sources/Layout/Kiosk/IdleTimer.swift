/// Tells when a visitor has walked away. Times are seconds on the clock of the pointers.
public struct IdleTimer: Sendable {
    /// A pointer that has been down this many seconds is stuck, however it wanders.
    private static let longestPress: Double = 60
    private static let longestWarning: Double = 15

    /// The whole time from the last input to the end.
    public let duration: Double
    public private(set) var lastInput: Double
    /// Where each pointer that is down last counted as input, and when it landed.
    private var pointers: [PointerID: (place: Point, landed: Double)] = [:]

    public init(duration: Double, at time: Double) {
        self.duration = duration
        lastInput = time
    }

    public var end: Double { lastInput + duration }
    /// When the countdown begins.
    public var warning: Double { end - min(IdleTimer.longestWarning, duration / 3) }

    public mutating func restart(at time: Double) { lastInput = time }

    /// Any input restarts it, except the trembling of a finger, or a drop of water, that stays down.
    public mutating func hear(_ activity: ActivityMonitor.Activity, at time: Double) {
        guard case .pointer(let pointer) = activity else { return restart(at: time) }
        switch pointer.phase {
        case .down:
            pointers[pointer.id] = (pointer.position, time)
            restart(at: time)
        case .move:
            guard let (place, landed) = pointers[pointer.id], time - landed < IdleTimer.longestPress,
                place.distance(to: pointer.position) > Settings.fingerSlop
            else { return }
            pointers[pointer.id] = (pointer.position, landed)
            restart(at: time)
        case .up, .cancel:
            pointers[pointer.id] = nil
            if pointer.phase == .up { restart(at: time) }
        }
    }
}
