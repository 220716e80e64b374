import CDecoding
import PictureWire

/// A file of pixels, in any format that libvips reads safely.
struct VipsPhoto: Photo {
    private let file: Descriptor
    private let image: Vips

    /// Nil if the file is in some other format.
    init?(_ file: Descriptor) throws(PictureFault) {
        guard let image = try Vips.open(file) else { return nil }
        self.file = file
        self.image = image
    }

    var size: Extent { image.size.upright(from: image.orientation) }
    var hasAlpha: Bool { image.hasAlpha }

    func rows(shrink: Int) throws(PictureFault) -> Rows { try recipe(shrink: shrink).rows() }

    /// By libvips's measure of attention: edges, skin and strong colour.
    func subject(shrink: Int) throws(PictureFault) -> SIMD2<Double> {
        let upright = try recipe(shrink: shrink).inMemory()
        var x: Int32 = 0
        var y: Int32 = 0
        _ = try upright.then { cards_vips_attention($0, $1, &x, &y) }
        // It answers with the corner of one of 32 × 32 cells.
        return SIMD2(Double(x) / Double(upright.size.width), Double(y) / Double(upright.size.height)) + 1.0 / 64
    }

    /// Upright and in sRGB.
    func recipe(shrink: Int) throws(PictureFault) -> Vips {
        var image = image
        if image.isJPEG, shrink > 1, let smaller = try Vips.open(file, options: ",shrink=\(min(shrink, 8))") {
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
