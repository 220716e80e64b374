import Foundation
import Layout
import PictureWire
import Synchronization

/// Pictures' pixels at the sizes needed, kept by content within a memory budget. Any thread may ask.
///
/// A photo is decoded at a power-of-two reduction, which is most of the cost, and each size that is drawn is
/// resampled from that. The reduction is kept once a second size shows that it is worth its memory.
/// Which pixels a size gets never depends on what was asked for before.
package final class PixelCache: Sendable {
    private struct PhotoKey: Hashable {
        let content: Fingerprint
        let size: PixelRect
    }

    private struct DrawingKey: Hashable {
        let content: Fingerprint
        let placement: Affine
        let size: Extent
    }

    private struct LookKey: Hashable {
        let original: Bitmap
        let look: ColorMatrix
    }

    private struct State {
        /// The last few, which each band of a page asks for.
        var looks: Cache<LookKey, Bitmap> = Cache(capacity: 4)
        var photos: Cache<PhotoKey, Bitmap>
        var drawings: Cache<DrawingKey, Bitmap> = Cache(capacity: 8 << 20)
        /// The photos that have been asked for at any size.
        var shown: Set<Fingerprint> = []
        /// The reductions that have been decoded, kept or not.
        var decoded: Set<PhotoKey> = []
        /// Small copies to hit-test against.
        var masks: [Fingerprint: Bitmap] = [:]
        /// Each is held while its photo is decoded.
        var turns: [Fingerprint: NSLock] = [:]
        var troubles: [FileStamp: Picture.Trouble] = [:]
    }

    private static let maskSize: PixelRect = PixelRect(width: 96, height: 96)
    /// A reduction of up to this many pixels is kept from the start if its photo is shown much smaller still. There may
    /// be too many of those to decode again for a zoom.
    private static let smallReduction: Int = 300_000
    /// Cairo's longest side.
    private static let longestSide: Double = 32_767

    private let budget: Int
    private let largestBitmap: Int
    let disk: DiskCache?
    private let state: Mutex<State>

    /// `budget` is in bytes. No photo is decoded to more than `largestBitmap` pixels.
    package init(budget: Int = 64 << 20, largestBitmap: Int = 40_000_000, disk: DiskCache? = nil) {
        self.budget = budget
        self.largestBitmap = largestBitmap
        self.disk = disk
        state = Mutex(State(photos: Cache(capacity: budget)))
    }

    /// Gives photos at any size that paper can need.
    package static func forExport() -> PixelCache { PixelCache(budget: 256 << 20, largestBitmap: Limits.imagePixels) }

    /// What went wrong when the picture was last drawn.
    func trouble(with picture: Picture) -> Picture.Trouble? { state.withLock { $0.troubles[picture.stamp] } }

    /// That says nothing about a picture, so it is worth another try.
    func forgetLackOfHelper() { state.withLock { $0.troubles = $0.troubles.filter { $1 != .fault(.noHelper) } } }

    /// A small copy of a drawing, or of a photo with alpha that has been drawn.
    func mask(of picture: Picture) -> Bitmap? { picture.preview ?? state.withLock { $0.masks[picture.content] } }

    /// A photo's pixels for drawing it `wanted` large. A caller who cannot wait may get another size, or nothing.
    package func photo(_ picture: Picture, covering wanted: Size, waiting: Bool) -> (bitmap: Bitmap, isExact: Bool)? {
        let (shrink, size) = plan(picture, wanted: wanted)
        let key = PhotoKey(content: picture.content, size: size)
        if let bitmap = state.withLock({ $0.photos.value(for: key) }) { return (bitmap, true) }
        if let kept = keptOnDisk(picture, as: key) { return (kept, true) }
        guard waiting else { return nearest(to: key).map { ($0, false) } }
        let turn = state.withLock { state in
            state.turns[picture.content] = state.turns[picture.content] ?? NSLock()
            return state.turns[picture.content]
        }
        turn?.lock()
        defer { turn?.unlock() }
        let bitmap = notingTrouble(with: picture) { () throws(Picture.Trouble) in
            try cached(key) { () throws(Picture.Trouble) in
                let isFirst = state.withLock { $0.shown.insert(picture.content).inserted }
                let made = try resample(picture, shrink: shrink, to: size)
                if isFirst, picture.isWorthCaching { disk?.keep(made, of: picture.content) }
                return made
            }
        }
        return bitmap.map { ($0, true) }
    }

    /// The part of a drawing that `placement` puts on pixels of `size`. A caller who cannot wait may get nothing.
    func drawing(_ picture: Picture, at placement: Affine, on size: Extent, waiting: Bool) -> Bitmap? {
        let key = DrawingKey(content: picture.content, placement: placement, size: size)
        if let bitmap = state.withLock({ $0.drawings.value(for: key) }) { return bitmap }
        guard waiting || picture.facts.isQuick else { return nil }
        let bitmap = notingTrouble(with: picture) { () throws(Picture.Trouble) in
            try picture.drawn(at: placement, on: size)
        }
        if let bitmap, bitmap.byteCount < 4 << 20 {
            state.withLock { $0.drawings.insert(bitmap, for: key, cost: bitmap.byteCount) }
        }
        return bitmap
    }

    /// `original` with the filter and adjustments of `image`.
    func pixels(_ original: Bitmap, lookingLike image: ImageContent) -> Bitmap {
        guard let look = ColorMatrix(image) else { return original }
        let key = LookKey(original: original, look: look)
        if let bitmap = state.withLock({ $0.looks.value(for: key) }) { return bitmap }
        let bitmap = look.applied(to: original)
        if bitmap.byteCount <= budget / 8 { state.withLock { $0.looks.insert(bitmap, for: key, cost: 1) } }
        return bitmap
    }

    /// Only the size at which a photo is first shown is kept there. Reading it is quick enough for a frame.
    private func keptOnDisk(_ picture: Picture, as key: PhotoKey) -> Bitmap? {
        guard picture.isWorthCaching, state.withLock({ !$0.shown.contains(key.content) }),
            let bitmap = disk?.bitmap(of: key.content, size: key.size)
        else { return nil }
        state.withLock { state in
            state.shown.insert(key.content)
            state.photos.insert(bitmap, for: key, cost: bitmap.byteCount)
        }
        return bitmap
    }

    /// A file that has failed is not tried again until it changes.
    private func notingTrouble(with picture: Picture, _ make: () throws(Picture.Trouble) -> Bitmap) -> Bitmap? {
        guard trouble(with: picture) == nil else { return nil }
        do {
            return try make()
        } catch {
            state.withLock { $0.troubles[picture.stamp] = error }
            return nil
        }
    }

    /// The reduction to decode at, and the size to resample that to.
    private func plan(_ picture: Picture, wanted: Size) -> (shrink: Int, size: PixelRect) {
        let whole = picture.size
        var scale = wanted.longerSide / whole.longerSide
        // Hundreds of small copies of one photo share a few sizes.
        if wanted.longerSide < 256 {
            scale = exp2((log2(max(wanted.longerSide, 1)) * 4).rounded(.up) / 4) / whole.longerSide
        }
        var shrink = 1
        while scale * Double(shrink * 2) <= 1 && whole.longerSide / Double(shrink * 2) >= 384
            || picture.pixelSize(shrink: shrink).area > largestBitmap
            || whole.longerSide / Double(shrink) > PixelCache.longestSide
        {
            shrink *= 2
        }
        let exact = PixelRect(nearest: Rect(size: whole * scale)).union(PixelRect(width: 1, height: 1))
        return (shrink, exact.intersection(picture.pixelSize(shrink: shrink)))
    }

    private func resample(_ picture: Picture, shrink: Int, to size: PixelRect) throws(Picture.Trouble) -> Bitmap {
        let key = PhotoKey(content: picture.content, size: picture.pixelSize(shrink: shrink))
        let isRepeat = state.withLock { !$0.decoded.insert(key).inserted }
        let isOneOfMany = key.size.area <= PixelCache.smallReduction && size.area * 3 <= key.size.area
        let isWorthKeeping = isOneOfMany || isRepeat && key.size.area * 4 <= budget / 2
        guard isWorthKeeping || picture.hasAlpha else { return try picture.decode(shrink: shrink, resizedTo: size) }
        let reduction = try cached(key) { () throws(Picture.Trouble) in try picture.decode(shrink: shrink) }
        if picture.hasAlpha, mask(of: picture) == nil {
            let mask = reduction.resized(to: PixelCache.maskSize)
            state.withLock { $0.masks[picture.content] = mask }
        }
        return reduction.resized(to: size)
    }

    private func cached(_ key: PhotoKey, orMake make: () throws(Picture.Trouble) -> Bitmap) throws(Picture.Trouble)
        -> Bitmap
    {
        if let bitmap = state.withLock({ $0.photos.value(for: key) }) { return bitmap }
        let bitmap = try make()
        state.withLock { $0.photos.insert(bitmap, for: key, cost: bitmap.byteCount) }
        return bitmap
    }

    private func nearest(to key: PhotoKey) -> Bitmap? {
        let misfit = { (other: PhotoKey) in abs(log(Double(other.size.width) / Double(key.size.width))) }
        return state.withLock { state in
            let best = state.photos.keys.filter { $0.content == key.content }.min { misfit($0) < misfit($1) }
            return best.flatMap { state.photos.value(for: $0) }
        }
    }
}
