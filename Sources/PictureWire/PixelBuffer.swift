/// Somebody else's premultiplied ARGB pixels, with no gap between the rows.
package struct PixelBuffer {
    package let pixels: UnsafeMutablePointer<UInt32>
    package let width: Int
    package let height: Int

    package init(_ memory: UnsafeMutableRawPointer, width: Int, height: Int) {
        pixels = memory.assumingMemoryBound(to: UInt32.self)
        self.width = width
        self.height = height
    }

    package var bytes: UnsafeMutablePointer<UInt8> {
        UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: UInt8.self)
    }

    package func row(_ y: Int) -> UnsafeMutablePointer<UInt32> { pixels + y * width }

    package func resample(into target: PixelBuffer) {
        Resampler(width: width, height: height, bands: 4, isRedFirst: false).fill(target) {
            UnsafePointer(bytes + $0 * width * 4)
        }
    }
}
