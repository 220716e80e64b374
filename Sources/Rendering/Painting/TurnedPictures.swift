import Layout

/// Cairo samples a turned picture one pixel at a time, so those are sampled here and handed to it upright.
extension Pen {
    /// Rows that are sampled at a time, so that they stay in the processor's cache.
    private static let stripHeight: Int = 32

    /// Whether a picture laid over `rect` is turned, and not so shrunk that it needs a wider filter.
    func isWorthSampling(_ bitmap: Bitmap, in rect: Rect) -> Bool {
        guard !keepsVectors, min(bitmap.width, bitmap.height) >= 16 else { return false }
        let isTurned = abs(devicePlacement(of: rect, mirrored: false, from: .zero).across.y) > 0.01
        return isTurned && min(rect.width / bitmap.size.width, rect.height / bitmap.size.height) * scale >= 0.5
    }

    func fill(_ path: Path, sampling bitmap: Bitmap, in rect: Rect, mirrored: Bool) {
        let area = clippedPixels(under: path.hull)
        guard !area.isEmpty else { return }
        let sampler = Sampler(bitmap, at: devicePlacement(of: rect, mirrored: mirrored, from: .zero))
        let reach = Quad(devicePlacement(of: path.hull, mirrored: false, from: .zero), margin: 1)
        let strip = Bitmap(width: area.width, height: Pen.stripHeight)
        for top in stride(from: area.minY, to: area.maxY, by: Pen.stripHeight) {
            let frame = strip.bounds.moved(x: area.minX, y: top)
            let part = reach.part(in: frame.intersection(area))
            guard !part.isEmpty else { continue }
            let surface = Surface(strip, at: frame)
            surface.fill(part, with: 0)
            sampler.drawPadded(on: surface, in: part, within: reach)
            scoped {
                inDeviceSpace { clip(to: [part.rect]) }
                fill(path, withDevicePixels: strip, at: frame)
            }
        }
        withExtendedLifetime(bitmap) {}
    }
}
