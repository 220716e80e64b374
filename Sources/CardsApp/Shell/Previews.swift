import Foundation
import Layout
import Rendering
import Storage

/// Paints small pictures of cards and picture files, and keeps them on disk. Meant for background threads.
nonisolated enum Previews {
    /// Picture files named by their own paths.
    private struct LooseFiles: Media {
        func path(of source: String) throws(Failure) -> String { source }
    }

    private static let folder: String = UserFolders.cache + "/thumbnails"
    private static let mostKept: Int = 5000

    /// The front of a card, fitted into `box` pixels.
    static func card(version: String, in box: Size, radius: Double, read: () throws -> CardFile) -> Bitmap? {
        cached("\(version) \(box)", format: .png, radius: radius, on: .white) {
            let file = try read()
            let (size, pictures) = (file.card.size, PictureStore(file.folder))
            return try PageImage.paint(
                file.card.pages[0], size: size, scale: size.fitted(in: box).width / size.width, pictures: pictures,
                showsSlots: true)
        }
    }

    /// A square of `side` pixels: a photo cropped to fill it, or a drawing whole.
    static func picture(_ entry: FileEntry, side: Double, radius: Double) -> Bitmap? {
        cached("\(entry.version) \(side)", format: .jpeg, radius: radius, on: Theme.well) {
            try paint(entry.path, side: side, on: Theme.well)
        }
    }

    /// The same with nothing behind it. Drawings are quick, so it is not kept.
    static func sticker(_ path: String, side: Double) -> Bitmap? {
        try? paint(path, side: side, on: Color.white.opacity(0))
    }

    /// Deletes the oldest previews once there are too many.
    static func prune() {
        for entry in ((try? FileEntry.all(in: folder)) ?? []).dropFirst(mostKept) { unlink(entry.path) }
    }

    private static func paint(_ path: String, side: Double, on paper: Color) throws -> Bitmap {
        let (pictures, size) = (PictureStore(LooseFiles()), Size(square: side))
        let fit: ImageContent.Fit = try pictures.picture(path)?.get().hasAlpha == true ? .contain : .cover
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
        try? format.encode(bitmap, dpi: 72).write(to: URL(filePath: path))
        return result
    }
}
