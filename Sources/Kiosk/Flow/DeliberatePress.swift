import Layout

/// One finger that stays on a button for a while. A slap is over sooner, and a hand lands with several fingers.
/// Times are seconds on the clock of the pointers.
package struct DeliberatePress: Sendable {
    private static let duration: Double = 0.8
    /// A finger that landed longer ago than this is resting, and does not count against the press.
    private static let together: Double = 0.3

    private var held: (pointer: PointerID, since: Double)?
    private var landings: [PointerID: Double] = [:]

    package init() {}

    /// For every pointer on the screen.
    package mutating func hear(_ pointer: Pointer) {
        if pointer.isEnd { landings[pointer.id] = nil }
        guard pointer.phase == .down else { return }
        landings[pointer.id] = pointer.time
        if held?.pointer != pointer.id { held = nil }
    }

    /// For those that landed on the button.
    package mutating func follow(_ pointer: Pointer, on button: Rect) {
        if pointer.phase == .down {
            let isAlone = !landings.contains {
                $0.key != pointer.id && pointer.time - $0.value < DeliberatePress.together
            }
            held = isAlone ? (pointer.id, pointer.time) : nil
        } else if held?.pointer == pointer.id, pointer.isEnd || !button.expanded(by: 24).contains(pointer.position) {
            held = nil
        }
    }

    /// From 0 to 1; nil while nothing is held.
    package func progress(at time: Double) -> Double? {
        held.map { min(1, (time - $0.since) / DeliberatePress.duration) }
    }

    /// Whether the press has just been completed.
    package mutating func advance(to time: Double) -> Bool {
        guard progress(at: time) == 1 else { return false }
        held = nil
        return true
    }
}
