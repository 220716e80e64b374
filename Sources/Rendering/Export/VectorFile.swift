import CImaging
import Foundation
import Layout

/// A PDF or an SVG that Cairo writes into memory.
final class VectorFile {
    private let output: NSMutableData = NSMutableData()
    private let surface: OpaquePointer

    private static let write: cairo_write_func_t = { output, bytes, count in
        Unmanaged<NSMutableData>.fromOpaque(output!).takeUnretainedValue().append(bytes!, length: Int(count))
        return CAIRO_STATUS_SUCCESS
    }

    /// An SVG of what `draw` draws.
    init(size: Size, draw: (Pen) -> Void) {
        surface = cairo_svg_surface_create_for_stream(
            VectorFile.write, Unmanaged.passUnretained(output).toOpaque(), size.width, size.height)
        draw(Pen(vectors: surface, size: size))
    }

    /// A PDF with no pages yet.
    init(title: String?) {
        surface = cairo_pdf_surface_create_for_stream(
            VectorFile.write, Unmanaged.passUnretained(output).toOpaque(), 1, 1)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Cards")
        if let title { cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title) }
    }

    deinit { cairo_surface_destroy(surface) }

    /// `size` and the pen's space are in printer's points.
    func addPage(size: Size, draw: (Pen) -> Void) {
        cairo_pdf_surface_set_size(surface, size.width, size.height)
        draw(Pen(vectors: surface, size: size))
        cairo_surface_show_page(surface)
    }

    func finish() throws(Failure) -> Data {
        cairo_surface_finish(surface)
        let status = cairo_surface_status(surface)
        guard status == CAIRO_STATUS_SUCCESS else {
            throw Failure("the file cannot be made: " + String(cString: cairo_status_to_string(status)))
        }
        return Data(referencing: output)
    }
}

/// A drawing kept as vectors, which a PDF holds once however often it shows. It is made on one thread and then
/// handed to another.
final class Recording: @unchecked Sendable {
    private let surface: OpaquePointer
    private let size: Size

    init(size: Size, draw: (Pen) -> Void) {
        var extent = cairo_rectangle_t(x: 0, y: 0, width: size.width.rounded(.up), height: size.height.rounded(.up))
        surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent)
        self.size = size
        draw(Pen(vectors: surface, size: size))
    }

    deinit { cairo_surface_destroy(surface) }

    func replay(in box: Transform, with pen: Pen) {
        pen.scoped {
            pen.enter(box.placement)
            pen.clip(to: [box.localRect])
            pen.stretch(size, into: box.localRect)
            cairo_set_source_surface(pen.context, surface, 0, 0)
            cairo_paint(pen.context)
        }
    }
}

extension Bitmap {
    /// Tells a PDF what it needs to hold `surface`, a view of this bitmap, only once, and a photo as a JPEG.
    func describe(forPDF surface: OpaquePointer) {
        func attach(_ data: Data, as type: String) {
            let copy = data.withUnsafeBytes { g_memdup2($0.baseAddress, gsize($0.count)) }
            cairo_surface_set_mime_data(
                surface, type, copy?.assumingMemoryBound(to: UInt8.self), UInt(data.count), { g_free($0) }, copy)
        }
        var content = Data(bytesNoCopy: pixels, count: byteCount, deallocator: .none)
        // A small picture costs little as it is, and may be a code or a logo with hard edges.
        if width * height > 100_000, Blending.isOpaque(pixels, count: width * height),
            let jpeg = try? ImageFormat.jpeg.encode(self, dpi: 72)
        {
            attach(jpeg, as: CAIRO_MIME_TYPE_JPEG)
            content = jpeg
        }
        attach(Data("\(width) \(digest(of: content))".utf8), as: CAIRO_MIME_TYPE_UNIQUE_ID)
    }

}
