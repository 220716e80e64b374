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

/// `bytes` as a zlib stream that is a little larger, and made three to ten times as quickly.
func quicklyDeflated(_ bytes: UnsafeMutableRawBufferPointer) -> [UInt8] {
    let stream = UnsafeMutablePointer<isal_zstream>.allocate(capacity: 1)
    let workspace = UnsafeMutablePointer<UInt8>.allocate(capacity: Int(CARDS_DEFLATE_WORKSPACE))
    defer {
        stream.deallocate()
        workspace.deallocate()
    }
    isal_deflate_init(stream)
    stream.pointee.level = 2
    stream.pointee.level_buf = workspace
    stream.pointee.level_buf_size = UInt32(CARDS_DEFLATE_WORKSPACE)
    stream.pointee.gzip_flag = UInt16(IGZIP_ZLIB)
    stream.pointee.next_in = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
    // What does not shrink is stored, at five bytes a block.
    return [UInt8](unsafeUninitializedCapacity: bytes.count + bytes.count / 1000 + 1000) { buffer, written in
        stream.pointee.next_out = buffer.baseAddress
        stream.pointee.avail_out = UInt32(buffer.count)
        // ISA-L's fast loop hashes the stream's own address if it is given the very first bytes, and one run in a few
        // hundred then makes another file of the same pixels.
        stream.pointee.avail_in = UInt32(min(bytes.count, 16))
        stream.pointee.flush = UInt16(SYNC_FLUSH)
        isal_deflate(stream)
        stream.pointee.avail_in = UInt32(bytes.count) - stream.pointee.total_in
        stream.pointee.end_of_stream = 1
        isal_deflate(stream)
        precondition(stream.pointee.internal_state.state == ZSTATE_END)
        written = Int(stream.pointee.total_out)
    }
}
