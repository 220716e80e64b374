import CColor
import CJPEG
import Glibc
import PictureWire

/// A colour JPEG, as cameras and phones make them. libvips would call the same libraries, but takes as long to load as
/// two photos take to decode.
final class JPEGPhoto: Photo {
    /// libjpeg reads on past a flaw, which is no use in a file that is full of them.
    private static let mostWarnings: Int = 100

    let hasAlpha: Bool = false
    private let bytes: UnsafeMutableRawBufferPointer
    private let errors: UnsafeMutablePointer<jpeg_error_mgr> = .allocate(capacity: 1)
    private let decoder: j_decompress_ptr = .allocate(capacity: 1)
    private var toSRGB: cmsHTRANSFORM?
    private lazy var orientation: Int = statedOrientation()

    /// Nil if it is grey or in inks. A damaged file ends the worker, here or later, since libjpeg cannot return an error.
    init?(_ file: Descriptor) {
        // Mapped, since libjpeg takes a slower way near the end of each piece that it is given.
        let length = file.length
        guard let start = mmap(nil, length, PROT_READ, MAP_PRIVATE, file.number, 0), start != MAP_FAILED else {
            return nil
        }
        bytes = UnsafeMutableRawBufferPointer(start: start, count: length)
        decoder.pointee.err = jpeg_std_error(errors)
        errors.pointee.error_exit = { decoder in
            Worker.giveUp(
                decoder?.pointee.err.pointee.msg_code == Int32(JERR_OUT_OF_MEMORY.rawValue) ? .crashed : .damaged)
        }
        errors.pointee.emit_message = { decoder, level in
            guard level < 0, let errors = decoder?.pointee.err else { return }
            errors.pointee.num_warnings += 1
            let isCutOff = errors.pointee.msg_code == Int32(JWRN_JPEG_EOF.rawValue)
            if isCutOff || errors.pointee.num_warnings > JPEGPhoto.mostWarnings { Worker.giveUp(.damaged) }
        }
        jpeg_CreateDecompress(decoder, JPEG_LIB_VERSION, MemoryLayout<jpeg_decompress_struct>.size)
        jpeg_mem_src(decoder, start.assumingMemoryBound(to: UInt8.self), UInt(length))
        // EXIF and the colour profile.
        for marker in [JPEG_APP0 + 1, JPEG_APP0 + 2] { jpeg_save_markers(decoder, marker, 0xFFFF) }
        jpeg_read_header(decoder, 1)
        guard decoder.pointee.num_components == 3 else { return nil }
    }

    deinit {
        if let toSRGB { cmsDeleteTransform(toSRGB) }
        jpeg_destroy_decompress(decoder)
        decoder.deallocate()
        errors.deallocate()
        munmap(bytes.baseAddress, bytes.count)
    }

    var size: Extent { storedSize.upright(from: orientation) }

    func rows(shrink: Int) throws(PictureFault) -> Rows {
        let shrink = min(shrink, 8)
        let size = storedSize.reduced(by: shrink)
        toSRGB = conversion()
        decoder.pointee.scale_denom = UInt32(shrink)
        decoder.pointee.out_color_space = JCS_RGB
        jpeg_start_decompress(decoder)
        let line = Bytes(count: Int(decoder.pointee.output_width) * 3)
        let stored = Rows(size: size, bands: 3) { [self] _ in
            var row: JSAMPROW? = line.start
            jpeg_read_scanlines(decoder, &row, 1)
            if let toSRGB { cmsDoTransform(toSRGB, row, row, UInt32(size.width)) }
            return UnsafePointer(line.start)
        }
        return try stored.upright(from: orientation)
    }

    private var storedSize: Extent {
        Extent(width: Int(decoder.pointee.image_width), height: Int(decoder.pointee.image_height))
    }

    private func statedOrientation() -> Int {
        guard let first = decoder.pointee.marker_list?.pointee else { return 1 }
        let markers = sequence(first: first) { $0.next?.pointee }
        guard let block = markers.first(where: { $0.data_length > 4 && memcmp($0.data, "Exif", 4) == 0 }),
            let exif = exif_data_new_from_data(block.data, block.data_length)
        else { return 1 }
        defer { exif_data_unref(exif) }
        guard let entry = exif_content_get_entry(exif.pointee.ifd.0, EXIF_TAG_ORIENTATION)?.pointee,
            entry.format == EXIF_FORMAT_SHORT, entry.size >= 2
        else { return 1 }
        let stated = Int(exif_get_short(entry.data, exif_data_get_byte_order(exif)))
        return (1...8).contains(stated) ? stated : 1
    }

    /// Nil without a profile that can be used: the picture is then taken to be sRGB.
    private func conversion() -> cmsHTRANSFORM? {
        var data: UnsafeMutablePointer<UInt8>?
        var count: UInt32 = 0
        guard jpeg_read_icc_profile(decoder, &data, &count) != 0 else { return nil }
        defer { free(data) }
        guard let own = cmsOpenProfileFromMem(data, count) else { return nil }
        let sRGB = cmsCreate_sRGBProfile()
        defer { for profile in [own, sRGB] { cmsCloseProfile(profile) } }
        return cmsCreateTransform(own, CARDS_RGB_8, sRGB, CARDS_RGB_8, UInt32(INTENT_PERCEPTUAL), 0)
    }
}
