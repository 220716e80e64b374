/// Mends what a panel and a display server send, so that each pointer goes down, moves and ends exactly once.
public struct PointerStream: Sendable {
    /// The last event of each pointer that is down.
    public private(set) var down: [PointerID: Pointer] = [:]
    private var lastTouch: Pointer?
    private var lastTime: Double = 0

    public init() {}

    /// The well-formed events that `raw` amounts to.
    public mutating func accept(_ raw: Pointer) -> [Pointer] {
        guard raw.position.isFinite else { return raw.isEnd ? cancel([raw.id], at: raw.time) : [] }
        lastTime = raw.time
        if raw.id.isFinger { lastTouch = raw }
        guard raw.phase == .down else {
            guard down[raw.id] != nil else { return [] }
            down[raw.id] = raw.isEnd ? nil : raw
            return [raw]
        }
        // X11 may report one touch as a mouse press too, before or after it.
        let touches = down.values.filter(\.id.isFinger) + (lastTouch.map { [$0] } ?? [])
        if raw.id == .mouse, touches.contains(where: { isEcho(raw, of: $0) }) { return [] }
        var lost = [raw.id]
        if raw.id.isFinger, let mouse = down[.mouse], isEcho(raw, of: mouse) { lost.append(.mouse) }
        let ends = cancel(lost, at: raw.time)
        down[raw.id] = raw
        return ends + [raw]
    }

    /// Ends every pointer, as when the window loses focus.
    public mutating func cancelAll(at time: Double) -> [Pointer] { cancel(Array(down.keys), at: time) }

    /// When `advance(to:)` will give up on the fingers that are down, unless something is heard first.
    public var deadline: Double? { down.keys.contains(where: \.isFinger) ? lastTime + Settings.lostFingerDelay : nil }

    /// Ends the fingers whose lifting was evidently lost.
    public mutating func advance(to time: Double) -> [Pointer] {
        guard let deadline, time >= deadline else { return [] }
        return cancel(down.keys.filter(\.isFinger), at: time)
    }

    private mutating func cancel(_ ids: [PointerID], at time: Double) -> [Pointer] {
        ids.compactMap { down.removeValue(forKey: $0) }.map { Pointer($0.id, .cancel, at: $0.position, time: time) }
    }

    private func isEcho(_ event: Pointer, of earlier: Pointer) -> Bool {
        event.time - earlier.time < Settings.touchEchoDelay
            && event.position.distance(to: earlier.position) < Settings.fingerSlop
    }
}
