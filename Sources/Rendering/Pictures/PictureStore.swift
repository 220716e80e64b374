import Foundation
import Layout
import Synchronization

/// A card's pictures, decoded at the size needed and kept within a memory budget. Any thread may ask.
///
/// A photo is decoded at a power-of-two reduction, which is most of the cost, and each size that is drawn is
/// resampled from that. The reduction is kept once a second size shows that it is worth its memory.
/// Which pixels a size gets never depends on what was asked for before.
package final class PictureStore: PictureProbe {
    /// An SVG file's text, compared by identity so that looking it up is cheap.
    final class VectorKey: Hashable, Sendable {
        let data: Data

        init(data: Data) {
            self.data = data
        }

        static func == (a: VectorKey, b: VectorKey) -> Bool { a === b }
        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }

    private struct Key: Hashable {
        let path: String
        let size: PixelRect
    }

    /// What is known of files by their paths, which the stores of several folders can have in common.
    private final class Shared: Sendable {
        let state: Mutex<State>

        init(budget: Int) { state = Mutex(State(bitmaps: Cache(capacity: budget))) }
    }

    private struct State {
        var bitmaps: Cache<Key, Bitmap>
        /// The paths that have been asked for at any size.
        var shown: Set<String> = []
        /// The reductions that have been decoded, kept or not.
        var decoded: Set<Key> = []
        /// By path: a small copy to hit-test against, why decoding failed, and a lock held while decoding.
        var masks: [String: Bitmap] = [:]
        var failures: [String: Failure] = [:]
        var turns: [String: NSLock] = [:]
    }

    private static let maskSide: Int = 96
    /// A reduction of up to this many pixels is kept from the start.
    private static let smallReduction: Int = 300_000
    /// Cairo's longest side.
    private static let longestSide: Double = 32_767

    private let media: any Media
    private let budget: Int
    private let shelf: Shelf?
    private let largestBitmap: Int
    private let shared: Shared
    private let pictures: Mutex<[String: Result<Picture, Failure>]> = Mutex([:])

    /// `budget` is in bytes. No photo is decoded to more than `largestBitmap` pixels.
    package init(_ media: any Media, budget: Int = 64 << 20, largestBitmap: Int = 40_000_000, shelf: Shelf? = nil) {
        self.shelf = shelf
        self.media = media
        self.budget = budget
        self.largestBitmap = largestBitmap
        shared = Shared(budget: budget)
    }

    /// A store for another folder, within the same budget as `other`.
    package init(_ media: any Media, sharingWith other: PictureStore) {
        (self.media, budget, shelf, largestBitmap, shared) = (
            media, other.budget, other.shelf, other.largestBitmap, other.shared
        )
    }

    /// A store that gives photos at any size that paper can need.
    package static func forExport(_ media: any Media) -> PictureStore {
        PictureStore(media, budget: 256 << 20, largestBitmap: Limits.imagePixels)
    }

    /// Starts the imaging library, which takes a moment, so that the first photo need not wait for it.
    /// Call it before there are other threads.
    package static func warmUp() {
        // Sent to look where there are none, libvips does not load its plug-ins for PDF, microscopy and more.
        setenv("VIPSHOME", "/dev/null", 1)
        DispatchQueue.global().async { _ = Vips.isReady }
    }

    /// The picture at `source`, or why there is none; nil if that is not known yet and the caller cannot wait.
    package func picture(_ source: String, waiting: Bool = true) -> Result<Picture, Failure>? {
        if let known = pictures.withLock({ $0[source] }) { return known }
        guard waiting else { return nil }
        let result = Result { () throws(Failure) -> Picture in
            let path = try media.path(of: source)
            do throws(Failure) { return try Picture(path: path) } catch { throw error.about("\"\(source)\"") }
        }
        if case .success(let picture) = result, let svg = picture.svg {
            let mask = try? VectorPicture(svg.data).bitmap(width: PictureStore.maskSide, height: PictureStore.maskSide)
            shared.state.withLock { $0.masks[picture.path] = mask }
        }
        return pictures.withLock { known in
            if known[source] == nil { known[source] = result }
            return known[source]
        }
    }

    /// Why `source` cannot be drawn, as far as reading its header and any decoding so far have shown.
    package func failure(of source: String) -> Failure? {
        switch picture(source) {
        case .failure(let failure): failure
        case .success(let picture): shared.state.withLock { $0.failures[picture.path] }?.about("\"\(source)\"")
        case nil: nil
        }
    }

    /// A photo's pixels for drawing it `wanted` large. A caller who cannot wait may get another size, or nothing.
    package func pixels(of picture: Picture, covering wanted: Size, waiting: Bool) -> (bitmap: Bitmap, isExact: Bool)? {
        let (shrink, size) = plan(picture, wanted: wanted)
        let key = Key(path: picture.path, size: size)
        if let bitmap = shared.state.withLock({ $0.bitmaps.value(for: key) }) { return (bitmap, true) }
        guard waiting else { return nearest(to: key).map { ($0, false) } }
        let turn = shared.state.withLock { state in
            state.turns[picture.path] = state.turns[picture.path] ?? NSLock()
            return state.turns[picture.path]
        }
        turn?.lock()
        defer { turn?.unlock() }
        guard shared.state.withLock({ $0.failures[picture.path] == nil }) else { return nil }
        do {
            let bitmap = try cached(key) { () throws(Failure) in
                let isFirst = shared.state.withLock { $0.shown.insert(picture.path).inserted }
                let shelf = isFirst && !picture.hasAlpha ? shelf : nil
                if let kept = shelf?.bitmap(of: picture, size: size) { return kept }
                let made = try resample(picture, shrink: shrink, to: size)
                shelf?.keep(made, of: picture)
                return made
            }
            return (bitmap, true)
        } catch {
            shared.state.withLock { $0.failures[picture.path] = error }
            return nil
        }
    }

    package func size(of source: String) -> Size? { try? picture(source)?.get().size }

    package func isClear(_ source: String, at fraction: Point) -> Bool {
        guard let picture = try? picture(source, waiting: false)?.get(),
            let mask = shared.state.withLock({ $0.masks[picture.path] })
        else { return false }
        let spot = mask.bounds.rect.point(at: fraction)
        let (x, y) = (
            Int(clamped: spot.x).clamped(to: 0...mask.width - 1), Int(clamped: spot.y).clamped(to: 0...mask.height - 1)
        )
        return mask[x, y] >> 24 < 24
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
            || whole.longerSide / Double(shrink) > PictureStore.longestSide
        {
            shrink *= 2
        }
        let exact = PixelRect(nearest: Rect(size: whole * scale)).union(PixelRect(width: 1, height: 1))
        return (shrink, exact.intersection(picture.pixelSize(shrink: shrink)))
    }

    private func resample(_ picture: Picture, shrink: Int, to size: PixelRect) throws(Failure) -> Bitmap {
        let key = Key(path: picture.path, size: picture.pixelSize(shrink: shrink))
        let isRepeat = shared.state.withLock { !$0.decoded.insert(key).inserted }
        let isWorthKeeping = key.size.area <= PictureStore.smallReduction || isRepeat && key.size.area * 4 <= budget / 2
        guard isWorthKeeping || picture.hasAlpha else { return try picture.decode(shrink: shrink, resizedTo: size) }
        let reduction = try cached(key) { () throws(Failure) in try decode(picture, shrink: shrink) }
        return reduction.resized(to: size)
    }

    private func decode(_ picture: Picture, shrink: Int) throws(Failure) -> Bitmap {
        let bitmap = try picture.decode(shrink: shrink)
        if picture.hasAlpha, shared.state.withLock({ $0.masks[picture.path] == nil }) {
            let mask = bitmap.resized(to: PixelRect(width: PictureStore.maskSide, height: PictureStore.maskSide))
            shared.state.withLock { $0.masks[picture.path] = mask }
        }
        return bitmap
    }

    private func cached(_ key: Key, orMake make: () throws(Failure) -> Bitmap) throws(Failure) -> Bitmap {
        if let bitmap = shared.state.withLock({ $0.bitmaps.value(for: key) }) { return bitmap }
        let bitmap = try make()
        shared.state.withLock { $0.bitmaps.insert(bitmap, for: key, cost: bitmap.byteCount) }
        return bitmap
    }

    private func nearest(to key: Key) -> Bitmap? {
        let misfit = { (other: Key) in abs(log(Double(other.size.width) / Double(key.size.width))) }
        return shared.state.withLock { state in
            let best = state.bitmaps.keys.filter { $0.path == key.path }.min { misfit($0) < misfit($1) }
            return best.flatMap { state.bitmaps.value(for: $0) }
        }
    }
}
