import CImaging
import Foundation
import Layout

/// A kind of picture file that a page can be saved as: in sRGB, carrying its dpi and nothing else.
package enum ImageFormat: String, CaseIterable, Sendable {
    case png, jpeg, webp

    /// The file for `bitmap`, whose pixels this uses up.
    package func encode(_ bitmap: Bitmap, dpi: Double) throws(Failure) -> Data {
        guard self != .webp || max(bitmap.width, bitmap.height) <= 16_383 else {
            throw Failure("WebP holds at most 16,383 pixels a side")
        }
        let count = bitmap.width * bitmap.height
        let bands = self == .jpeg || Blending.isOpaque(bitmap.pixels, count: count) ? 3 : 4
        let bytes = UnsafeMutableRawPointer(bitmap.pixels).assumingMemoryBound(to: UInt8.self)
        for position in 0..<count {
            let (pixel, output) = (bitmap.pixels[position], bytes + position &* bands)
            let alpha = pixel >> 24
            // Without an alpha band, what is see-through shows white paper.
            func straight(_ channel: UInt32) -> UInt8 {
                UInt8(
                    truncatingIfNeeded: bands == 3
                        ? channel &+ 255 &- alpha : (channel * 255 + alpha / 2) / max(alpha, 1))
            }
            (output[0], output[1], output[2]) = (
                straight(pixel >> 16 & 255), straight(pixel >> 8 & 255), straight(pixel & 255)
            )
            if bands == 4 { output[3] = UInt8(alpha) }
        }
        return try Vips(bitmap, bands: bands).then { cards_vips_with_resolution($0, $1, dpi / 25.4) }.encoded(
            as: options)
    }

    private var options: String {
        switch self {
        // Several times quicker than the defaults, for a file about a quarter larger.
        case .png: ".png[compression=1,filter=up]"
        case .jpeg: ".jpg[Q=92]"
        case .webp: ".webp[Q=92,smart_subsample]"
        }
    }
}
