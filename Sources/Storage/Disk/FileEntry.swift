import CGLib
import Foundation
import Layout

/// A file or folder as it was when it was listed. It is equal to an earlier listing only if it has not changed.
package struct FileEntry: Hashable, Sendable {
    package let path: String
    package let isFolder: Bool
    package let modified: Date
    package let bytes: Int

    /// Nil for what is neither a file nor a folder.
    package init?(_ path: String) {
        var status = stat()
        guard stat(path, &status) == 0, [S_IFREG, S_IFDIR].contains(status.st_mode & S_IFMT) else { return nil }
        self.path = path
        isFolder = status.st_mode & S_IFMT == S_IFDIR
        modified = Date(timeIntervalSince1970: Double(status.st_mtim.tv_sec) + Double(status.st_mtim.tv_nsec) / 1e9)
        bytes = status.st_size
    }

    package var name: String { SafeFile.name(of: path) }

    /// Differs for another file, and for this one once it has changed.
    package var version: String { "\(path) \(modified.timeIntervalSince1970) \(bytes)" }

    /// The same, and it also differs once a file at one of `paths` has come, gone or changed.
    package func version(with paths: [String]) -> String {
        ([version] + paths.map { FileEntry($0)?.version ?? "" }).joined(separator: "\n")
    }

    /// The files in a folder, by name; none if it cannot be read.
    package static func files(in folder: String) -> [FileEntry] {
        ((try? all(in: folder)) ?? []).filter { !$0.isFolder }.sorted { $0.path < $1.path }
    }

    /// What is in `folder` and not hidden, newest first.
    package static func all(in folder: String) throws(Failure) -> [FileEntry] {
        guard let directory = opendir(folder) else { throw SafeFile.systemFailure() }
        defer { closedir(directory) }
        var entries: [FileEntry] = []
        while let item = readdir(directory) {
            let name = String(
                cString: UnsafeRawPointer(item.pointer(to: \.d_name)!).assumingMemoryBound(to: CChar.self))
            if !name.hasPrefix("."), let entry = FileEntry((folder == "/" ? "" : folder) + "/" + name) {
                entries.append(entry)
            }
        }
        return entries.sorted { ($0.modified, $1.path) > ($1.modified, $0.path) }
    }
}

/// A name for `data` that nothing else has.
package func contentHash(of data: Data) -> String {
    let digest = data.withUnsafeBytes {
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, $0.bindMemory(to: UInt8.self).baseAddress, gsize($0.count))
    }
    defer { g_free(digest) }
    return String((digest.map { String(cString: $0) } ?? "").prefix(32))
}
