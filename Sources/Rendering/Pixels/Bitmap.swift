import Glibc
import Layout

/// Premultiplied ARGB pixels, as Cairo and SDL both lay them out.
///
/// One thread draws into a bitmap, or several into separate parts of it; once it is handed on it is only read.
package final class Bitmap: @unchecked Sendable {
    package let width: Int
    package let height: Int
    /// Pixels from the start of one row to the next.
    package let stride: Int
    package let pixels: UnsafeMutablePointer<UInt32>
    private let ownsPixels: Bool

    /// A clear bitmap. One that `isSparse` takes memory only where it is drawn on.
    package init(width: Int, height: Int, isSparse: Bool = false) {
        self.width = max(width, 1)
        self.height = max(height, 1)
        stride = self.width
        guard let memory = calloc(stride * self.height, 4) else { fatalError("out of memory") }
        pixels = memory.assumingMemoryBound(to: UInt32.self)
        ownsPixels = true
        if !isSparse { fetchMemory() }
    }

    /// A view of somebody else's pixels, which must outlive it.
    package init(borrowing memory: UnsafeMutableRawPointer, width: Int, height: Int, bytesPerRow: Int) {
        self.width = width
        self.height = height
        stride = bytesPerRow / 4
        pixels = memory.assumingMemoryBound(to: UInt32.self)
        ownsPixels = false
    }

    deinit {
        if ownsPixels { free(pixels) }
    }

    /// Page by page, and read before it is written as blending does, fresh memory takes several times as long.
    package func fetchMemory() {
        guard byteCount >= 1 << 17 else { return }
        let start = Int(bitPattern: pixels) & -Int(getpagesize())
        madvise(UnsafeMutableRawPointer(bitPattern: start), byteCount, MADV_POPULATE_WRITE)
    }

    package var bounds: PixelRect { PixelRect(width: width, height: height) }
    package var size: Size { bounds.rect.size }
    var isOpaque: Bool { (0..<height).allSatisfy { Blending.isOpaque(pixels + $0 * stride, count: width) } }
    package var byteCount: Int { stride * height * 4 }

    package subscript(x: Int, y: Int) -> UInt32 {
        precondition((0..<width).contains(x) && (0..<height).contains(y))
        return pixels[y * stride + x]
    }
}

/// Two bitmaps are equal if they are the same one.
extension Bitmap: Hashable {
    package static func == (a: Bitmap, b: Bitmap) -> Bool { a === b }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
