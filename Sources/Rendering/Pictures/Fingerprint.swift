import CImaging
import Foundation
import PictureWire

/// Stands for some bytes. It is XXH3, which keeps up with reading a photo; SHA-256 takes as long as decoding it.
struct Fingerprint: Hashable, Sendable, BitwiseCopyable {
    private let high: UInt64
    private let low: UInt64

    init(of bytes: UnsafeRawBufferPointer) {
        self.init(XXH3_128bits(bytes.baseAddress, bytes.count))
    }

    init(of file: Descriptor) {
        let state = XXH3_createState()
        let piece = UnsafeMutableRawBufferPointer.allocate(byteCount: 1 << 16, alignment: 64)
        defer {
            XXH3_freeState(state)
            piece.deallocate()
        }
        XXH3_128bits_reset(state)
        var offset = 0
        while case let count = pread(file.number, piece.baseAddress, piece.count, offset), count > 0 {
            XXH3_128bits_update(state, piece.baseAddress, count)
            offset += count
        }
        self.init(XXH3_128bits_digest(state))
    }

    private init(_ hash: XXH128_hash_t) {
        high = hash.high64
        low = hash.low64
    }

    /// Fit to be a file's name.
    var text: String { String(high, radix: 16) + "-" + String(low, radix: 16) }
}

/// Differs for another file, and for the same one once it has been written.
struct FileStamp: Hashable, Sendable {
    private let numbers: [Int]

    var fingerprint: Fingerprint { numbers.withUnsafeBytes(Fingerprint.init) }

    init(_ status: stat) {
        numbers = [
            Int(truncatingIfNeeded: status.st_dev), Int(truncatingIfNeeded: status.st_ino), status.st_size,
            status.st_ctim.tv_sec, status.st_ctim.tv_nsec, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
        ]
    }

    init?(path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        self.init(status)
    }
}
