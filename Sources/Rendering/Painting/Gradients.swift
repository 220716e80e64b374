import CImaging
import Layout

extension Pen {
    /// Makes `paint` the source. A gradient is laid over `box`, and its outer colours run on beyond it.
    func use(_ paint: Paint, over box: Rect) {
        // Cairo gives up for good on a gradient that has collapsed to nothing.
        guard let gradient = paint.gradient, box.size.shorterSide * scale > 0.01 else { return use(paint.mean) }
        let pattern: OpaquePointer
        switch gradient.kind {
        case .linear:
            let (start, end) = gradient.line(in: box)
            pattern = cairo_pattern_create_linear(start.x, start.y, end.x, end.y)
        case .radial:
            // Not the unit circle: Cairo works its gradients out in fixed point.
            let radius = box.size.longerSide * scale
            pattern = cairo_pattern_create_radial(0, 0, 0, 0, 0, radius / 2.0.squareRoot())
            var toPattern = cairo_matrix_t()
            cairo_matrix_init_scale(&toPattern, radius / box.width, radius / box.height)
            cairo_matrix_translate(&toPattern, -box.center.x, -box.center.y)
            cairo_pattern_set_matrix(pattern, &toPattern)
        }
        for (position, color) in gradient.colors.enumerated() {
            let (red, green, blue, alpha) = color.fractions
            let share = Double(position) / Double(gradient.colors.count - 1)
            cairo_pattern_add_color_stop_rgba(pattern, share, red, green, blue, alpha)
        }
        cairo_set_source(context, pattern)
        cairo_pattern_destroy(pattern)
    }
}
