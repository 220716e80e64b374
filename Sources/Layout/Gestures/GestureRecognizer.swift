/// One or more fingers that went down and came up without straying.
public struct Tap: Equatable, Sendable {
    /// The pointer that landed first.
    public let pointer: PointerID
    public let fingers: Int
    /// 1 for a single tap, 2 for the second tap of a double one, and so on.
    public let count: Int
    /// The middle of the fingers, on the screen.
    public let position: Point

    public func location(on target: Transform) -> Location { Location(position, on: target) }
}

/// What a pointer turned out to be doing. Each pointer gets one at most.
public enum Verdict: Equatable, Sendable {
    case tap(Tap)
    case longPress(PointerID, at: Point)
    case drag(PointerID)
}

/// Tells taps, long presses and drags apart, for any number of hands at once.
///
/// Fingers that land near each other are one *chord* until one of them strays. A tap is reported as the chord's
/// last finger lifts, and is never held back to wait for a second one.
public struct GestureRecognizer: Sendable {
    private struct Chord: Sendable {
        let first: PointerID
        let began: Double
        var landings: [Point]
        /// Where each finger that is still down landed.
        var down: [PointerID: Point]
        var members: Set<PointerID>
        /// The fingers that hold something together with its own. It taps only if they all become its own.
        var partners: Set<PointerID> = []
        var mayTap: Bool = true
        var mayLongPress: Bool
    }

    /// What the pointers land on.
    public enum Surface: Sendable {
        case canvas
        /// Each finger stands alone, since two thumbs overlap on a keyboard, and a click may slip as far as a tap.
        case controls
        /// As `controls`, but nothing has a long press and the mouse is as blunt as a finger.
        case kiosk
    }

    private let surface: Surface
    private var chords: [Chord] = []
    private var dragging: Set<PointerID> = []
    private var recentTaps: [(tap: Tap, time: Double)] = []

    public init(for surface: Surface = .canvas) {
        self.surface = surface
    }

    /// When a long press falls due, if nothing else happens first.
    public var deadline: Double? { chords.filter(\.mayLongPress).map { $0.began + Settings.longPressDelay }.min() }

    /// Takes the next event of a well-formed stream (see `PointerStream`).
    public mutating func handle(_ pointer: Pointer) -> [Verdict] {
        let due = advance(to: pointer.time)
        switch pointer.phase {
        case .down:
            land(pointer)
            return due
        case .move: return due + stray(pointer)
        case .up: return due + stray(pointer) + lift(pointer)
        case .cancel:
            forgoTap(of: pointer.id)
            return due + lift(pointer)
        }
    }

    public mutating func advance(to time: Double) -> [Verdict] {
        let isDue = { (chord: Chord) in chord.mayLongPress && time >= chord.began + Settings.longPressDelay }
        defer { chords.removeAll(where: isDue) }
        return chords.filter(isDue).map { .longPress($0.first, at: $0.landings[0]) }
    }

    /// Rules out a long press for `id`, so that a slow press on a target that has none still taps or drags.
    public mutating func forgoLongPress(of id: PointerID) {
        if let index = chordIndex(of: id) { chords[index].mayLongPress = false }
    }

    /// Tells that `ids` hold one thing together. They can tap only as one chord.
    public mutating func unite(_ ids: [PointerID]) {
        for index in ids.compactMap(chordIndex) {
            chords[index].partners.formUnion(ids)
            chords[index].mayLongPress = false
        }
    }

    /// Rules out a tap and a long press for `id`.
    public mutating func forgoTap(of id: PointerID) {
        forgoLongPress(of: id)
        if let index = chordIndex(of: id) { chords[index].mayTap = false }
    }

    private func chordIndex(of id: PointerID) -> Int? { chords.firstIndex { $0.down[id] != nil } }

    private mutating func land(_ pointer: Pointer) {
        let neighbour = chords.firstIndex { chord in
            surface == .canvas && pointer.id.isFinger && chord.first.isFinger
                && pointer.time - chord.began <= Settings.chordDuration
                && chord.landings.contains { $0.distance(to: pointer.position) <= Settings.chordReach }
        }
        guard let neighbour else {
            chords.append(
                Chord(
                    first: pointer.id, began: pointer.time, landings: [pointer.position],
                    down: [pointer.id: pointer.position], members: [pointer.id],
                    mayLongPress: pointer.id.isFinger && surface != .kiosk))
            return
        }
        chords[neighbour].landings.append(pointer.position)
        chords[neighbour].down[pointer.id] = pointer.position
        chords[neighbour].members.insert(pointer.id)
        chords[neighbour].mayLongPress = false
        if !dragging.isEmpty { chords[neighbour].mayTap = false }
        // The outer fingers of a hand may land first, too far apart, and the middle one then links them.
        for other in chords.indices.reversed() where other > neighbour && chords[other].first.isFinger {
            if chords[other].landings.contains(where: { $0.distance(to: pointer.position) <= Settings.chordReach }) {
                let linked = chords.remove(at: other)
                chords[neighbour].landings += linked.landings
                chords[neighbour].down.merge(linked.down) { kept, _ in kept }
                chords[neighbour].members.formUnion(linked.members)
                chords[neighbour].partners.formUnion(linked.partners)
                if !linked.mayTap { chords[neighbour].mayTap = false }
            }
        }
    }

    private mutating func stray(_ pointer: Pointer) -> [Verdict] {
        guard let index = chordIndex(of: pointer.id), let landing = chords[index].down[pointer.id],
            landing.distance(to: pointer.position) > (surface == .canvas ? pointer.id.slop : Settings.fingerSlop)
        else { return [] }
        forgoTap(of: pointer.id)
        leave(index, pointer.id)
        dragging.insert(pointer.id)
        for other in chords.indices where chords[other].landings.count > 1 { chords[other].mayTap = false }
        return [.drag(pointer.id)]
    }

    private mutating func lift(_ pointer: Pointer) -> [Verdict] {
        dragging.remove(pointer.id)
        guard let index = chordIndex(of: pointer.id), let chord = leave(index, pointer.id), chord.mayTap,
            chord.partners.isSubset(of: chord.members)
        else {
            return []
        }
        let fingers = chord.landings.count
        if fingers > 1, pointer.time - chord.began > Settings.chordDuration { return [] }
        let position = chord.landings.centroid
        recentTaps.removeAll { chord.began - $0.time > Settings.doubleTapDelay }
        let reach = (surface == .kiosk ? Settings.fingerTarget : chord.first.target) * Double(fingers)
        let previous = recentTaps.last { earlier in
            earlier.tap.fingers == fingers && earlier.tap.position.distance(to: position) <= reach
        }
        let tap = Tap(pointer: chord.first, fingers: fingers, count: (previous?.tap.count ?? 0) + 1, position: position)
        recentTaps.append((tap, pointer.time))
        return [.tap(tap)]
    }

    /// Takes a finger out of its chord, and returns the chord if that was its last.
    @discardableResult
    private mutating func leave(_ index: Int, _ id: PointerID) -> Chord? {
        chords[index].down[id] = nil
        return chords[index].down.isEmpty ? chords.remove(at: index) : nil
    }
}
