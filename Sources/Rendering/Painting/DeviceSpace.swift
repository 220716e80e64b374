import CImaging
import Layout
import PictureWire

/// Drawing that goes by the target's own pixels.
extension Pen {
    /// An edge moves inward only if that loses under this much of a pixel, so that rounding opens no gap between two.
    private static let snapBias: Double = 0.45
    /// Cairo's fixed-point sums overflow on slanted lines that are much longer than this many pixels.
    static let longestLine: Double = 32_000
    private static let fewPixels: Double = 250_000

    /// Clips to whole device pixels around `rect`, which is cheap and leaves edges alone.
    func clipRoughly(to rect: Rect) {
        guard !keepsVectors else { return clip(to: [rect.expanded(by: 1 / scale)]) }
        let pixels = allPixels(under: rect).expanded(by: 1)
        inDeviceSpace { clip(to: [pixels.intersection(bounds).rect]) }
    }

    /// `rect` with its edges on whole pixels, if it is upright on pixels and too thick for that to spoil it.
    func snapped(_ rect: Rect) -> Rect {
        var space = cairo_matrix_t()
        cairo_get_matrix(context, &space)
        let skew = min(abs(space.xx), abs(space.xy)) * rect.size.longerSide
        guard !keepsVectors, skew < 0.01, rect.size.shorterSide * scale >= 2 else { return rect }
        let exact = Rect(around: rect.corners.map(devicePoint))
        let corners = [
            Point((exact.minX + Pen.snapBias).rounded(.down), (exact.minY + Pen.snapBias).rounded(.down)),
            Point((exact.maxX - Pen.snapBias).rounded(.up), (exact.maxY - Pen.snapBias).rounded(.up)),
        ]
        return Rect(around: corners.map(userPoint))
    }

    /// The pixels that filling `rect` could change; or all that it lies on, if those are few and it changes any.
    /// Then each band of a page asks for the same.
    func devicePixels(under rect: Rect) -> PixelRect {
        let whole = allPixels(under: rect)
        let part = clippedPixels(under: rect)
        return part.isEmpty || whole.rect.size.area > Pen.fewPixels ? part : whole
    }

    func clippedPixels(under rect: Rect) -> PixelRect {
        var left = 0.0
        var top = 0.0
        var right = 0.0
        var bottom = 0.0
        inDeviceSpace { cairo_clip_extents(context, &left, &top, &right, &bottom) }
        let clip = PixelRect(covering: Rect(around: [Point(left, top), Point(right, bottom)]))
        return allPixels(under: rect).intersection(clip).intersection(bounds)
    }

    private func allPixels(under rect: Rect) -> PixelRect {
        PixelRect(covering: Rect(around: rect.corners.map(devicePoint)))
    }

    /// Where `rect` lies, in pixels from `origin`.
    func devicePlacement(of rect: Rect, mirrored: Bool, from origin: Point) -> Affine {
        Affine(corners: rect.corners.map { devicePoint($0) - origin }, mirrored: mirrored)
    }

    func fill(_ path: Path, withDevicePixels bitmap: Bitmap, at frame: PixelRect) {
        scoped {
            trace(path)
            cairo_identity_matrix(context)
            use(bitmap, in: frame.rect)
            cairo_fill(context)
        }
        withExtendedLifetime(bitmap) {}
    }

    /// Around the path that has been traced.
    var tracedBounds: Rect {
        var left = 0.0
        var top = 0.0
        var right = 0.0
        var bottom = 0.0
        inDeviceSpace { cairo_path_extents(context, &left, &top, &right, &bottom) }
        return Rect(around: [Point(left, top), Point(right, bottom)])
    }

    /// `path`, or if that is too large for Cairo, the part of it that is within `reach` of the target.
    func withinReach(_ path: Path, reach: Double) -> Path {
        let scale = scale
        guard path.hull.size.longerSide * scale > Pen.longestLine else { return path }
        return path.cut(to: reachable.expanded(by: reach), step: 16 / scale)
    }

    /// Around all of the target.
    var reachable: Rect { Rect(around: bounds.expanded(by: 8).rect.corners.map(userPoint)) }

    private func devicePoint(_ point: Point) -> Point {
        var x = point.x
        var y = point.y
        cairo_user_to_device(context, &x, &y)
        return Point(x, y)
    }

    private func userPoint(_ point: Point) -> Point {
        var x = point.x
        var y = point.y
        cairo_device_to_user(context, &x, &y)
        return Point(x, y)
    }

    func inDeviceSpace(_ act: () -> Void) {
        var space = cairo_matrix_t()
        cairo_get_matrix(context, &space)
        cairo_identity_matrix(context)
        act()
        cairo_set_matrix(context, &space)
    }
}
