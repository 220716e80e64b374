/// Makes anything draggable, turnable and resizable: a transform and pointers in, a transform out.
///
/// The spot that a finger landed on stays under that finger. One finger drags; two drag, turn and scale; more give
/// the best-fitting such motion. Each result is worked out from the moment the set of fingers last changed, so
/// nothing drifts and nothing jumps. Points are in the same space as the transform's offset.
public struct Manipulation<Finger: Hashable & Sendable>: Sendable {
    private struct Contact: Sendable {
        let finger: Finger
        var anchor: Point
        var position: Point
    }

    public private(set) var transform: Transform
    private let sizes: ClosedRange<Double>
    private let turns: Bool
    private let meetingDistance: Double

    private var baseline: Transform
    private var contacts: [Contact] = []
    /// The best fit at the last move, as a complex number: its length is the scale and its direction the turn.
    private var lastFit: Point = Point(1, 0)
    private var turn: Angle = .zero

    /// - Parameters:
    ///   - transform: Where the thing lies before any finger moves.
    ///   - sizes: The floor and ceiling of the longer side. They stretch to include the size at the start.
    ///   - turns: Whether fingers may turn it.
    ///   - meetingDistance: Fingers closer than this have no direction, so they cannot turn or flip it.
    public init(
        _ transform: Transform, sizes: ClosedRange<Double> = Settings.smallestElement...100_000, turns: Bool = true,
        meetingDistance: Double = Settings.fingersMeet
    ) {
        let side = transform.size.longerSide
        self.transform = transform
        self.sizes = min(sizes.lowerBound, side)...max(sizes.upperBound, side)
        self.turns = turns
        self.meetingDistance = meetingDistance
        baseline = transform
    }

    public var fingers: [Finger] { contacts.map(\.finger) }
    public var positions: [Point] { contacts.map(\.position) }

    public mutating func press(_ finger: Finger, at point: Point) {
        contacts.removeAll { $0.finger == finger }
        contacts.append(Contact(finger: finger, anchor: point, position: point))
        rebase(on: transform)
    }

    public mutating func lift(_ finger: Finger) {
        contacts.removeAll { $0.finger == finger }
        rebase(on: transform)
    }

    public mutating func move(_ finger: Finger, to point: Point) {
        move([finger: point])
    }

    /// Moves several fingers at the same instant.
    public mutating func move(_ points: [Finger: Point]) {
        for index in contacts.indices {
            if let point = points[contacts[index].finger] { contacts[index].position = point }
        }
        fit()
    }

    /// Carries on from `transform`, as if the fingers had just landed on it where they now are.
    public mutating func rebase(on transform: Transform) {
        self.transform = transform
        baseline = transform
        lastFit = Point(1, 0)
        turn = .zero
        for index in contacts.indices { contacts[index].anchor = contacts[index].position }
    }

    /// Scales and turns about the fingers, as a mouse wheel does in the middle of a drag.
    public mutating func adjust(scale: Double = 1, rotation: Angle = .zero) {
        let motion = Motion(scale: allowed(scale, for: transform), rotation: rotation, about: positions.centroid)
        rebase(on: motion.apply(to: transform))
    }

    private func allowed(_ scale: Double, for box: Transform) -> Double {
        let side = box.size.longerSide
        return sizes.contains(side * scale) ? scale : (side * scale).clamped(to: sizes) / side
    }

    /// Least squares over all fingers, which is exact for one or two.
    private mutating func fit() {
        let from = contacts.map(\.anchor).centroid
        let to = positions.centroid
        var sum = Point.zero
        var weight = 0.0
        for contact in contacts {
            let was = contact.anchor - from
            let now = contact.position - to
            sum += Point(was.dot(now), was.cross(now))
            weight += was.dot(was)
        }
        let spread = 2 * (weight / Double(max(contacts.count, 1))).squareRoot()
        guard spread >= meetingDistance, spread > 0 else {
            transform = Motion(shift: to - from).apply(to: baseline)
            // Fingers that landed together can pinch from the moment they are far enough apart.
            if contacts.count > 1 { rebase(on: transform) }
            return
        }
        let fit = sum / weight
        let met = meetingDistance / spread
        if turns, Point.zero.distance(toSegment: lastFit, fit) >= met * 0.999 {
            turn += (Angle(of: fit) - Angle(of: lastFit)).normalized
        }
        lastFit = fit
        let scale = allowed(max(fit.length, met), for: baseline)
        transform = Motion(scale: scale, rotation: turn, about: from, to: to).apply(to: baseline)
    }
}
