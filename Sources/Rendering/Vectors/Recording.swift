import CImaging
import Layout

/// A page kept as vectors, which a PDF holds once however often it shows.
final class Recording {
    let page: VectorPage
    private let surface: OpaquePointer

    /// For the PDF that `target` draws.
    init(_ page: VectorPage, for target: Pen, painter: Painter) {
        let pixels = page.whole.size * page.scale
        var extent = cairo_rectangle_t(x: 0, y: 0, width: pixels.width.rounded(.up), height: pixels.height.rounded(.up))
        self.page = page
        surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent)
        let pen = Pen(vectors: surface, size: pixels, thinnestClip: target.thinnestClip, needs: target.needs)
        pen.enter(Motion(scale: page.scale, about: page.whole.origin, to: .zero))
        page.draw(with: pen, painter: painter)
    }

    deinit { cairo_surface_destroy(surface) }

    /// In card space.
    func replay(with pen: Pen) {
        pen.scoped {
            pen.enter(Motion(scale: 1 / page.scale, shift: page.whole.origin))
            cairo_set_source_surface(pen.context, surface, 0, 0)
            cairo_paint(pen.context)
        }
    }
}
