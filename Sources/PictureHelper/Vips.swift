import CDecoding
import Glibc
import PictureWire

/// A libvips image: a recipe that is only worked through when its pixels are asked for.
final class Vips {
    typealias Handle = UnsafeMutablePointer<VipsImage>

    private static let safeLoaders: [String] = ["Jpeg", "Uhdr", "Png", "Heif", "Webp", "gif", "Tiff"]
    private static let heifBrands: [String] = ["heic", "heix", "hevc", "heim", "heis", "mif1", "msf1", "avif"]

    /// The one plug-in that is wanted, for HEIC and AVIF. It lies beside the library, unless it is built in.
    private static let loadsHEIF: Bool = {
        let library = String(cString: cards_vips_library_path())
        let folder = library[..<(library.lastIndex(of: "/") ?? library.startIndex)]
        return g_module_open(
            "\(folder)/vips-modules-\(vips_version(0)).\(vips_version(1))/vips-heif.so", G_MODULE_BIND_LAZY) != nil
    }()

    private let handle: Handle
    /// What must live as long as the recipe reads from it.
    private let input: AnyObject?
    /// The rows that were last worked out.
    private var region: UnsafeMutablePointer<VipsRegion>?

    static func start() {
        // Sent to look where there are none, libvips does not load its plug-ins for PDF, microscopy and more.
        setenv("VIPSHOME", "/dev/null", 1)
        vips_init("cards")
        vips_block_untrusted_set(1)
        // Its cache goes by file name, and Cards already spreads its jobs over the cores.
        vips_cache_set_max(0)
        vips_concurrency_set(1)
    }

    private init(_ handle: Handle?, reading input: AnyObject? = nil) throws(PictureFault) {
        guard let handle else { throw Vips.lastFault() }
        self.handle = handle
        self.input = input
    }

    /// Opens a file by its content. Nil if it is in no format that libvips reads safely.
    static func open(_ file: Descriptor, options: String = "") throws(PictureFault) -> Vips? {
        Decoder.vips.load()
        vips_error_clear()
        // Opened afresh, since sources of one descriptor would share their place in the file.
        guard let source = vips_source_new_from_file("/proc/self/fd/\(file.number)") else { throw .forbidden }
        defer { g_object_unref(source) }
        let start = vips_source_sniff(source, 12).map { Array(UnsafeBufferPointer(start: $0, count: 12)) } ?? []
        let isHEIF = heifBrands.contains { start.dropFirst(4).elementsEqual("ftyp\($0)".utf8) }
        if isHEIF { _ = loadsHEIF }
        let loader = vips_foreign_find_load_source(source).map { String(cString: $0) }
        guard let loader, safeLoaders.contains(where: { strstr(loader, $0) != nil }) else {
            if isHEIF { throw .lacksHEIFDecoder }
            // A TIFF is recognised by its directory, which is the first thing lost when its end is cut off.
            if start.starts(with: [73, 73, 42, 0]) || start.starts(with: [77, 77, 0, 42]) { throw .damaged }
            return nil
        }
        return try Vips(cards_vips_load(source, "access=sequential,fail_on=truncated" + options))
    }

    /// A view of `memory` as `bands` bytes a pixel, packed from its start.
    convenience init(_ memory: Mapping, bands: Int) throws(PictureFault) {
        Decoder.vips.load()
        let buffer = memory.buffer
        let handle = vips_image_new_from_memory(
            buffer.pixels, buffer.width * buffer.height * 4, Int32(buffer.width), Int32(buffer.height), Int32(bands),
            VIPS_FORMAT_UCHAR)
        try self.init(handle, reading: memory)
    }

    deinit {
        if let region { g_object_unref(region) }
        g_object_unref(handle)
    }

    var size: Extent { Extent(width: Int(vips_image_get_width(handle)), height: Int(vips_image_get_height(handle))) }
    var bands: Int { Int(vips_image_get_bands(handle)) }
    var hasAlpha: Bool { vips_image_hasalpha(handle) != 0 }
    var hasProfile: Bool { vips_image_get_typeof(handle, "icc-profile-data") != 0 }
    /// The EXIF orientation, from 1 to 8.
    var orientation: Int { Int(vips_image_get_orientation(handle)) }

    var isJPEG: Bool {
        var loader: UnsafePointer<CChar>?
        return vips_image_get_string(handle, "vips-loader", &loader) == 0 && String(cString: loader!).hasPrefix("jpeg")
    }

    /// The image that `operation` makes of this one.
    func then(_ operation: (Handle, UnsafeMutablePointer<Handle?>) -> Int32) throws(PictureFault) -> Vips {
        var output: Handle?
        return try Vips(operation(handle, &output) == 0 ? output : nil, reading: self)
    }

    /// Works the recipe through, so that the result can be read in any order.
    func inMemory() throws(PictureFault) -> Vips { try Vips(vips_image_copy_memory(handle)) }

    /// For an 8-bit image of three or four bands, with any alpha last and already multiplied in.
    func rows() -> Rows {
        let size = size
        // Strip by strip on this thread: libvips would start threads of its own, and fill memory that is read later.
        return Rows(size: size, bands: bands) { [self] y throws(PictureFault) in
            region = region ?? vips_region_new(handle)
            guard let region else { throw Vips.lastFault() }
            if y.isMultiple(of: Rows.strip) {
                let rows = min(Rows.strip, size.height - y)
                var strip = VipsRect(left: 0, top: Int32(y), width: Int32(size.width), height: Int32(rows))
                guard vips_region_prepare(region, &strip) == 0 else { throw Vips.lastFault() }
            }
            return UnsafePointer(region.pointee.data + (y - Int(region.pointee.valid.top)) * Int(region.pointee.bpl))
        }
    }

    /// With `dpi`, the file states that, and that it is sRGB.
    func write(as encoding: Request.Encoding, dpi: Double?, to file: Descriptor) throws(PictureFault) {
        let metadata = dpi == nil ? "strip" : "profile=srgb"
        let format =
            switch encoding {
            case .jpeg: ".jpg[Q=92,\(metadata)]"
            case .webp: ".webp[Q=92,smart_subsample,effort=2,\(metadata)]"
            }
        let image = try then { cards_vips_with_resolution($0, $1, (dpi ?? 72) / 25.4) }
        // Whatever a file has brought along is gone before any encoder could copy it.
        let fields = vips_image_get_fields(image.handle)
        defer { g_strfreev(fields) }
        for field in UnsafeBufferPointer(start: fields, count: Int(g_strv_length(fields))) {
            vips_image_remove(image.handle, field)
        }
        vips_image_set_string(image.handle, "exif-ifd2-ColorSpace", "1")
        var bytes: UnsafeMutableRawPointer?
        var count = 0
        guard cards_vips_save(image.handle, format, &bytes, &count) == 0 else {
            // Pixels in memory cannot be damaged.
            throw input is Mapping ? .crashed : Vips.lastFault()
        }
        defer { g_free(bytes) }
        guard file.append(UnsafeRawBufferPointer(start: bytes, count: count)) else { throw .crashed }
    }

    /// libvips passes on libheif's reasons only as words.
    private static func lastFault() -> PictureFault {
        let says = { (words: String) in strstr(vips_error_buffer(), words) != nil }
        // Before 1.18, libheif does not expect a depth or gain map that belongs to a tone-mapped image.
        if says("auxiliary image references") || says("image referenced") { return .needsNewerLibheif }
        if says("out of memory") { return .crashed }
        return says("Unsupported codec") || says("decoding plugin") ? .lacksHEIFDecoder : .damaged
    }
}
