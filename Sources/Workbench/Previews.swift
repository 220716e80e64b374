import Foundation
import Layout
import Rendering
import Storage

/// Paints small pictures of cards and picture files, and keeps them on disk. Meant for background threads.
package nonisolated enum Previews {
    package static let photos: String = UserFolders.cache + "/photos"
    private static let folder: String = UserFolders.cache + "/thumbnails"
    private static let well: Color = Color(rgb: 0xF2F1EE)
    private static let mostKept: Int = 5000

    /// The front of a card, fitted into `box` pixels.
    package static func card(version: String, in box: Size, radius: Double, read: () throws -> CardFile) -> Bitmap? {
        cached("\(version) \(box)", format: .png, radius: radius, on: .white) {
            let file = try read()
            let size = file.card.size
            let pictures = PictureStore(file.folder)
            var page = file.card.pages[0]
            page.elements = page.elements.mapDeep {
                if !Field.all(in: $0.image?.source ?? "").isEmpty { $0.image?.source = nil }
            }
            return try PageImage.paint(
                page, size: size, scale: size.fitted(in: box).width / size.width, pictures: pictures,
                showsSlots: true)
        }
    }

    /// A square of `side` pixels: a photo cropped to fill it, or a drawing whole.
    /// Unless it `isKept`, nothing of it reaches the disk.
    package static func picture(_ entry: FileEntry, side: Double, radius: Double, isKept: Bool = true) -> Bitmap? {
        let square = { try paint(entry.path, size: Size(square: side), on: well) }
        guard isKept else { return (try? square())?.rounded(radius: radius, on: well) }
        return cached("\(entry.version) \(side)", format: .jpeg, radius: radius, on: well, paint: square)
    }

    /// A sticker or a logo with nothing behind it. Drawings are quick, so it is not kept.
    package static func whole(_ path: String, in box: Size) -> Bitmap? {
        try? paint(path, size: Picture(path: path).size.fitted(in: box), on: Color.white.opacity(0))
    }

    /// Deletes every preview and cached photo, some of which may be of cards that are gone for good.
    package static func forget() {
        for entry in [folder, photos].flatMap(FileEntry.files) { unlink(entry.path) }
    }

    /// Deletes the oldest previews once there are too many.
    package static func prune() {
        for entry in ((try? FileEntry.all(in: folder)) ?? []).dropFirst(mostKept) { unlink(entry.path) }
    }

    private static func paint(_ path: String, size: Size, on paper: Color) throws -> Bitmap {
        let pictures = PictureStore(LooseFiles())
        let fit: ImageContent.Fit = pictures.isCutOut(path) ? .contain : .cover
        let page = Page(
            background: paper,
            elements: [Element(id: "", .image(ImageContent(source: path, fit: fit)), transform: Transform(size: size))])
        let bitmap = try PageImage.paint(page, size: size, scale: 1, pictures: pictures)
        if let failure = pictures.failure(of: path) { throw failure }
        return bitmap
    }

    private static func cached(
        _ key: String, format: ImageFormat, radius: Double, on paper: Color, paint: () throws -> Bitmap
    ) -> Bitmap? {
        let path = folder + "/" + contentHash(of: Data(key.utf8))
        if SafeFile.exists(path), let kept = try? Picture(path: path).decode(shrink: 1) {
            return kept.rounded(radius: radius, on: paper)
        }
        guard let bitmap = try? paint() else { return nil }
        let result = bitmap.rounded(radius: radius, on: paper)
        // A cache is not worth a sync, and a cut-off file is simply painted again.
        try? SafeFile.makeFolder(folder, isPrivate: true)
        try? format.encode(bitmap, dpi: nil).write(to: URL(filePath: path))
        return result
    }
}

nonisolated extension PictureStore {
    /// Whether the picture is see-through at a corner, like a sticker or a logo, and so is best shown whole.
    func isCutOut(_ source: String) -> Bool {
        guard let picture = try? picture(source)?.get(), picture.hasAlpha else { return false }
        readThrough(source)
        return Rect.unit.corners.contains { isClear(source, at: $0) }
    }
}
