import Foundation
import Layout
import PictureWire

/// Large photos as they were first shown, kept on disk as bare pixels. So a card opens quickly the next time, with no
/// need of the picture helper.
package struct DiskCache: Sendable {
    /// In bytes.
    private static let capacity: Int = 256 << 20
    private static let queue: DispatchQueue = DispatchQueue(label: "disk cache", qos: .utility)

    private let folder: String

    package init(folder: String) { self.folder = folder }

    func bitmap(of content: Fingerprint, size: PixelRect) -> Bitmap? {
        let path = path(for: content, size: size)
        guard let file = Descriptor(open(path, O_RDONLY | O_CLOEXEC)) else { return nil }
        utimes(path, nil)
        return try? file.bitmap(size.extent)
    }

    func keep(_ bitmap: Bitmap, of content: Fingerprint) {
        guard bitmap.byteCount < DiskCache.capacity / 16 else { return }
        write(to: path(for: content, size: bitmap.bounds)) {
            Data(bytesNoCopy: bitmap.pixels, count: bitmap.byteCount, deallocator: .none)
        }
    }

    /// What was found out about the file with this stamp.
    func facts(for stamp: FileStamp) -> (facts: PictureFacts, content: Fingerprint)? {
        let length = MemoryLayout<Fingerprint>.size
        guard let data = Descriptor(open(path(for: stamp), O_RDONLY | O_CLOEXEC))?.contents,
            case .described(let facts)? = Reply(Array(data.dropFirst(length)))
        else { return nil }
        utimes(path(for: stamp), nil)
        return (facts, data.withUnsafeBytes { $0.loadUnaligned(as: Fingerprint.self) })
    }

    func keepFacts(of picture: Picture) {
        write(to: path(for: picture.stamp)) {
            withUnsafeBytes(of: picture.content) { Data($0) } + Reply.described(picture.facts).bytes
        }
    }

    private func path(for stamp: FileStamp) -> String { "\(folder)/\(stamp.fingerprint.text)" }

    private func path(for content: Fingerprint, size: PixelRect) -> String {
        "\(folder)/\(content.text)-\(size.width)x\(size.height)"
    }

    /// A little later, when the card is on the screen.
    private func write(to path: String, _ data: @escaping @Sendable () -> Data) {
        DiskCache.queue.asyncAfter(deadline: .now() + 0.5) {
            try? FileManager.default.createDirectory(
                atPath: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
            let bytes = data()
            try? bytes.write(to: URL(filePath: path), options: .atomic)
            if bytes.count > 1000 { makeRoom() }
        }
    }

    /// Drops what is longest unused.
    private func makeRoom() {
        let files = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).map { name in
            var status = stat()
            stat("\(folder)/\(name)", &status)
            return (name: name, time: status.st_mtim.tv_sec, bytes: max(status.st_size, status.st_blksize))
        }
        var total = 0
        for file in files.sorted(by: { $0.time > $1.time }) {
            total += file.bytes
            if total > DiskCache.capacity { unlink("\(folder)/\(file.name)") }
        }
    }
}
