import PictureWire

/// A file of pixels whose header has been read.
protocol Photo {
    /// Upright.
    var size: Extent { get }
    var hasAlpha: Bool { get }
    /// Upright and in sRGB. Each side is divided by as much of `shrink` as the format makes cheap.
    func rows(shrink: Int) throws(PictureFault) -> Rows
}

/// Nil if the file is no photo.
func openPhoto(_ file: Descriptor) throws(PictureFault) -> (any Photo)? {
    var start: [UInt8] = [0, 0]
    _ = start.withUnsafeMutableBytes { file.read(into: $0) }
    if start[0] == UInt8(ascii: "<") { return nil }
    if start == [0xFF, 0xD8], let jpeg = JPEGPhoto(file) { return jpeg }
    return try VipsPhoto(file)
}

extension Photo {
    var facts: PictureFacts {
        PictureFacts(.photo, width: Double(size.width), height: Double(size.height), hasAlpha: hasAlpha)
    }

    /// Divides each side by `shrink`, a power of two, and resamples that to fill `target` as the rows come.
    func decode(shrink: Int, into target: Mapping) throws(PictureFault) {
        let rows = try rows(shrink: shrink)
        let reduced = size.reduced(by: shrink)
        let isDirect =
            reduced == rows.size || reduced == Extent(width: target.buffer.width, height: target.buffer.height)
        guard !isDirect else { return try rows.resample(into: target.buffer) }
        // By way of the reduction, so that a size has the same pixels whether or not Cards has kept that.
        let memory = UnsafeMutablePointer<UInt32>.allocate(capacity: reduced.width * reduced.height)
        defer { memory.deallocate() }
        let reduction = PixelBuffer(memory, width: reduced.width, height: reduced.height)
        try rows.resample(into: reduction)
        reduction.resample(into: target.buffer)
    }
}
