/// What is cut out of the paper: a flat card, or an unfolded one. Its faces lie about its centre.
struct Cutout {
    let size: Size
    let front: [Imposition.Placement]
    let back: [Imposition.Placement]
    /// The axes that a fold halves.
    let folds: [Axis]

    /// For a row of a table: the number of its card, and the pages that are its own.
    var variant: (number: Int, pages: Set<Int>)?

    /// `front` and `back` are rows of pages as they lie before folding. A row above another is upside down, and so
    /// are both behind them.
    init(_ card: Card, number: Int, front: [[Int?]], back: [[Int?]] = [], bleed: Double, scale: Double = 1) {
        let points = 72 / card.dpi * scale
        let panel = card.size * points
        let columns = front[0].count
        let rows = front.count
        let trim = Rect(center: .zero, size: Size(panel.width * Double(columns), panel.height * Double(rows)))
        func place(_ pages: [[Int?]], uprightRow: Int?) -> [Imposition.Placement] {
            pages.joined().enumerated().compactMap { position, page in
                guard let page, page < card.pages.count else { return nil }
                let column = position % columns
                let row = position / columns
                let cell = Rect(
                    origin: trim.origin + Point(panel.width * Double(column), panel.height * Double(row)), size: panel)
                // There is no bleed along a fold.
                let outer = zip(cell.corners, trim.corners).map { own, whole in
                    Axis.allCases.reduce(own) { corner, axis in
                        abs(axis.of(own - whole)) < 1e-6
                            ? corner + axis.point(axis.of(whole) < 0 ? -bleed : bleed) : corner
                    }
                }
                let toPaper = Motion(
                    scale: points, rotation: row == uprightRow ? .zero : .right * 2, shift: cell.center)
                let exact = Rect(around: outer.map(toPaper.inverse.apply))
                let region =
                    Rect(around: exact.corners.map(\.rounded)).isClose(to: exact)
                    ? Rect(around: exact.corners.map(\.rounded)) : exact
                return Imposition.Placement(
                    face: Imposition.Face(card: number, page: page, region: region),
                    box: toPaper.apply(to: Transform(region)))
            }
        }
        size = trim.size
        self.front = place(front, uprightRow: rows - 1)
        self.back = place(back, uprightRow: rows == 1 ? 0 : nil)
        folds = (columns > 1 ? [.horizontal] : []) + (rows > 1 ? [.vertical] : [])
    }

    /// Its faces on one side of the paper.
    func placements(isBack: Bool, isTurned: Bool = false, at center: Point) -> [Imposition.Placement] {
        let motion = Motion(rotation: isTurned ? Angle.right * (isBack ? -1 : 1) : .zero, shift: center)
        return (isBack ? back : front).map { placement in
            var face = placement.face
            if let variant, variant.pages.contains(face.page) { face.card = variant.number }
            return Imposition.Placement(face: face, box: motion.apply(to: placement.box))
        }
    }
}

extension Rect {
    fileprivate func isClose(to other: Rect) -> Bool { Transform(self).isClose(to: Transform(other)) }
}
