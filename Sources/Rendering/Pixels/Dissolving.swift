import Layout

/// Going from one opaque picture of the window to another. All the bitmaps have one size.
extension Bitmap {
    package func take(_ rect: PixelRect, from source: Bitmap) {
        let copy = { @Sendable (rows: Range<Int>) in
            let part = rect.intersection(PixelRect(y: rows.lowerBound, width: self.width, height: rows.count))
            Surface(self, at: self.bounds).draw(Surface(source, at: self.bounds), in: part, replacing: true)
        }
        if rect.area < 100_000 { copy(0..<height) } else { forEachStrip(copy) }
    }

    /// Fills `rect` with what is `share` of the way from `first` to `second`, the latter moved by `shift`.
    package func mix(_ first: Bitmap, _ second: Bitmap, shift: Point = .zero, share: Double, in rect: PixelRect) {
        let target = Surface(self, at: bounds)
        let from = Surface(first, at: bounds)
        let to = Surface(second, at: bounds.moved(x: Int(shift.x), y: Int(shift.y)))
        let rect = rect.intersection(bounds).intersection(to.frame)
        guard !rect.isEmpty else { return }
        let weight = UInt16(share.clamped(to: 0...1) * 256)
        forEachStrip { rows in
            for y in rows.clamped(to: rect.minY..<rect.maxY) {
                Blending.mix(
                    from.address(rect.minX, y), to.address(rect.minX, y), weight: weight,
                    into: target.address(rect.minX, y), count: rect.width)
            }
        }
    }

    /// Draws `part` of `source` over all of `place`, by the nearest pixels, which is good enough while it moves.
    package func stretch(_ part: PixelRect, of source: Bitmap, over place: PixelRect) {
        let rect = place.intersection(bounds)
        guard !rect.isEmpty, !part.isEmpty, bounds.contains(part) else { return }
        let step = (part.width << 16) / place.width
        for y in rect.minY..<rect.maxY {
            let row =
                source.pixels + (part.minY + (y - place.minY) * part.height / place.height) * source.stride + part.minX
            let target = pixels + y * stride
            for x in rect.minX..<rect.maxX { target[x] = row[((x &- place.minX) &* step) &>> 16] }
        }
    }
}
