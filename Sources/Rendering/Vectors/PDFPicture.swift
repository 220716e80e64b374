import CImaging
import Foundation

/// Pixels that a PDF holds only once, however often they show.
final class PDFPicture: Sendable {
    /// A small picture costs little as it is, and may be a code or a logo with hard edges.
    private static let smallestJPEG: Int = 100_000

    let bitmap: Bitmap
    private let name: Data
    private let jpeg: Data?

    /// An opaque photo goes in as a JPEG; anything else loses nothing.
    init(_ bitmap: Bitmap, isPhoto: Bool = false) {
        self.bitmap = bitmap
        let content = Fingerprint(of: UnsafeRawBufferPointer(start: bitmap.pixels, count: bitmap.byteCount))
        name = Data("\(bitmap.width) \(content.text)".utf8)
        let suitsJPEG = isPhoto && bitmap.bounds.area > PDFPicture.smallestJPEG && bitmap.isOpaque
        jpeg = suitsJPEG ? try? ImageFormat.jpeg.encode(bitmap, dpi: nil) : nil
    }

    /// `surface` is a view of the bitmap.
    func describe(_ surface: OpaquePointer) {
        for case (let type, let data?) in [(CAIRO_MIME_TYPE_UNIQUE_ID, name), (CAIRO_MIME_TYPE_JPEG, jpeg)] {
            let copy = data.withUnsafeBytes { g_memdup2($0.baseAddress, gsize($0.count)) }
            cairo_surface_set_mime_data(
                surface, type, copy?.assumingMemoryBound(to: UInt8.self), UInt(data.count), { g_free($0) }, copy)
        }
    }
}
