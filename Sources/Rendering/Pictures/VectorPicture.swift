import CImaging
import Foundation
import Layout

/// An SVG drawing. It is read from bytes with no address, so it cannot pull in other files.
package final class VectorPicture {
    /// Cairo's fixed-point coordinates overflow not far beyond this many pixels.
    private static let longestSide: Double = 4_000_000

    package let size: Size
    private let handle: UnsafeMutablePointer<RsvgHandle>

    package init(_ data: Data) throws(Failure) {
        let parsed = data.withUnsafeBytes {
            $0.isEmpty
                ? nil : rsvg_handle_new_from_data($0.bindMemory(to: UInt8.self).baseAddress, gsize($0.count), nil)
        }
        guard let parsed else { throw Failure("this is not an SVG drawing") }
        handle = parsed
        rsvg_handle_set_dpi(parsed, 96)
        var (width, height, hasViewBox, viewBox) = (0.0, 0.0, gboolean(0), RsvgRectangle())
        if rsvg_handle_get_intrinsic_size_in_pixels(parsed, &width, &height) == 0 {
            rsvg_handle_get_intrinsic_dimensions(parsed, nil, nil, nil, nil, &hasViewBox, &viewBox)
            // With neither a size nor a view box, browsers give a drawing 300 × 150.
            (width, height) = hasViewBox != 0 ? (viewBox.width, viewBox.height) : (300, 150)
        }
        size = Size(width.clamped(to: Limits.length), height.clamped(to: Limits.length))
    }

    deinit {
        g_object_unref(handle)
    }

    package func draw(with pen: Pen, in rect: Rect, mirrored: Bool = false) {
        guard rect.size.longerSide * pen.scale < VectorPicture.longestSide else {
            // What shows is then a speck of the drawing, for which a small picture of it will do.
            let picture = bitmap(width: 512, height: 512)
            defer { withExtendedLifetime(picture) {} }
            return pen.scoped {
                pen.use(picture, in: rect, mirrored: mirrored)
                cairo_paint(pen.context)
            }
        }
        pen.scoped {
            pen.stretch(size, into: rect, mirrored: mirrored)
            var viewport = RsvgRectangle(x: 0, y: 0, width: size.width, height: size.height)
            rsvg_handle_render_document(handle, pen.context, &viewport, nil)
        }
    }

    /// The drawing stretched over a new bitmap.
    package func bitmap(width: Int, height: Int) -> Bitmap {
        let bitmap = Bitmap(width: width, height: height)
        draw(with: Pen(bitmap), in: bitmap.bounds.rect)
        return bitmap
    }
}
