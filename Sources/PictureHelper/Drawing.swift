import CDecoding
import Glibc
import PictureWire

/// An SVG drawing. librsvg gets it as bytes with no address, so it cannot pull in other files.
final class Drawing {
    /// Cairo's fixed-point coordinates overflow not far beyond this many pixels.
    private static let longestSide: Double = 32_000
    /// librsvg makes a picture of the whole drawing for each filter and mask, so those are drawn no larger.
    private static let mostRichPixels: Double = 36_000_000
    private static let longestRichSide: Double = 16_000
    /// Seconds in which a preview is done if its drawing counts as quick.
    private static let quickTime: Double = 0.01

    private let source: SVGSource
    private let handle: UnsafeMutablePointer<RsvgHandle>
    private let size: SIMD2<Double>

    init(_ file: Descriptor) throws(PictureFault) {
        Decoder.rsvg.load()
        source = try SVGSource(file)
        let stream = g_memory_input_stream_new_from_data(source.bytes.baseAddress, source.bytes.count, nil)
        defer { g_object_unref(stream) }
        // Without the flag libxml2 stops at 10 MB, which one embedded photo can pass.
        guard let parsed = rsvg_handle_new_from_stream_sync(stream, nil, RSVG_HANDLE_FLAG_UNLIMITED, nil, nil) else {
            throw .notDrawable
        }
        handle = parsed
        rsvg_handle_set_dpi(parsed, 96)
        var own = RsvgRectangle()
        var width = 0.0
        var height = 0.0
        if rsvg_handle_get_intrinsic_size_in_pixels(parsed, &width, &height) == 0 {
            var hasViewBox: gboolean = 0
            rsvg_handle_get_intrinsic_dimensions(parsed, nil, nil, nil, nil, &hasViewBox, &own)
            // With neither a size nor a view box, browsers give a drawing 300 × 150.
            (width, height) = hasViewBox != 0 ? (own.width, own.height) : (300, 150)
        }
        size = SIMD2(width, height).clamped(lowerBound: [1e-3, 1e-3], upperBound: [1e6, 1e6])
    }

    deinit {
        g_object_unref(handle)
    }

    /// Reads a drawing and tries it out, stretched over `preview`.
    static func describe(_ file: Descriptor, preview: Mapping) throws(PictureFault) -> PictureFacts {
        // Loading the library is no part of the drawing's own time.
        Decoder.rsvg.load()
        let began = Limits.processorTime
        let drawing = try Drawing(file)
        let buffer = preview.buffer
        try drawing.draw(at: Affine(filling: Extent(width: buffer.width, height: buffer.height)), on: preview)
        let pixels = UnsafeBufferPointer(start: buffer.pixels, count: buffer.width * buffer.height)
        var facts = PictureFacts(
            drawing.source.isPlain ? .plainDrawing : .richDrawing, width: drawing.size.x, height: drawing.size.y,
            hasAlpha: pixels.contains { $0 >> 24 < 255 })
        facts.isQuick = drawing.source.isPlain && Limits.processorTime - began < quickTime
        facts.shortfalls = drawing.source.shortfalls()
        if facts.shortfalls.allSatisfy({ $0.kind == .font }), pixels.allSatisfy({ $0 == 0 }) {
            facts.shortfalls.append(Shortfall(.blank))
        }
        return facts
    }

    /// librsvg 2.54 panics on some turned drawings, so it draws upright, and Cairo turns what it has drawn.
    func draw(at placement: Affine, on target: Mapping) throws(PictureFault) {
        let wanted = SIMD2(hypot(placement.across.x, placement.across.y), hypot(placement.down.x, placement.down.y))
        let limit =
            source.isPlain
            ? Drawing.longestSide / wanted.max()
            : min(Drawing.longestRichSide / wanted.max(), (Drawing.mostRichPixels / wanted.x / wanted.y).squareRoot())
        let drawn = wanted * min(1, limit)
        let across = placement.across / drawn.x
        let down = placement.down / drawn.y
        let buffer = target.buffer
        let surface = cairo_image_surface_create_for_data(
            buffer.bytes, CAIRO_FORMAT_ARGB32, Int32(buffer.width), Int32(buffer.height), Int32(buffer.width * 4))
        let context = cairo_create(surface)
        cairo_surface_destroy(surface)
        defer { cairo_destroy(context) }
        var matrix = cairo_matrix_t(
            xx: across.x, yx: across.y, xy: down.x, yy: down.y, x0: placement.corner.x, y0: placement.corner.y)
        cairo_set_matrix(context, &matrix)

        var left = 0.0
        var top = 0.0
        var right = 0.0
        var bottom = 0.0
        cairo_clip_extents(context, &left, &top, &right, &bottom)
        // With room all round, since Cairo cuts a recording off at whole pixels.
        let start = pointwiseMax(SIMD2(left, top).rounded(.down), .zero) - 2
        let part = pointwiseMin(SIMD2(right, bottom), drawn).rounded(.up) + 2 - start
        guard part.min() > 0 else { return }
        var extent = cairo_rectangle_t(x: 0, y: 0, width: part.x, height: part.y)
        let upright = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent)
        defer { cairo_surface_destroy(upright) }
        try render(on: upright, size: drawn, from: start)
        // A recording is drawn afresh at the target's scale, which past the limit would overflow.
        let pixels = limit < 1 ? Drawing.pixels(of: upright, size: part) : nil
        defer { cairo_surface_destroy(pixels) }
        cairo_set_source_surface(context, pixels ?? upright, start.x, start.y)
        if limit < 1 { cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD) }
        cairo_paint(context)
        guard cairo_status(context) == CAIRO_STATUS_SUCCESS else { throw .notDrawable }
    }

    private static func pixels(of recording: OpaquePointer?, size: SIMD2<Double>) -> OpaquePointer? {
        let pixels = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(size.x), Int32(size.y))
        let context = cairo_create(pixels)
        defer { cairo_destroy(context) }
        cairo_set_source_surface(context, recording, 0, 0)
        cairo_paint(context)
        return pixels
    }

    func writePDF(to file: Descriptor) throws(PictureFault) {
        try write(to: file) { cairo_pdf_surface_create_for_stream($0, $1, $2, $3) }
    }

    func writeSVG(to file: Descriptor) throws(PictureFault) {
        try write(to: file) { cairo_svg_surface_create_for_stream($0, $1, $2, $3) }
    }

    private func write(
        to file: Descriptor,
        by create: (cairo_write_func_t?, UnsafeMutableRawPointer?, Double, Double) -> OpaquePointer?
    ) throws(PictureFault) {
        // Whatever cannot stay vectors is drawn at twice this size.
        let page = size * (2000 / size.max())
        let append: cairo_write_func_t = { file, bytes, count in
            let file = Unmanaged<Descriptor>.fromOpaque(file!).takeUnretainedValue()
            let isWritten = file.append(UnsafeRawBufferPointer(start: bytes, count: Int(count)))
            return isWritten ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR
        }
        let surface = create(append, Unmanaged.passUnretained(file).toOpaque(), page.x, page.y)
        defer { cairo_surface_destroy(surface) }
        cairo_surface_set_fallback_resolution(surface, 144, 144)
        try render(on: surface, size: page)
        cairo_surface_finish(surface)
        guard cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS else { throw .notDrawable }
    }

    private func render(on surface: OpaquePointer?, size drawn: SIMD2<Double>, from start: SIMD2<Double> = .zero)
        throws(PictureFault)
    {
        let context = cairo_create(surface)
        defer { cairo_destroy(context) }
        cairo_translate(context, -start.x, -start.y)
        cairo_scale(context, drawn.x / size.x, drawn.y / size.y)
        var viewport = RsvgRectangle(x: 0, y: 0, width: size.x, height: size.y)
        guard rsvg_handle_render_document(handle, context, &viewport, nil) != 0 else { throw .notDrawable }
    }
}
