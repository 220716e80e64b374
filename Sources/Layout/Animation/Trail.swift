/// Where something that is dragged has lately been, to tell how fast it is let go.
package struct Trail: Sendable {
    private var steps: [(place: Point, time: Double)] = []

    package init() {}

    package mutating func add(_ place: Point, at time: Double) {
        steps.removeAll { time - $0.time > 0.1 }
        steps.append((place, time))
    }

    /// In points a second.
    package func velocity(at time: Double) -> Point {
        // Two events can share a timestamp, and a finger that has stopped sends nothing.
        guard let first = steps.first, let last = steps.last, last.time - first.time > 0.005, time - last.time < 0.06
        else { return .zero }
        let velocity = (last.place - first.place) / (last.time - first.time)
        return velocity / max(1, velocity.length / 8000)
    }
}
