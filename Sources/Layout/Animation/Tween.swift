/// The course of one movement: quick at first, and slowing to a stop. Times are in seconds.
package struct Tween: Sendable {
    /// Between two frames, with a little to spare for 60 a second.
    package static let frame: Double = 0.015
    package static let short: Double = 0.16
    package static let usual: Double = 0.24

    private let start: Double
    private let duration: Double

    /// It has been going for a frame by `time`, so that the very first one answers the user.
    package init(at time: Double, lasting duration: Double) {
        start = time - Tween.frame
        self.duration = duration
    }

    /// From 0 to 1.
    package func progress(at time: Double) -> Double {
        let left = 1 - ((time - start) / duration).clamped(to: 0...1)
        return 1 - left * left * left
    }

    package func isOver(at time: Double) -> Bool { time >= start + duration }

    /// How far something goes in `duration` that sets out at a speed of 1.
    package static func reach(in duration: Double) -> Double { duration / 3 }
}

extension Transform {
    /// The box `share` of the way to `end`, turning the shorter way round.
    package func moved(towards end: Transform, by share: Double) -> Transform {
        Transform(
            size: Size(
                size.width + (end.size.width - size.width) * share,
                size.height + (end.size.height - size.height) * share),
            rotation: rotation + Angle(degrees: (end.rotation - rotation).normalized.degrees * share),
            offset: offset + (end.offset - offset) * share)
    }
}
