import CImaging
import Foundation
import Layout

/// A libvips image: a recipe that is only worked through when its pixels are asked for.
final class Vips {
    typealias Handle = UnsafeMutablePointer<VipsImage>

    /// Starts libvips the first time it is read.
    static let isReady: Bool = {
        // Its warnings are about odd metadata that users can do nothing about.
        setenv("VIPS_WARNING", "0", 0)
        guard vips_init("cards") == 0 else { return false }
        vips_block_untrusted_set(1)
        // Its cache goes by file name, and callers already spread their work over the cores.
        vips_cache_set_max(0)
        vips_concurrency_set(1)
        return true
    }()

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
        let loader = vips_foreign_find_load_source(source).map { String(cString: $0) }
        guard let loader, ["Jpeg", "Png", "Heif", "Webp", "gif", "Tiff"].contains(where: loader.contains) else {
            vips_error_clear()
            return nil
        }
        return try Vips(cards_vips_load(source, "access=sequential,fail_on=truncated" + options))
    }

    /// A view of `bitmap`'s memory as `bands` bytes a pixel, packed from its start.
    convenience init(_ bitmap: Bitmap, bands: Int = 4) throws(Failure) {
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

    func resized(width: Int, height: Int) throws(Failure) -> Vips {
        guard (width, height) != (self.width, self.height) else { return self }
        return try then {
            cards_vips_resize($0, $1, Double(width) / Double(self.width), Double(height) / Double(self.height))
        }
    }

    /// Works the recipe through, so that the result can be read in any order.
    func inMemory() throws(Failure) -> Vips { try Vips(vips_image_copy_memory(handle)) }

    /// The pixels of an 8-bit image of three or four bands, with any alpha last and already multiplied in.
    func bitmap(isRedFirst: Bool) throws(Failure) -> Bitmap {
        let bitmap = Bitmap(width: width, height: height)
        let (bands, count) = (bands, width * height)
        let output = try Vips(bitmap, bands: bands)
        guard vips_image_write(handle, output.handle) == 0 else { throw Vips.failure() }
        let bytes = UnsafeRawPointer(bitmap.pixels).assumingMemoryBound(to: UInt8.self)
        let (red, blue) = isRedFirst ? (0, 2) : (2, 0)
        // Backwards, so that three bytes can be widened to four in place. Resizing can overshoot, and a channel
        // above its alpha would overflow when blended.
        for position in (0..<count).reversed() {
            let pixel = bytes + position &* bands
            let alpha = bands == 4 ? pixel[3] : 255
            bitmap.pixels[position] =
                UInt32(alpha) << 24 | UInt32(min(pixel[red], alpha)) << 16 | UInt32(min(pixel[1], alpha)) << 8
                | UInt32(min(pixel[blue], alpha))
        }
        return bitmap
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
