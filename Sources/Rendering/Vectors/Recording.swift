import CImaging
import Layout

/// A drawing kept as vectors, which a PDF holds once however often it shows.
final class Recording {
    private let surface: OpaquePointer
    private let fromPixels: Motion

    /// Keeps what `draw` puts in `area`, at `scale` pixels a unit, for the PDF that `target` draws.
    init(of area: Rect, scale: Double, for target: Pen, draw: (Pen) -> Void) {
        let pixels = area.size * scale
        var extent = cairo_rectangle_t(x: 0, y: 0, width: pixels.width.rounded(.up), height: pixels.height.rounded(.up))
        surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent)
        fromPixels = Motion(scale: 1 / scale, shift: area.origin)
        let pen = Pen(vectors: surface, size: pixels, thinnestClip: target.thinnestClip, needs: target.needs)
        pen.enter(Motion(scale: scale, about: area.origin, to: .zero))
        draw(pen)
    }

    deinit { cairo_surface_destroy(surface) }

    func replay(with pen: Pen) {
        pen.scoped {
            pen.enter(fromPixels)
            cairo_set_source_surface(pen.context, surface, 0, 0)
            cairo_paint(pen.context)
        }
    }
}
