import Foundation
import Layout
import PictureWire

/// A kind of picture file that a page can be saved as.
package enum ImageFormat: String, CaseIterable, Sendable {
    case png, jpeg, webp

    package var ending: String { self == .jpeg ? ".jpg" : ".\(rawValue)" }

    /// The file states `dpi`, that it is sRGB, and nothing else. Without `dpi` it is for Cards' own use.
    package func encode(_ bitmap: Bitmap, dpi: Double?) throws(Failure) -> Data {
        guard self != .webp || max(bitmap.width, bitmap.height) <= 16_383 else {
            throw Failure(RenderingCause.tooLargeForWebP)
        }
        let bands = self == .jpeg || bitmap.isOpaque ? 3 : 4
        guard self != .png else { return PNG.file(of: bitmap, bands: bands, dpi: dpi ?? 72) }
        let packed = Bitmap(width: bitmap.width, height: bitmap.height)
        bitmap.forEachStrip { rows in
            for y in rows { bitmap.pack(row: y, bands: bands, into: packed.bytes + y * bitmap.width * bands) }
        }
        let rows = UnsafeRawBufferPointer(start: packed.pixels, count: bitmap.bounds.area * bands)
        let job = Request.Job.encode(self == .jpeg ? .jpeg : .webp, size: bitmap.bounds.extent, bands: bands, dpi: dpi)
        guard let input = Descriptor.memory(), withExtendedLifetime(packed, { input.append(rows) }),
            let answer = try? PictureHelper.shared.perform(job, on: input, pixels: bitmap.size.area)
        else { throw Failure(RenderingCause.encoderFailed) }
        return answer.output.contents
    }
}

extension Bitmap {
    var bytes: UnsafeMutablePointer<UInt8> { UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: UInt8.self) }

    /// Shares the rows out among the cores.
    func forEachStrip(_ work: @Sendable (Range<Int>) -> Void) {
        let count = (height + 127) / 128
        DispatchQueue.concurrentPerform(iterations: count) { work($0 * 128..<min(height, $0 * 128 + 128)) }
    }

    /// A row as red, green and blue on white paper, or with four `bands` as straight colours and alpha.
    func pack(row y: Int, bands: Int, into output: UnsafeMutablePointer<UInt8>) {
        Bitmap.pack(pixels + y * stride, count: width, bands: bands, into: output)
    }

    static func pack(_ row: UnsafePointer<UInt32>, count: Int, bands: Int, into output: UnsafeMutablePointer<UInt8>) {
        var packed = 0
        // Four bytes at a time, of which the next pixel overwrites the last.
        while bands == 3, packed &+ 1 < count {
            let onPaper = row[packed] &+ (~row[packed] &>> 24) &* 0x010101
            UnsafeMutableRawPointer(output + packed &* 3).storeBytes(of: (onPaper &<< 8).bigEndian, as: UInt32.self)
            packed &+= 1
        }
        for x in packed..<count {
            let pixel = row[x]
            let alpha = row[x] >> 24
            let output = output + x &* bands
            func straight(_ shift: UInt32) -> UInt8 {
                let channel = pixel &>> shift & 255
                return UInt8(
                    truncatingIfNeeded: bands == 3
                        ? channel &+ 255 &- alpha : (channel * 255 + alpha / 2) / max(alpha, 1))
            }
            output[0] = straight(16)
            output[1] = straight(8)
            output[2] = straight(0)
            if bands == 4 { output[3] = UInt8(truncatingIfNeeded: alpha) }
        }
    }
}
