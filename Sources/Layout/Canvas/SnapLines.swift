/// The edges and middles of rectangles along one axis, filed in bands so that a move looks only at those near it.
/// Sorting them instead would hold up the first frame of a drag on a full card.
struct SnapLines: Sendable {
    struct Line: Sendable {
        let place: Double
        /// Which of the rectangles it belongs to.
        let target: Int
    }

    private let start: Double
    private let length: Double
    private var bands: [[Line]]

    init(of targets: [Rect], along axis: Axis, over card: Rect) {
        start = axis.of(card.origin)
        length = axis.of(card.size)
        bands = Array(repeating: [], count: targets.count.clamped(to: 1...1024))
        for edge in Edge.allCases {
            for (target, rect) in targets.enumerated() {
                let place = edge.of(rect, along: axis)
                bands[band(of: place)].append(Line(place: place, target: target))
            }
        }
    }

    func within(_ reach: Double, of place: Double) -> [Line] {
        bands[band(of: place - reach)...band(of: place + reach)].joined().filter { abs($0.place - place) < reach }
    }

    /// The outermost bands also take whatever lies off the card.
    private func band(of place: Double) -> Int {
        let share = (place - start) / length
        return share > 0 ? Int(min(share, 1) * Double(bands.count - 1)) : 0
    }
}
