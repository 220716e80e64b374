import Foundation
import Layout
import Rendering

/// Paints the sides of an imposition, as pixels or as a PDF.
package struct SheetPainter: Sendable {
    private let cards: [(card: Card, pictures: PictureStore)]
    /// Pixels an inch for whatever is not vectors; nil for each card's own.
    private let dpi: Double?

    package init(_ cards: [(card: Card, pictures: PictureStore)], dpi: Double?) {
        self.cards = cards
        self.dpi = dpi
    }

    /// The resolution that `image(of:)` paints at.
    package var resolution: Double { dpi ?? cards[0].card.dpi }

    package func image(of side: Imposition.Side) throws(Failure) -> Bitmap {
        if side.placements.count == 1, side.placements[0].box.isClose(to: Transform(Rect(size: side.size))) {
            return try image(of: side.placements[0])
        }
        let sheet = try PageImage.paint(Page(), size: side.size, scale: resolution / 72, pictures: cards[0].pictures)
        let pen = Pen(sheet)
        pen.enter(Motion(scale: resolution / 72))
        var painted: (face: Imposition.Face, bitmap: Bitmap)?
        for placement in side.placements {
            if painted?.face != placement.face { painted = (placement.face, try image(of: placement)) }
            guard let bitmap = painted?.bitmap else { continue }
            pen.scoped {
                pen.enter(placement.box.placement)
                // Half a pixel more, or the paper would show between two cards that touch.
                pen.fill(
                    Path(placement.box.localRect.expanded(by: 36 / resolution)), with: bitmap,
                    in: placement.box.localRect)
            }
        }
        draw(side.marks, with: pen, thinnest: 50 / resolution)
        return sheet
    }

    /// Counts a step of `progress` for each side.
    package func pdf(of sides: [Imposition.Side], title: String?, progress: JobProgress) throws(Failure) -> Data {
        let document = PDFDocument(title: title)
        let lastUse = Dictionary(
            sides.enumerated().flatMap { number, side in side.placements.map { ($0.face, number) } },
            uniquingKeysWith: max)
        var drawings: [Imposition.Face: Recording] = [:]
        for (number, side) in sides.enumerated() {
            // A few sides at a time keep every core busy, and memory small.
            if side.placements.contains(where: { drawings[$0.face] == nil }) {
                let ahead = sides[number...].prefix(ProcessInfo.processInfo.activeProcessorCount).flatMap(\.placements)
                let wanted = Array(
                    Dictionary(ahead.filter { drawings[$0.face] == nil }.map { ($0.face, $0) }) { first, _ in first }
                        .values)
                drawings.merge(zip(wanted.map(\.face), wanted.mapInParallel(record))) { kept, _ in kept }
            }
            document.addPage(size: side.size, cuts: side.cuts) { pen in
                for (position, placement) in side.placements.enumerated() {
                    drawings[placement.face]?.replay(in: placement.box, clip: clip(at: position, of: side), with: pen)
                }
                draw(side.marks, with: pen, thinnest: 0)
            }
            drawings = drawings.filter { lastUse[$0.key] != number }
            try progress.step()
        }
        return try document.finish()
    }

    /// Pixels a card unit.
    private func scale(of placement: Imposition.Placement, dpi: Double) -> Double {
        let scale = placement.box.size.width / placement.face.region.width * dpi / 72
        return abs(scale - 1) < 1e-9 ? 1 : scale
    }

    private func image(of placement: Imposition.Placement) throws(Failure) -> Bitmap {
        let (card, pictures) = cards[placement.face.card]
        return try PageImage.paint(
            card.pages[placement.face.page], size: card.size, region: placement.face.region,
            scale: scale(of: placement, dpi: resolution), unitsPerInch: card.dpi, pictures: pictures)
    }

    private func record(_ placement: Imposition.Placement) -> Recording {
        let (card, pictures) = cards[placement.face.card]
        return Recording(
            card.pages[placement.face.page], of: card, region: placement.face.region,
            scale: scale(of: placement, dpi: dpi ?? card.dpi), dpi: dpi ?? card.dpi, pictures: pictures)
    }

    /// What a placement may paint. It runs on past the paper's edge and under a later neighbour, so that no viewer
    /// shows a pale line there.
    private func clip(at position: Int, of side: Imposition.Side) -> Rect {
        let own = side.placements[position].box.bounds
        let paper = Rect(size: side.size)
        let neighbours = side.placements[(position + 1)...].lazy.filter { later in
            cards[later.face.card].card.pages[later.face.page].background.isOpaque
        }
        let reach = 72 / 25.4
        let strips = Axis.allCases.flatMap { axis in
            [(Edge.start, -reach), (.end, reach)].map { edge, outward in
                let start = axis.point(edge.of(own, along: axis), across: axis.across.of(own.origin))
                return Rect(around: [start, start + axis.point(outward, across: axis.across.of(own.size))])
            }
        }
        return strips.filter { strip in
            let inner = strip.expanded(by: -0.1)
            return !inner.intersects(paper) || neighbours.contains { inner.corners.allSatisfy($0.box.bounds.contains) }
        }.reduce(own) { $0.union($1) }
    }

    private func draw(_ marks: [Imposition.Mark], with pen: Pen, thinnest: Double) {
        for mark in marks {
            pen.line(from: mark.from, to: mark.to, width: max(0.35, thinnest), dash: mark.isFold ? 2 : nil)
        }
    }
}
