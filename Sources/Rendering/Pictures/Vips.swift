import CImaging
import Foundation
import Layout

/// A libvips image: a recipe that is only worked through when its pixels are asked for.
final class Vips {
    typealias Handle = UnsafeMutablePointer<VipsImage>

    /// Starts libvips the first time it is read.
    static let isReady: Bool = {
        // Its warnings are about odd metadata that users can do nothing about.
        g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, { _, _, _, _ in }, nil)
        guard vips_init("cards") == 0 else { return false }
        vips_block_untrusted_set(1)
        // Its cache goes by file name, and callers already spread their work over the cores.
        vips_cache_set_max(0)
        vips_concurrency_set(1)
        return true
    }()

    /// The one plug-in that is wanted, for HEIC and AVIF. It lies beside the library, unless it is built in.
    private static let loadsHEIF: Bool = {
        let folder = URL(filePath: String(cString: cards_vips_library_path())).deletingLastPathComponent().path
        return g_module_open(
            "\(folder)/vips-modules-\(vips_version(0)).\(vips_version(1))/vips-heif.so", G_MODULE_BIND_LAZY) != nil
    }()

    private static let stripHeight: Int = 16

    let handle: Handle
    /// What must live as long as the recipe reads from it.
    private let input: AnyObject?

    private init(_ handle: Handle?, reading input: AnyObject? = nil) throws(Failure) {
        guard let handle else { throw Vips.failure() }
        self.handle = handle
        self.input = input
    }

    /// Opens a file by its content, never its name. Nil if it is in no format that libvips reads safely.
    static func open(_ path: String, options: String = "") throws(Failure) -> Vips? {
        guard isReady, let source = vips_source_new_from_file(path) else { throw failure() }
        defer { g_object_unref(source) }
        if vips_source_sniff(source, 8).map({ memcmp($0 + 4, "ftyp", 4) == 0 }) == true { _ = loadsHEIF }
        let loader = vips_foreign_find_load_source(source).map { String(cString: $0) }
        guard let loader, ["Jpeg", "Png", "Heif", "Webp", "gif", "Tiff"].contains(where: loader.contains) else {
            vips_error_clear()
            // A TIFF is recognised by its directory, which is the first thing lost when its end is cut off.
            let start = vips_source_sniff(source, 4).map { Array(UnsafeBufferPointer(start: $0, count: 4)) }
            if start == [73, 73, 42, 0] || start == [77, 77, 0, 42] { throw Failure("the TIFF has no directory") }
            return nil
        }
        return try Vips(cards_vips_load(source, "access=sequential,fail_on=truncated" + options))
    }

    /// A view of `bitmap`'s memory as `bands` bytes a pixel, packed from its start.
    convenience init(_ bitmap: Bitmap, bands: Int) throws(Failure) {
        guard Vips.isReady else { throw Vips.failure() }
        let handle = vips_image_new_from_memory(
            bitmap.pixels, bitmap.byteCount, Int32(bitmap.width), Int32(bitmap.height), Int32(bands), VIPS_FORMAT_UCHAR)
        try self.init(handle, reading: bitmap)
    }

    deinit {
        g_object_unref(handle)
    }

    var width: Int { Int(vips_image_get_width(handle)) }
    var height: Int { Int(vips_image_get_height(handle)) }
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
    func then(_ operation: (Handle, UnsafeMutablePointer<Handle?>) -> Int32) throws(Failure) -> Vips {
        var output: Handle?
        return try Vips(operation(handle, &output) == 0 ? output : nil, reading: self)
    }

    /// Works the recipe through, so that the result can be read in any order.
    func inMemory() throws(Failure) -> Vips { try Vips(vips_image_copy_memory(handle)) }

    /// The pixels of an 8-bit image of three or four bands, with any alpha last and already multiplied in.
    func bitmap(resizedTo size: PixelRect) throws(Failure) -> Bitmap {
        guard let region = vips_region_new(handle) else { throw Vips.failure() }
        defer { g_object_unref(region) }
        let resampler = Resampler(width: width, height: height, bands: bands, isRedFirst: true)
        // Strip by strip on this thread: libvips would start threads of its own, and fill memory that is read later.
        return try resampler.bitmap(size) { y throws(Failure) in
            if y.isMultiple(of: Vips.stripHeight) {
                var strip = VipsRect(
                    left: 0, top: Int32(y), width: Int32(width), height: Int32(min(Vips.stripHeight, height - y)))
                guard vips_region_prepare(region, &strip) == 0 else { throw Vips.failure() }
            }
            return UnsafePointer(region.pointee.data + (y - Int(region.pointee.valid.top)) * Int(region.pointee.bpl))
        }
    }

    /// The image as a file; `format` is an ending with options, such as `.png[compression=1]`.
    func encoded(as format: String) throws(Failure) -> Data {
        var (bytes, count): (UnsafeMutableRawPointer?, Int) = (nil, 0)
        guard cards_vips_save(handle, format, &bytes, &count) == 0, let bytes else { throw Vips.failure() }
        return Data(bytesNoCopy: bytes, count: count, deallocator: .custom { bytes, _ in g_free(bytes) })
    }

    private static func failure() -> Failure {
        let text = vips_error_buffer_copy()
        defer { g_free(text) }
        let line = String(cString: text!).split(separator: "\n").first ?? "the picture is damaged"
        return Failure(String(line.split(separator: ": ", maxSplits: 1).last ?? line))
    }
}
