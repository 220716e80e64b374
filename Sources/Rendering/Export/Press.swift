import Foundation
import Layout

/// Paints the sides of an imposition, as pixels or as a PDF.
package struct Press: Sendable {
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
        let document = VectorFile(title: title)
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
            document.addPage(size: side.size) { pen in
                for placement in side.placements { drawings[placement.face]?.replay(in: placement.box, with: pen) }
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
            card.page(for: placement.face), size: placement.face.region.size,
            scale: scale(of: placement, dpi: resolution), pictures: pictures)
    }

    private func record(_ placement: Imposition.Placement) -> Recording {
        let (card, pictures) = cards[placement.face.card]
        let (page, region) = (card.page(for: placement.face), Rect(center: .zero, size: placement.face.region.size))
        let scale = scale(of: placement, dpi: dpi ?? card.dpi)
        return PainterPool.shared.withPainter { painter in
            var options = Painter.Options(showsSlots: false)
            options.excerpts = Redaction.excerpts(
                of: page.elements, in: region, scale: scale, unitsPerInch: card.dpi, painter: painter,
                pictures: pictures)
            return Recording(size: region.size * scale) { pen in
                pen.enter(Motion(scale: scale, about: region.origin, to: .zero))
                pen.fill(Path(region), with: page.background)
                painter.paint(page.elements, with: pen, pictures: pictures, options: options)
            }
        }
    }

    private func draw(_ marks: [Imposition.Mark], with pen: Pen, thinnest: Double) {
        for mark in marks {
            pen.line(from: mark.from, to: mark.to, width: max(0.35, thinnest), dash: mark.isFold ? 2 : nil)
        }
    }
}
