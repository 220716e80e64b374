import CImaging
import Foundation

/// The few chunks of a PNG, around ISA-L. libvips can only use zlib, which takes eight times as long.
enum PNG {
    private static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
    /// The filter that stores each byte as its difference from the one above.
    private static let upFilter: UInt8 = 2
    /// Pixels that are compared with those above them at a time.
    private static let span: Int = 64

    static func file(of bitmap: Bitmap, bands: Int, dpi: Double) -> Data {
        let perMetre = bigEndian(UInt32((dpi / 0.0254).rounded()))
        let header =
            bigEndian(UInt32(bitmap.width)) + bigEndian(UInt32(bitmap.height)) + [8, bands == 3 ? 2 : 6, 0, 0, 0]
        let chunks = [
            ("IHDR", header), ("sRGB", [0]), ("pHYs", perMetre + perMetre + [1]),
            ("IDAT", compressedRows(of: bitmap, bands: bands)), ("IEND", []),
        ]
        return chunks.reduce(into: Data(signature)) { file, chunk in
            let name = Array(chunk.0.utf8)
            let body = chunk.1
            let sum = libdeflate_crc32(0, name, name.count)
            for part in [
                bigEndian(UInt32(body.count)), name, body,
                bigEndian(body.isEmpty ? sum : libdeflate_crc32(sum, body, body.count)),
            ] { file.append(contentsOf: part) }
        }
    }

    private static func compressedRows(of bitmap: Bitmap, bands: Int) -> [UInt8] {
        let length = bitmap.width * bands
        let rows = Bitmap(width: length / 4 + 1, height: bitmap.height)
        let count = (length + 1) * bitmap.height
        bitmap.forEachStrip { strip in
            let above = UnsafeMutablePointer<UInt8>.allocate(capacity: length + span * bands)
            defer { above.deallocate() }
            let packed = above + length
            above.initialize(repeating: 0, count: length)
            if strip.lowerBound > 0 { bitmap.pack(row: strip.lowerBound - 1, bands: bands, into: above) }
            for y in strip {
                let line = rows.bytes + y * (length + 1)
                line[0] = upFilter
                for x in stride(from: 0, to: bitmap.width, by: span) {
                    let pixels = bitmap.pixels + y * bitmap.stride + x
                    let width = min(span, bitmap.width - x)
                    // Most of plain artwork is like what lies above, and its differences are the zeros that are there.
                    guard y == 0 || memcmp(pixels, pixels - bitmap.stride, width * 4) != 0 else { continue }
                    Bitmap.pack(pixels, count: width, bands: bands, into: packed)
                    subtract(above + x * bands, from: packed, count: width * bands, into: line + 1 + x * bands)
                    (above + x * bands).update(from: packed, count: width * bands)
                }
            }
        }
        return withExtendedLifetime(rows) {
            quicklyDeflated(UnsafeMutableRawBufferPointer(start: rows.bytes, count: count))
        }
    }

    private static func subtract(
        _ above: UnsafePointer<UInt8>, from row: UnsafePointer<UInt8>, count: Int,
        into output: UnsafeMutablePointer<UInt8>
    ) {
        for index in 0..<count { output[index] = row[index] &- above[index] }
    }

    private static func bigEndian(_ number: UInt32) -> [UInt8] { withUnsafeBytes(of: number.bigEndian, Array.init) }
}
