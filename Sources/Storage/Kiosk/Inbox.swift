import Foundation
import Layout
import Synchronization

/// The pictures that arrive in a folder during one visit. Whatever was there before is never offered, under any name.
package final class Inbox: Sendable {
    private struct Item {
        let entry: FileEntry
        let inode: UInt64
        /// When the file was last made, written or renamed, which no camera's clock can set.
        let changed: Double
    }

    private struct State {
        /// Nil until the folder has been listed once.
        var old: (paths: Set<String>, inodes: Set<UInt64>)?
        var lastSeen: Set<FileEntry> = []
        var rejected: Set<FileEntry> = []
        var offered: [FileEntry] = []
    }

    /// Cameras sort their pictures into folders by day.
    private static let depth: Int = 3

    private let folder: String
    /// The paths that were this visit's before a crash.
    private let own: Set<String>
    private let began: Double = Date().timeIntervalSince1970
    private let state: Mutex<State> = Mutex(State())

    /// The visit begins now. Call `look` at once, and then a few times a second, never on the main thread.
    package init(_ folder: String, offering own: [String] = []) {
        self.folder = folder
        self.own = Set(own)
    }

    /// The visit's pictures, newest first. One counts as written once it has stopped changing and `isWhole`.
    package func look(isWhole: (String) -> Bool) -> [FileEntry] {
        let listing = Inbox.items(in: folder, depth: Inbox.depth)
        return state.withLock { state in
            guard let items = listing else { return state.offered }
            let (paths, inodes) = (Set(items.map(\.entry.path)), Set(items.map(\.inode)))
            // Names and inodes are used again once their files have gone.
            let old =
                state.old.map { ($0.paths.intersection(paths), $0.inodes.intersection(inodes)) } ?? (paths, inodes)
            // The time keeps out the old pictures of a drive that is mounted late.
            let new = items.filter { item in
                own.contains(item.entry.path)
                    || !old.0.contains(item.entry.path) && !old.1.contains(item.inode) && item.changed >= began - 0.02
                        && !item.entry.path.dropFirst(folder.count).contains("/.")
            }.map(\.entry)
            state.offered.removeAll { !new.contains($0) }
            for entry in new
            where state.lastSeen.contains(entry) && !state.offered.contains(entry) && !state.rejected.contains(entry) {
                if isWhole(entry.path) { state.offered.insert(entry, at: 0) } else { state.rejected.insert(entry) }
            }
            (state.old, state.lastSeen) = (old, Set(new))
            return state.offered
        }
    }

    /// Deletes the pictures that were offered, if they are still as they were.
    package func consume() {
        for entry in state.withLock({ $0.offered }) where FileEntry(entry.path) == entry { unlink(entry.path) }
    }

    /// Hidden files too, since a picture is often written under a hidden name first. Links are left out.
    private static func items(in folder: String, depth: Int) -> [Item]? {
        (try? FileManager.default.contentsOfDirectory(atPath: folder))?.flatMap { name -> [Item] in
            var status = stat()
            let path = "\(folder)/\(name)"
            guard lstat(path, &status) == 0, status.st_mode & S_IFMT != S_IFLNK, let entry = FileEntry(path) else {
                return []
            }
            guard !entry.isFolder else { return depth > 1 ? items(in: path, depth: depth - 1) ?? [] : [] }
            return [
                Item(
                    entry: entry, inode: UInt64(status.st_ino),
                    changed: Double(status.st_ctim.tv_sec) + Double(status.st_ctim.tv_nsec) / 1e9)
            ]
        }
    }
}
