import CImaging
import Layout

/// A drawing kept as vectors, which a PDF holds once however often it shows. It is made on one thread and then
/// handed to another.
final class Recording: @unchecked Sendable {
    private let surface: OpaquePointer
    private let size: Size
    private let margin: Double
    private let needs: PDFNeeds

    /// The drawing runs on by `margin` all round `size`, and its origin is the corner of that margin.
    init(size: Size, margin: Double, pixelsPerPoint: Double, draw: (Pen) -> Void) {
        let whole = Rect(size: size).expanded(by: margin).size
        var extent = cairo_rectangle_t(x: 0, y: 0, width: whole.width.rounded(.up), height: whole.height.rounded(.up))
        surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent)
        self.size = size
        self.margin = margin
        let pen = Pen(vectors: surface, size: whole, thinnestClip: max(1, pixelsPerPoint) / 50)
        draw(pen)
        needs = pen.needs
    }

    deinit { cairo_surface_destroy(surface) }

    func replay(in box: Transform, clip: Rect, with pen: Pen) {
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
