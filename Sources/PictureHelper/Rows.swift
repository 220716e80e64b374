import PictureWire

/// Pixels that can be read once, from the top: red, green and blue bytes, and with four bands premultiplied alpha.
struct Rows {
    /// Rows that are made together.
    static let strip: Int = 16

    let size: Extent
    let bands: Int
    /// What it returns lasts until it is asked for the next.
    let row: (Int) throws(PictureFault) -> UnsafePointer<UInt8>

    func resample(into target: PixelBuffer) throws(PictureFault) {
        try Resampler(width: size.width, height: size.height, bands: bands, isRedFirst: true).fill(target, row: row)
    }

    /// Turned and mirrored as an EXIF orientation from 1 to 8 says.
    func upright(from orientation: Int) throws(PictureFault) -> Rows {
        guard orientation > 1 else { return self }
        let length = size.width * bands
        let stored = Bytes(count: length * size.height)
        for y in 0..<size.height { (stored.start + y * length).update(from: try row(y), count: length) }

        let right = [2, 3, 7, 8].contains(orientation) ? -bands : bands
        let down = [3, 4, 6, 7].contains(orientation) ? -length : length
        let corner = (right < 0 ? length - bands : 0) + (down < 0 ? length * (size.height - 1) : 0)
        let stepX = orientation < 5 ? right : down
        let stepY = orientation < 5 ? down : right
        let turned = size.upright(from: orientation)
        let strip = Bytes(count: turned.width * bands * Rows.strip)
        return Rows(size: turned, bands: bands) { [bands] y in
            // One row alone would fetch a line of memory for each pixel.
            for x in 0..<(y.isMultiple(of: Rows.strip) ? turned.width : 0) {
                for line in 0..<min(Rows.strip, turned.height - y) {
                    let source = stored.start + (corner &+ x &* stepX &+ (y &+ line) &* stepY)
                    let target = strip.start + (line &* turned.width &+ x) &* bands
                    for band in 0..<bands { target[band] = source[band] }
                }
            }
            return UnsafePointer(strip.start + y % Rows.strip * turned.width * bands)
        }
    }
}

extension Extent {
    func upright(from orientation: Int) -> Extent { orientation < 5 ? self : Extent(width: height, height: width) }
}

/// Memory that lasts as long as this does.
final class Bytes {
    let start: UnsafeMutablePointer<UInt8>

    init(count: Int) { start = .allocate(capacity: count) }

    deinit { start.deallocate() }
}
