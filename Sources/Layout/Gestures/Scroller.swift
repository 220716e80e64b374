import Foundation

/// A scroll position that follows a finger, glides on when it lifts, and springs back from past its ends.
public struct Scroller: Sendable {
    /// Seconds in which a glide, or a stretch past an end, falls to about a third.
    private static let glide: Double = 0.4
    private static let spring: Double = 0.08
    /// Points that a finger can stretch it past an end, at most.
    private static let stretch: Double = 120

    /// Points from the start of the content.
    public private(set) var offset: Double = 0
    public private(set) var limit: Double = 0
    private var velocity: Double = 0
    private var lastTime: Double = 0
    /// While a finger holds it: the offset plus the finger's place, and where the finger has lately been.
    private var grip: (anchor: Double, trail: Trail)?

    public init() {}

    public var isMoving: Bool { grip == nil && (velocity != 0 || offset != resting) }
    /// Whether a touch now would be meant to stop it, not to press what is passing by.
    public var isRacing: Bool { abs(velocity) > 150 }
    private var resting: Double { offset.clamped(to: 0...limit) }

    public mutating func setLimit(_ limit: Double) {
        guard max(0, limit) != self.limit else { return }
        self.limit = max(0, limit)
        if grip == nil { offset = resting }
    }

    public mutating func scroll(to offset: Double) {
        self.offset = offset.clamped(to: 0...limit)
        velocity = 0
    }

    public mutating func press(at place: Double) {
        velocity = 0
        // Caught while springing back, it goes on from the pull that would have stretched it this far.
        let excess = offset - resting
        grip = (resting + 2 * excess / max(1 - abs(excess) / Scroller.stretch, 0.01) + place, Trail())
    }

    public mutating func drag(to place: Double, time: Double) {
        guard let anchor = grip?.anchor else { return }
        grip?.trail.add(Point(place, 0), at: time)
        offset = anchor - place
        let excess = offset - resting
        offset = resting + (limit == 0 ? 0 : excess / (2 + abs(excess) / Scroller.stretch))
    }

    public mutating func lift(time: Double) {
        if limit > 0, let grip { velocity = -grip.trail.velocity(at: time).x }
        grip = nil
        lastTime = time
    }

    public mutating func advance(to time: Double) {
        guard isMoving else { return }
        let elapsed = max(0, time - lastTime)
        lastTime = time
        if offset == resting {
            let kept = exp(-elapsed / Scroller.glide)
            offset += velocity * Scroller.glide * (1 - kept)
            offset = offset.clamped(to: -Scroller.stretch / 3...limit + Scroller.stretch / 3)
            velocity = abs(velocity * kept) < 10 ? 0 : velocity * kept
        } else {
            let excess = (offset - resting) * exp(-elapsed / Scroller.spring)
            offset = resting + (abs(excess) < 0.3 ? 0 : excess)
            velocity = 0
        }
    }
}
