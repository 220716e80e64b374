import CImaging
import Layout

/// A Cairo context. It stays on the thread that made it.
package final class Pen {
    let context: OpaquePointer
    /// Keeps the pixels alive while Cairo may write to them; nil when the drawing stays vectors.
    private let target: Bitmap?
    let bounds: PixelRect
    /// In pixels. Cairo 1.16 aborts if a clip in a PDF is so thin that it is rounded away, so those are made empty.
    private(set) var thinnestClip: Double = 0
    /// Around the clip, in pixels. It is followed only where there is a thinnest.
    private var clipBounds: Rect = .zero
    /// What a PDF of the drawing will need to be finished.
    let needs: PDFNeeds?

    /// Draws on `bitmap`. With `isOpaque` its alpha is neither read nor kept, as on a window.
    package init(_ bitmap: Bitmap, isOpaque: Bool = false) {
        target = bitmap
        needs = nil
        bounds = bitmap.bounds
        let surface = Pen.surface(of: bitmap, isOpaque: isOpaque)
        context = cairo_create(surface)
        cairo_surface_destroy(surface)
    }

    /// Draws on a Cairo surface that keeps vectors.
    package init(vectors surface: OpaquePointer, size: Size, thinnestClip: Double = 0, needs: PDFNeeds? = nil) {
        self.needs = needs
        self.thinnestClip = thinnestClip
        clipBounds = PixelRect(covering: Rect(size: size)).rect
        target = nil
        bounds = PixelRect(covering: Rect(size: size))
        context = cairo_create(surface)
    }

    deinit {
        cairo_destroy(context)
    }

    var keepsVectors: Bool { target == nil }

    /// From now on, whatever is drawn takes away what is there.
    func startErasing() { cairo_set_operator(context, CAIRO_OPERATOR_DEST_OUT) }

    /// Device pixels a unit.
    var scale: Double {
        var x = 1.0
        var y = 0.0
        cairo_user_to_device_distance(context, &x, &y)
        return Point(x, y).length
    }

    /// Runs `draw`, then puts the space and the clip back as they were.
    package func scoped(_ draw: () -> Void) {
        let outer = clipBounds
        cairo_save(context)
        draw()
        clipBounds = outer
        cairo_restore(context)
    }

    /// From now on, draws in a space that `motion` maps to the present one.
    package func enter(_ motion: Motion) {
        cairo_translate(context, motion.shift.x, motion.shift.y)
        cairo_rotate(context, motion.rotation.normalized.radians)
        cairo_scale(context, motion.scale, motion.scale)
    }

    /// From now on, draws mirrored in the upright line at `x` and in the level one at `y`.
    func reflect(x: Double?, y: Double?) {
        cairo_translate(context, 2 * (x ?? 0), 2 * (y ?? 0))
        cairo_scale(context, x == nil ? 1 : -1, y == nil ? 1 : -1)
    }

    /// From now on, draws in a space where a thing of `size` at the origin fills `rect`.
    func stretch(_ size: Size, into rect: Rect, mirrored: Bool = false) {
        cairo_translate(context, mirrored ? rect.maxX : rect.minX, rect.minY)
        cairo_scale(context, (mirrored ? -1 : 1) * rect.width / size.width, rect.height / size.height)
    }

    package func clip(to path: Path) {
        trace(path)
        clipToTrace()
    }

    package func clip(to rects: [Rect]) {
        for rect in rects { trace(Path(rect)) }
        clipToTrace()
    }

    private func clipToTrace() {
        if thinnestClip > 0 {
            clipBounds = clipBounds.intersection(tracedBounds)
            if clipBounds.size.shorterSide < thinnestClip { cairo_new_path(context) }
        }
        cairo_clip(context)
    }

    func clip(to rect: Rect, without hole: Path) {
        clip(to: rect) { trace(hole) }
    }

    func clip(to rect: Rect, withoutWhatIsTracedBy traceHoles: () -> Void) {
        cairo_rectangle(context, rect.minX, rect.minY, rect.width, rect.height)
        traceHoles()
        cairo_set_fill_rule(context, CAIRO_FILL_RULE_EVEN_ODD)
        cairo_clip(context)
        cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING)
    }

    package func fill(_ path: Path, with color: Color) {
        use(color)
        trace(path)
        cairo_fill(context)
    }

    /// A gradient is laid over `box`.
    package func fill(_ path: Path, with paint: Paint, over box: Rect) {
        guard !paint.isClear else { return }
        use(paint, over: box)
        trace(path)
        cairo_fill(context)
    }

    package func stroke(_ path: Path, with color: Color, width: Double, dash: Double? = nil) {
        trace(path, reach: 5 * width)
        stroke(with: color, width: width, dash: dash)
    }

    /// Crop and fold marks, in printer's points.
    package func draw(_ marks: [Imposition.Mark], thinnest: Double = 0) {
        for isFold in [false, true] {
            for mark in marks where mark.isFold == isFold {
                cairo_move_to(context, mark.from.x, mark.from.y)
                cairo_line_to(context, mark.to.x, mark.to.y)
            }
            stroke(with: .black, width: max(0.35, thinnest), dash: isFold ? 2 : nil)
        }
    }

    /// Fills `path` with `bitmap`, stretched over `rect`.
    package func fill(_ path: Path, with bitmap: Bitmap, in rect: Rect, mirrored: Bool = false) {
        guard !isWorthSampling(bitmap, in: rect) else {
            return fill(path, sampling: bitmap, in: rect, mirrored: mirrored)
        }
        fill(path) { use(bitmap, in: rect, mirrored: mirrored) }
        withExtendedLifetime(bitmap) {}
    }

    func fill(_ path: Path, with picture: PDFPicture, in rect: Rect) {
        fill(path) { use(picture.bitmap, in: rect, describedBy: picture) }
    }

    func fill(_ path: Path, withPictureSetBy setSource: () -> Void) {
        scoped {
            if keepsVectors {
                // Padding would make Cairo embed a copy of the picture, uncompressed.
                clip(to: path)
                setSource()
                return cairo_paint(context)
            }
            trace(path)
            setSource()
            cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD)
            cairo_fill(context)
        }
    }

    /// Paints `color` through the alpha of `mask`, stretched over `rect`.
    package func paint(_ color: Color, through mask: Bitmap, in rect: Rect) {
        scoped {
            clip(to: [rect])
            use(mask, in: rect)
            let pattern = cairo_pattern_reference(cairo_get_source(context))
            use(color)
            cairo_mask(context, pattern)
            cairo_pattern_destroy(pattern)
        }
    }

    /// Draws on a layer of its own, and then that layer at `opacity`.
    package func layer(opacity: Double, _ draw: () -> Void) {
        guard opacity < 1 else { return draw() }
        useLayer(draw)
        cairo_paint_with_alpha(context, opacity)
    }

    /// Draws on a layer of its own, and then the part of it inside `path`. Unlike a clip, this leaves no fringe
    /// of a lower colour along the edge.
    func layer(cutTo path: Path, _ draw: () -> Void) {
        guard !keepsVectors else {
            return scoped {
                clip(to: path)
                draw()
            }
        }
        useLayer(draw)
        trace(path)
        cairo_fill(context)
    }

    func use(_ color: Color) {
        let (red, green, blue, alpha) = color.fractions
        cairo_set_source_rgba(context, red, green, blue, alpha)
    }

    /// Makes `bitmap` the source, and leaves the pen in its pixels' space.
    func use(_ bitmap: Bitmap, in rect: Rect, mirrored: Bool = false, describedBy picture: PDFPicture? = nil) {
        stretch(bitmap.size, into: rect, mirrored: mirrored)
        // Cairo gives up for good on a picture shrunk to a speck, which would not show anyway.
        guard keepsVectors || scale > 1e-3 else { return use(Color.black.opacity(0)) }
        let surface = Pen.surface(of: bitmap, isOpaque: false)
        if keepsVectors { (picture ?? PDFPicture(bitmap)).describe(surface) }
        cairo_set_source_surface(context, surface, 0, 0)
        cairo_surface_destroy(surface)
        // Cairo's default is many times slower, and only better when it shrinks by much.
        cairo_pattern_set_filter(cairo_get_source(context), scale < 0.5 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR)
    }

    func stroke(with color: Color, width: Double, dash: Double?) {
        use(color)
        cairo_set_line_width(context, width)
        cairo_set_dash(context, [dash ?? 0], dash == nil ? 0 : 1, 0)
        cairo_stroke(context)
    }

    private func useLayer(_ draw: () -> Void) {
        cairo_push_group(context)
        draw()
        cairo_pop_group_to_source(context)
    }

    /// `reach` is how far from the path there will be ink.
    func trace(_ path: Path, reach: Double = 0) {
        let path = withinReach(path, reach: reach)
        cairo_move_to(context, path.start.x, path.start.y)
        for segment in path.segments {
            switch segment {
            case .line(let end): cairo_line_to(context, end.x, end.y)
            case .curve(let a, let b, let end): cairo_curve_to(context, a.x, a.y, b.x, b.y, end.x, end.y)
            }
        }
        cairo_close_path(context)
    }

    private static func surface(of bitmap: Bitmap, isOpaque: Bool) -> OpaquePointer {
        cairo_image_surface_create_for_data(
            UnsafeMutableRawPointer(bitmap.pixels).assumingMemoryBound(to: UInt8.self),
            isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, Int32(bitmap.width), Int32(bitmap.height),
            Int32(bitmap.stride * 4))
    }
}

extension Color {
    var fractions: (Double, Double, Double, Double) {
        (Double(red) / 255, Double(green) / 255, Double(blue) / 255, Double(alpha) / 255)
    }
}
