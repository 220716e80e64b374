/// A stroke that a pointer is still drawing. Points are only ever added, so only the new ones need painting.
public struct WetStroke: Sendable {
    /// How far, in points on the screen, a curve may stray from the lines that stand for it.
    private static let tolerance: Double = 0.08

    /// Differs from that of any other stroke of its sketch.
    public let serial: Int
    /// In card space. It curves through the middles between the samples, and so ends short of `tip`.
    public private(set) var stroke: Stroke
    /// The latest sample.
    public private(set) var tip: Point
    let began: Double

    init(serial: Int, color: Color, width: Double, at point: Point, time: Double) {
        self.serial = serial
        stroke = Stroke(color: color, width: width, points: [point])
        tip = point
        began = time
    }

    /// All of it, up to the tip.
    var dried: Stroke {
        var whole = stroke
        if whole.points.last != tip { whole.points.append(tip) }
        return whole
    }

    func isDot(at zoom: Double) -> Bool { Rect(around: dried.points).size.longerSide * zoom < Settings.fingerSlop }

    mutating func extend(to point: Point, zoom: Double) {
        guard point != tip, let start = stroke.points.last else { return }
        let end = (tip + point) / 2
        let bulge = (start - tip * 2 + end).length / 4 * zoom
        let steps = Int((bulge / WetStroke.tolerance).squareRoot().rounded(.up).clamped(to: 1...16))
        for step in 1...steps {
            let share = Double(step) / Double(steps)
            let near = start + (tip - start) * share
            let far = tip + (end - tip) * share
            stroke.points.append(near + (far - near) * share)
        }
        tip = point
    }
}
