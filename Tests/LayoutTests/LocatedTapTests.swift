import Layout
import Testing

struct LocatedTapTests {
    private var recognizer: GestureRecognizer = GestureRecognizer()

    /// The taps that fingers at `points` make by going down together at `time` and up 50 ms later.
    private mutating func tap(_ points: Point..., time: Double = 0, end: Pointer.Phase = .up) -> [Tap] {
        let events = [(Pointer.Phase.down, time), (end, time + 0.05)].flatMap { phase, time in
            points.enumerated().map { Pointer(.finger($0), phase, at: $1, time: time) }
        }
        return events.flatMap { recognizer.handle($0) }.compactMap { if case .tap(let tap) = $0 { tap } else { nil } }
    }

    @Test(arguments: [0, 37, 180.0])
    mutating func theCentreOfATargetIsFiftyFiftyWhereverItLies(degrees: Double) throws {
        let taps = tap([700, 300])
        let place = try #require(taps.first).location(on: .box(100, 100, at: [700, 300], turned: degrees))
        #expect(place.local ~= [50, 50] && place.global == [700, 300])
    }

    @Test func theLocalPlaceRunsFromTheTargetsOwnTopLeft() {
        #expect(Location([40, -90], on: .box(200, 100, turned: 90)).local ~= [10, 10])
    }

    @Test mutating func repeatsAreCountedUntilAPause() {
        let counts = [0, 0.2, 0.4, 0.6, 2].flatMap { tap([0, 0], time: $0) }.map(\.count)
        #expect(counts == [1, 2, 3, 4, 1])
    }

    @Test mutating func anyNumberOfFingersTapOnceAtTheirMiddle() {
        let taps = [0, 0.2].flatMap { tap([0, 0], [100, 0], [100, 100], [0, 100], time: $0) }
        #expect(taps.map(\.fingers) == [4, 4] && taps.map(\.count) == [1, 2] && taps[0].position == [50, 50])
    }

    @Test mutating func onControlsEachFingerTapsAloneAndNeverOnACancel() {
        recognizer = GestureRecognizer(for: .controls)
        let (thumbs, cancelled) = (tap([0, 0], [60, 0]), tap([0, 0], time: 1, end: .cancel))
        #expect(thumbs.map(\.fingers) == [1, 1] && cancelled.isEmpty && recognizer.deadline == nil)
    }
}
