import CImaging

/// `bytes` as a zlib stream, at a level from 1 to 12.
package func deflated(_ bytes: UnsafeRawBufferPointer, level: Int32) -> [UInt8] {
    let compressor = libdeflate_alloc_compressor(level)
    defer { libdeflate_free_compressor(compressor) }
    return [UInt8](unsafeUninitializedCapacity: libdeflate_zlib_compress_bound(compressor, bytes.count)) {
        buffer, written in
        written = libdeflate_zlib_compress(compressor, bytes.baseAddress, bytes.count, buffer.baseAddress, buffer.count)
    }
}
