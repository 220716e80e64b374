import Foundation
import Layout

/// Large photos as they were first shown, kept on disk as bare pixels so that a card opens quickly the next time.
package struct DiskCache: Sendable {
    /// In bytes.
    private static let capacity: Int = 256 << 20
    private static let queue: DispatchQueue = DispatchQueue(label: "photo cache", qos: .utility)

    private let folder: URL

    package init(folder: String) { self.folder = URL(filePath: folder) }

    func bitmap(of picture: Picture, size: PixelRect) -> Bitmap? {
        guard let path = file(for: picture, size: size)?.path, let file = fopen(path, "rbe") else { return nil }
        defer { fclose(file) }
        let bitmap = Bitmap(width: size.width, height: size.height)
        utimes(path, nil)
        return fread(bitmap.pixels, bitmap.byteCount, 1, file) == 1 ? bitmap : nil
    }

    /// Writes it a little later, when the card is on the screen, and makes room by dropping what is longest unused.
    func keep(_ bitmap: Bitmap, of picture: Picture) {
        guard let file = file(for: picture, size: bitmap.bounds) else { return }
        DiskCache.queue.asyncAfter(deadline: .now() + 0.5) {
            try? FileManager.default.createDirectory(
                at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
            try? Data(bytesNoCopy: bitmap.pixels, count: bitmap.byteCount, deallocator: .none).write(
                to: file, options: .atomic)
            let paths = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).map {
                "\(folder.path)/\($0)"
            }
            var total = 0
            for (path, status) in paths.map({ ($0, DiskCache.status(of: $0)) }).sorted(by: {
                $0.1.st_mtim.tv_sec > $1.1.st_mtim.tv_sec
            }) {
                total += status.st_size
                if total > DiskCache.capacity { unlink(path) }
            }
        }
    }

    /// Nil unless reading the pixels is much quicker than decoding them.
    private func file(for picture: Picture, size: PixelRect) -> URL? {
        guard picture.size.area > 1_000_000, size.area * 4 < DiskCache.capacity / 16 else { return nil }
        return folder.appending(path: "\(picture.content.text)-\(size.width)x\(size.height)")
    }

    private static func status(of path: String) -> stat {
        var status = stat()
        stat(path, &status)
        return status
    }
}
