/// Follows the pointers that land on a target and reports the chosen phases.
public struct TouchTracker: Sendable {
    public enum Phase: CaseIterable, Sendable {
        /// A cancel reports as an end.
        case started, moved, ended
    }

    public struct Report: Equatable, Sendable {
        public let pointer: PointerID
        public let phase: Phase
        public let location: Location
    }

    /// In screen points.
    public var target: Transform
    private let phases: Set<Phase>
    private let stopsAtBounds: Bool
    private var tracked: Set<PointerID> = []

    /// With `stopsAtBounds`, moves outside the target are not reported. An end always is, so nothing stays pressed.
    public init(target: Transform, phases: Set<Phase> = Set(Phase.allCases), stopsAtBounds: Bool) {
        self.target = target
        self.phases = phases
        self.stopsAtBounds = stopsAtBounds
    }

    public mutating func handle(_ pointer: Pointer) -> Report? {
        let phase: Phase
        switch pointer.phase {
        case .down:
            guard target.contains(pointer.position) else { return nil }
            tracked.insert(pointer.id)
            phase = .started
        case .move:
            guard tracked.contains(pointer.id), !stopsAtBounds || target.contains(pointer.position) else { return nil }
            phase = .moved
        case .up, .cancel:
            guard tracked.remove(pointer.id) != nil else { return nil }
            phase = .ended
        }
        guard phases.contains(phase) else { return nil }
        return Report(pointer: pointer.id, phase: phase, location: Location(pointer.position, on: target))
    }
}
