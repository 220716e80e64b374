@preconcurrency import Dispatch
import Foundation
import Synchronization

/// Tells when a file may have changed. It watches folders, since editors replace a file as often as they write in it.
final class FileWatcher: Sendable {
    /// Plain writes are left out, so that a file is not read until its writer has closed it.
    private static let events: UInt32 = UInt32(
        IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE | IN_MOVE_SELF)

    private let path: String
    private let descriptor: Int32
    private let source: any DispatchSourceRead
    /// The file and each link on the way to it, by the watch on their folder.
    private let watched: Mutex<[Int32: [String]]> = Mutex([:])

    /// Calls `onChange` on `queue`. Nil if the system has no watches left to give.
    init?(_ path: String, queue: DispatchQueue, onChange: @escaping @Sendable () -> Void) {
        let descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        guard descriptor >= 0 else { return nil }
        self.path = path
        self.descriptor = descriptor
        source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
        source.setEventHandler { [weak self] in
            if self?.readEvents() == true { onChange() }
        }
        source.setCancelHandler { close(descriptor) }
        follow()
        source.activate()
    }

    deinit {
        source.cancel()
    }

    /// Watches wherever the path leads now.
    func follow() {
        watched.withLock { watched in
            let fresh = Dictionary(grouping: SafeFile.links(from: path)) {
                inotify_add_watch(descriptor, SafeFile.folder(of: $0), FileWatcher.events)
            }
            for watch in watched.keys where fresh[watch] == nil { inotify_rm_watch(descriptor, watch) }
            watched = fresh
        }
    }

    /// Takes the waiting events, and returns whether any of them is about the file.
    private func readEvents() -> Bool {
        var buffer = [UInt8](repeating: 0, count: 16_384)
        let count = read(descriptor, &buffer, buffer.count)
        var (start, matters) = (0, false)
        while start < count {
            let event = buffer.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: start, as: inotify_event.self) }
            let name = buffer[(start + MemoryLayout<inotify_event>.size)...].prefix(Int(event.len))
            matters = matters || concernsFile(event, name: String(decoding: name.prefix { $0 != 0 }, as: UTF8.self))
            start = name.endIndex
        }
        return matters
    }

    private func concernsFile(_ event: inotify_event, name: String) -> Bool {
        if event.mask & UInt32(IN_Q_OVERFLOW | IN_MOVE_SELF) != 0 { return true }
        let paths = watched.withLock { $0[event.wd] } ?? []
        guard let path = paths.first(where: { SafeFile.name(of: $0) == name }) else { return false }
        // A new file is still empty, but a new link is complete.
        return event.mask & UInt32(IN_CREATE) == 0 || SafeFile.isLink(path)
    }
}
