import Layout
import Rendering

/// Paints the sides of an imposition as pixels.
package struct SheetPainter: Sendable {
    let deck: Deck
    /// Pixels an inch for whatever is not vectors; nil for each card's own.
    let dpi: Double?

    package init(_ deck: Deck, dpi: Double?) {
        self.deck = deck
        self.dpi = dpi
    }

    /// The resolution that `image(of:)` paints at.
    package var resolution: Double { dpi ?? deck.sources[0].card.dpi }

    package func image(of side: Imposition.Side) throws(Failure) -> Bitmap {
        if side.placements.count == 1, side.placements[0].box.isClose(to: Transform(Rect(size: side.size))) {
            return try image(of: side.placements[0])
        }
        let sheet = try PageImage.paint(
            Page(), size: side.size, scale: resolution / 72, pictures: deck.sources[0].pictures)
        let pen = Pen(sheet)
        pen.enter(Motion(scale: resolution / 72))
        var painted: (face: Imposition.Face, bitmap: Bitmap)?
        for placement in side.placements {
            if painted?.face != placement.face { painted = (placement.face, try image(of: placement)) }
            guard let bitmap = painted?.bitmap else { continue }
            pen.scoped {
                if let outline = placement.outline { pen.clip(to: outline) }
                pen.enter(placement.box.placement)
                // Half a pixel more, or the paper would show between two cards that touch.
                pen.fill(
                    Path(placement.box.localRect.expanded(by: 36 / resolution)), with: bitmap,
                    in: placement.box.localRect)
            }
        }
        pen.draw(side.marks, thinnest: 50 / resolution)
        return sheet
    }

    /// Pixels a card unit.
    func scale(of placement: Imposition.Placement, dpi: Double) -> Double {
        let scale = placement.box.size.width / placement.face.region.width * dpi / 72
        return abs(scale - 1) < 1e-9 ? 1 : scale
    }

    private func image(of placement: Imposition.Placement) throws(Failure) -> Bitmap {
        let card = deck.card(placement.face.card)
        return try PageImage.paint(
            card.pages[placement.face.page], size: card.size, region: placement.face.region,
            scale: scale(of: placement, dpi: resolution), unitsPerInch: card.dpi,
            pictures: deck.source(of: placement.face.card).pictures)
    }
}
