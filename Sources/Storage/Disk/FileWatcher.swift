@preconcurrency import Dispatch
import Foundation
import Synchronization

/// Tells when some files may have come, gone or changed. It watches folders, since editors replace a file as often as
/// they write in it.
package final class FileWatcher: Sendable {
    /// Plain writes are left out, so that a file is not read until its writer has closed it.
    private static let events: UInt32 = UInt32(
        IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE | IN_ATTRIB)
    /// What becomes of a folder itself.
    private static let departures: UInt32 = UInt32(IN_MOVE_SELF | IN_DELETE_SELF)

    private let descriptor: Int32
    private let source: any DispatchSourceRead
    /// The paths that matter in each watched folder, by their names.
    private let watched: Mutex<[Int32: [String: String]]> = Mutex([:])

    /// Calls `onChange` on `queue`. Nil if the system has no watches left to give.
    package init?(queue: DispatchQueue, onChange: @escaping @Sendable () -> Void) {
        let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        guard descriptor >= 0 else { return nil }
        self.descriptor = descriptor
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        source.setEventHandler { [weak self] in
            if self?.readEvents() == true { onChange() }
        }
        source.setCancelHandler { close(descriptor) }
        source.activate()
    }

    deinit {
        source.cancel()
    }

    /// Watches wherever `paths` lead now, and each link and folder on the way. Call it again after a change.
    package func follow(_ paths: some Sequence<String>) {
        let awaited = Dictionary(
            grouping: paths.flatMap(SafeFile.links).map(FileWatcher.firstMissingStep), by: SafeFile.folder)
        watched.withLock { watched in
            var fresh: [Int32: [String: String]] = [:]
            for (folder, paths) in awaited {
                let watch = add(folder, for: FileWatcher.events | FileWatcher.departures)
                for path in paths { fresh[watch, default: [:]][SafeFile.name(of: path)] = path }
            }
            for folder in Set(awaited.keys.flatMap(FileWatcher.ancestors)) {
                fresh.merge([add(folder, for: FileWatcher.departures): [:]]) { known, _ in known }
            }
            for watch in watched.keys where fresh[watch] == nil { inotify_rm_watch(descriptor, watch) }
            watched = fresh
        }
    }

    private func add(_ folder: String, for events: UInt32) -> Int32 {
        inotify_add_watch(descriptor, folder, events | UInt32(IN_MASK_ADD))
    }

    private static func ancestors(of path: String) -> [String] {
        Array(sequence(first: SafeFile.folder(of: path)) { $0 == "/" ? nil : SafeFile.folder(of: $0) })
    }

    /// `path`, or if its folder is missing, the outermost one that is.
    private static func firstMissingStep(to path: String) -> String {
        ancestors(of: path).prefix { !SafeFile.exists($0) }.last ?? path
    }

    /// Takes the waiting events, and returns whether any of them is about the files.
    private func readEvents() -> Bool {
        var buffer = [UInt8](repeating: 0, count: 16_384)
        let count = read(descriptor, &buffer, buffer.count)
        var start = 0
        var matters = false
        while start < count {
            let event = buffer.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: start, as: inotify_event.self) }
            let name = buffer[(start + MemoryLayout<inotify_event>.size)...].prefix(Int(event.len))
            matters = matters || concernsFiles(event, name: String(decoding: name.prefix { $0 != 0 }, as: UTF8.self))
            start = name.endIndex
        }
        return matters
    }

    private func concernsFiles(_ event: inotify_event, name: String) -> Bool {
        if event.mask & (UInt32(IN_Q_OVERFLOW) | FileWatcher.departures) != 0 { return true }
        guard let path = watched.withLock({ $0[event.wd]?[name] }) else { return false }
        // A new file is still empty, but a new link or folder is complete.
        return event.mask & UInt32(IN_CREATE) == 0 || event.mask & UInt32(IN_ISDIR) != 0 || SafeFile.isLink(path)
    }
}
