/// A circle under each finger, which grows as it lands, follows it, and goes when it does.
public struct TouchSpots: Sendable {
    private var fingers: [(id: PointerID, position: Point, landed: Double)] = []

    public init() {}

    public mutating func handle(_ pointer: Pointer) {
        if pointer.phase == .down, pointer.id.isFinger {
            fingers.append((pointer.id, pointer.position, pointer.time))
        } else if let index = fingers.firstIndex(where: { $0.id == pointer.id }) {
            fingers[index].position = pointer.position
            if pointer.isEnd { fingers.remove(at: index) }
        }
    }

    /// The square around each spot, in screen points.
    public func circles(at time: Double) -> [Rect] {
        let range = Settings.touchSpotDiameter
        return fingers.map { finger in
            let left = 1 - ((time - finger.landed) / Settings.touchSpotGrowth).clamped(to: 0...1)
            let diameter = range.upperBound - (range.upperBound - range.lowerBound) * left * left
            return Rect(center: finger.position, size: Size(square: diameter))
        }
    }

    public func isGrowing(at time: Double) -> Bool { fingers.contains { time < $0.landed + Settings.touchSpotGrowth } }
}
