import CImaging
import Layout

/// A page kept as vectors, which a PDF holds once however often it shows. It is made on one thread and then
/// handed to another.
package final class Recording: @unchecked Sendable {
    private let surface: OpaquePointer
    private let size: Size
    private let margin: Double
    private let needs: PDFNeeds

    /// `region` of a page, at `scale` pixels a card unit and `dpi` pixels an inch of paper. The drawing runs on by a
    /// margin all round.
    package init(_ page: Page, of card: Card, region: Rect, scale: Double, dpi: Double, pictures: PictureStore) {
        let plan = PagePlan(
            page, trim: card.rect, region: region, scale: scale, unitsPerInch: card.dpi, for: .vectors,
            pictures: pictures)
        let whole = region.expanded(by: plan.margin)
        let pixels = whole.size * scale
        var extent = cairo_rectangle_t(x: 0, y: 0, width: pixels.width.rounded(.up), height: pixels.height.rounded(.up))
        surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent)
        size = region.size * scale
        margin = plan.margin * scale
        let pen = Pen(vectors: surface, size: pixels, thinnestClip: max(1, dpi / 72) / 50)
        pen.enter(Motion(scale: scale, about: whole.origin, to: .zero))
        pen.scoped {
            // A viewer cuts each layer with a soft edge of its own, so the lower would show as a line.
            for strip in plan.coveredRim { pen.clip(to: whole, without: strip) }
            pen.fill(Path(whole), with: page.background, over: card.rect)
        }
        var options = Painter.Options(showsSlots: false)
        options.treatment = plan.treatment
        PainterPool.shared.withPainter { _ = $0.paint(plan.elements, with: pen, pictures: pictures, options: options) }
        needs = pen.needs
    }

    deinit { cairo_surface_destroy(surface) }

    package func replay(in box: Transform, clip: Rect, with pen: Pen) {
        pen.needs.add(needs)
        pen.scoped {
            pen.clip(to: [clip])
            pen.enter(box.placement)
            pen.stretch(size, into: box.localRect)
            cairo_set_source_surface(pen.context, surface, -margin, -margin)
            cairo_paint(pen.context)
        }
    }
}
