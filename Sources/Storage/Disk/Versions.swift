import Foundation
import Layout

/// Cards as they were when opened, kept so that autosaving can be taken back even after closing.
package struct Versions: Sendable {
    /// One file in the folder, named for the card's path and the moment it was kept.
    private struct Kept {
        let file: FileEntry
        let key: String
        let microseconds: Int

        init?(_ file: FileEntry) {
            let parts = CardFile.stem(of: file.name).split(separator: "-")
            guard parts.count == 2, parts[0].count == 32, let microseconds = Int(parts[1]) else { return nil }
            self.file = file
            key = String(parts[0])
            self.microseconds = microseconds
        }
    }

    /// The most that is kept. The oldest versions go first.
    struct Bounds {
        var perCard: Int = 5
        var files: Int = 500
        var bytes: Int = 256_000_000
    }

    private let folder: String
    var bounds: Bounds = Bounds()

    package init(folder: String = UserFolders.state + "/versions") {
        self.folder = folder
    }

    /// What the card at `path` was before, newest first.
    package func earlier(of path: String) -> [(date: Date, card: Card)] {
        let pictures = CardFolder(around: path)
        return kept(for: path).compactMap { kept in
            let date = Date(timeIntervalSince1970: Double(kept.microseconds) / 1e6)
            return (try? CardFile(kept.file.path, folder: pictures)).map { (date, $0.card) }
        }
    }

    /// The files of every card's versions, or of one card's.
    func files(of path: String? = nil) -> [FileEntry] { (path.map(kept) ?? all).map(\.file) }

    /// Keeps `bytes` as the newest version of the card at `path`.
    func keep(_ bytes: Data, of path: String) throws(Failure) {
        let older = kept(for: path)
        try SafeFile.makeFolder(folder, isPrivate: true)
        SafeFile.removeLeftovers(in: folder)
        let now = Int(Date().timeIntervalSince1970 * 1e6)
        // The order must hold even if the clock has been set back.
        let moment = max(now, (all.first?.microseconds ?? 0) + 1)
        try SafeFile.write(bytes, to: name(for: path, at: moment), isPrivate: true)
        var count = 1
        for kept in older {
            let isRepeat = kept.file.bytes == bytes.count && (try? SafeFile.read(kept.file.path)) == bytes
            if isRepeat || count == bounds.perCard { unlink(kept.file.path) } else { count += 1 }
        }
        var total = 0
        for (position, kept) in all.enumerated() {
            total += kept.file.bytes
            if position >= bounds.files || total > bounds.bytes { unlink(kept.file.path) }
        }
    }

    /// Lets the versions follow a card that has been moved. `old` is the real path that it had.
    func move(from old: String, to new: String) {
        guard key(for: old) != key(for: new) else { return }
        forget(new)
        for kept in kept(for: old) { rename(kept.file.path, name(for: new, at: kept.microseconds)) }
    }

    func forget(_ path: String) {
        for file in files(of: path) { unlink(file.path) }
    }

    /// Newest first.
    private var all: [Kept] {
        ((try? FileEntry.all(in: folder)) ?? []).compactMap(Kept.init).sorted { $0.microseconds > $1.microseconds }
    }

    private func kept(for path: String) -> [Kept] {
        let key = key(for: path)
        return all.filter { $0.key == key }
    }

    private func key(for path: String) -> String {
        let real = SafeFile.realPath(path) ?? CardFolder(around: path).root + "/" + SafeFile.name(of: path)
        return contentHash(of: Data(real.utf8))
    }

    private func name(for path: String, at microseconds: Int) -> String {
        "\(folder)/\(key(for: path))-\(microseconds)\(CardFile.ending)"
    }
}
