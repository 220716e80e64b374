import Foundation
import Layout
import PictureWire
import Synchronization

/// A card's pictures by their sources: which file each is, and why it cannot be drawn if it cannot.
/// Any thread may ask.
package final class PictureStore: PictureProbe {
    /// A source as it was last looked up.
    private struct Entry {
        /// Both are nil if there was no such file.
        let path: String?
        let stamp: FileStamp?
        let picture: Result<Picture, Failure>
    }

    /// Answers only from what is known already, for a thread that must not wait for the helper.
    private struct Known: PictureProbe {
        let store: PictureStore

        func size(of source: String) -> Size? { try? store.picture(source, waiting: false)?.get().size }
        func isClear(_ source: String, at fraction: Point) -> Bool { store.isClear(source, at: fraction) }
        func subject(of source: String) -> Point? { store.subjects.withLock { $0[source] } }
    }

    let pixels: PixelCache
    private let media: any Media
    private let helper: PictureHelper
    private let entries: Mutex<[String: Entry]> = Mutex([:])
    private let subjects: Mutex<[String: Point]> = Mutex([:])
    private let refreshes: Atomic<Int> = Atomic(0)

    package init(_ media: any Media, pixels: PixelCache = PixelCache(), helper: PictureHelper = .shared) {
        self.media = media
        self.pixels = pixels
        self.helper = helper
    }

    /// A store that gives photos at any size that paper can need.
    package static func forExport(_ media: any Media) -> PictureStore { PictureStore(media, pixels: .forExport()) }

    /// The file that `source` names.
    package func path(of source: String) throws(Failure) -> String { try media.path(of: source) }

    package var known: any PictureProbe { Known(store: self) }

    /// The picture at `source`, or why there is none; nil if that is not known yet and the caller cannot wait.
    package func picture(_ source: String, waiting: Bool = true) -> Result<Picture, Failure>? {
        if let known = entries.withLock({ $0[source] }) { return known.picture }
        guard waiting else { return nil }
        let found = lookUp(source)
        return entries.withLock { entries in
            if entries[source] == nil { entries[source] = found }
            return entries[source]?.picture
        }
    }

    /// Goes up whenever a picture turns out to have changed, which outdates whatever was painted before.
    package var edition: Int { refreshes.load(ordering: .acquiring) }

    /// Reads again the files that have come, gone or changed, and returns whether there were any.
    package func refresh() -> Bool {
        let changed = entries.withLock { $0 }.filter { source, entry in
            let path = try? media.path(of: source)
            return path.flatMap(FileStamp.init) != entry.stamp || path != entry.path || lackedHelper(source)
        }
        pixels.forgetLackOfHelper()
        for source in changed.keys {
            let found = lookUp(source)
            entries.withLock { $0[source] = found }
            subjects.withLock { $0[source] = nil }
        }
        if !changed.isEmpty { refreshes.add(1, ordering: .releasing) }
        return !changed.isEmpty
    }

    /// Why `source` cannot be drawn, as far as reading its header and any drawing so far have shown.
    package func failure(of source: String, waiting: Bool = true) -> Failure? {
        switch picture(source, waiting: waiting) {
        case .failure(let failure): failure
        case .success(let picture): pixels.trouble(with: picture)?.failure.about("\"\(source)\"")
        case nil: nil
        }
    }

    /// Reads a picture to its end, so that `failure` knows of a photo that is cut off and `isClear` of its holes.
    package func readThrough(_ source: String) {
        guard let picture = try? picture(source)?.get(), !picture.isVector else { return }
        _ = pixels.photo(picture, covering: Size(square: 64), waiting: true)
    }

    package func size(of source: String) -> Size? { try? picture(source)?.get().size }

    package func subject(of source: String) -> Point? {
        let subject = known.subject(of: source) ?? (try? picture(source)?.get())?.subject()
        subjects.withLock { $0[source] = subject }
        return subject
    }

    package func isClear(_ source: String, at fraction: Point) -> Bool {
        guard let mask = (try? picture(source, waiting: false)?.get()).flatMap(pixels.mask) else { return false }
        let spot = mask.bounds.rect.point(at: fraction)
        let x = Int(clamped: spot.x).clamped(to: 0...mask.width - 1)
        let y = Int(clamped: spot.y).clamped(to: 0...mask.height - 1)
        return mask[x, y] >> 24 < Settings.clearAlpha
    }

    /// Whether nothing shows through the picture. Many have an alpha channel that they do not use.
    func isOpaque(_ source: String) -> Bool {
        guard let picture = try? picture(source)?.get() else { return false }
        guard picture.hasAlpha else { return true }
        if pixels.mask(of: picture) == nil { readThrough(source) }
        return pixels.mask(of: picture)?.isOpaque ?? false
    }

    private func lackedHelper(_ source: String) -> Bool {
        failure(of: source, waiting: false)?.findings.first?.cause as? Picture.Trouble == .fault(.noHelper)
    }

    private func lookUp(_ source: String) -> Entry {
        do {
            let path = try media.path(of: source)
            let stamp = FileStamp(path: path)
            let picture = Result { () throws(Picture.Trouble) in
                try Picture(path: path, helper: helper, disk: pixels.disk)
            }
            return Entry(path: path, stamp: stamp, picture: picture.mapError { $0.failure.about("\"\(source)\"") })
        } catch {
            return Entry(path: nil, stamp: nil, picture: .failure(error))
        }
    }
}
