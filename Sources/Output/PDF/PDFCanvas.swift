import Layout

/// What Cairo draws a page on: pixels, as everywhere else, with room all round for the drawing to run on.
struct PDFCanvas {
    /// In printer's points.
    let paper: Size
    let fromPaper: Motion

    init(_ paper: Size, dpi: Double) {
        let scale = max(1, dpi / 72)
        let margin = (4 * scale).rounded(.up)
        self.paper = paper
        fromPaper = Motion(scale: scale, shift: Point(margin, margin))
    }

    /// The paper and the room around it.
    var drawn: Size { Rect(size: paper * fromPaper.scale).expanded(by: fromPaper.shift.x).size }

    /// Very wide, because Cairo drops any clip whose numbers are as large as the page's.
    var size: Size { Size(4_000_000, drawn.height.rounded(.up)) }

    /// `matrix`, followed by the way from Cairo's page to the paper. Both have their origin at the foot.
    func onPaper(_ matrix: [Double] = [1, 0, 0, 1, 0, 0]) -> [Double] {
        let shift = [0, 0, 0, 0, -fromPaper.shift.x, paper.height * fromPaper.scale + fromPaper.shift.y - size.height]
        return zip(matrix, shift).map { ($0 + $1) / fromPaper.scale }
    }
}
