import CImaging
import Foundation
import Layout

/// A picture file whose header has been read.
package struct Picture: Sendable {
    package let path: String
    /// Upright, in pixels.
    package let size: Size
    package let hasAlpha: Bool
    /// The text of an SVG drawing; nil for a photo.
    let svg: PictureStore.VectorKey?

    package var isVector: Bool { svg != nil }

    /// Reads the header of the file at `path`, whatever its name.
    package init(path: String) throws(Failure) {
        self.path = path
        var status = stat()
        guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { throw Failure("this is not a file") }
        guard access(path, R_OK) == 0 else { throw Failure("permission denied") }
        if let image = try Picture.reading({ () throws(Failure) in try Vips.open(path) }) {
            guard image.width * image.height <= Limits.imagePixels else {
                throw Failure("\(image.width) × \(image.height) pixels are over the limit of 300 megapixels")
            }
            let stored = Size(Double(image.width), Double(image.height))
            (size, hasAlpha, svg) = (image.orientation >= 5 ? stored.transposed : stored, image.hasAlpha, nil)
        } else if status.st_size <= Limits.fileBytes, let data = FileManager.default.contents(atPath: path),
            let drawing = try? VectorPicture(data)
        {
            (size, hasAlpha, svg) = (drawing.size, true, PictureStore.VectorKey(data: data))
        } else {
            throw Failure("this is not a picture that Cards reads (JPEG, PNG, HEIC, AVIF, WebP, GIF, TIFF or SVG)")
        }
    }

    /// Reads the whole picture, to find out now whether it is cut off or damaged.
    package func verify() throws(Failure) {
        if !isVector { _ = try decode(shrink: 8) }
    }

    /// The size of the picture with each side divided by `shrink`.
    func pixelSize(shrink: Int) -> PixelRect {
        PixelRect(width: max(1, Int(size.width) / shrink), height: max(1, Int(size.height) / shrink))
    }

    /// Decodes the picture, upright and in sRGB, with each side divided by `shrink`, a power of two.
    package func decode(shrink: Int) throws(Failure) -> Bitmap {
        try decode(shrink: shrink, resizedTo: pixelSize(shrink: shrink))
    }

    /// The same, resampled to `size` on the way, so that the larger picture need never be in memory.
    func decode(shrink: Int, resizedTo size: PixelRect) throws(Failure) -> Bitmap {
        try Picture.reading { () throws(Failure) in
            let (image, reduction) = (try recipe(shrink: shrink), pixelSize(shrink: shrink))
            let isReduced = image.width == reduction.width && image.height == reduction.height
            return try image.bitmap(resizedTo: isReduced ? size : reduction).resized(to: size)
        }
    }

    /// Replaces libvips's reasons, which are jargon and, as all threads share one log, may be about another file.
    private static func reading<Result>(_ read: () throws(Failure) -> Result) throws(Failure) -> Result {
        do { return try read() } catch { throw Failure("the picture is cut off or damaged") }
    }

    private func recipe(shrink: Int) throws(Failure) -> Vips {
        guard var image = try Vips.open(path) else { throw Failure("the picture has changed") }
        if image.isJPEG, shrink > 1, let smaller = try Vips.open(path, options: ",shrink=\(min(shrink, 8))") {
            image = smaller
        }
        // A picture without a profile is sRGB already, and converting it would shift its colours.
        if image.hasProfile, let converted = try? image.then(cards_vips_icc_to_srgb) { image = converted }
        image = try image.then(cards_vips_to_srgb)
        if image.bands > 4 { image = try image.then { cards_vips_first_bands($0, $1, 4) } }
        if image.bands == 4 { image = try image.then(cards_vips_premultiply) }
        image = try image.then(cards_vips_cast_uchar)
        return image.orientation > 1 ? try image.inMemory().then(cards_vips_autorot) : image
    }
}
