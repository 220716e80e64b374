import Foundation
import Layout
import Storage

/// When each file in a folder was first seen, under any name. The files' own times play no part, since a memory card's
/// or a server's clock may be anywhere.
struct Arrivals {
    struct File {
        let entry: FileEntry
        fileprivate let device: UInt64
        fileprivate let inode: UInt64
        /// Minus infinity if nobody saw it come.
        fileprivate(set) var arrived: Double = -.infinity
        /// Whether it has stopped changing.
        fileprivate(set) var isSettled: Bool = false

        fileprivate var place: [UInt64] { [device, inode] }
        /// Unlike a name or an inode, this is not used again for another file.
        fileprivate var identity: [UInt64] {
            [inode, UInt64(entry.bytes), entry.modified.timeIntervalSince1970.bitPattern]
        }
    }

    /// Cameras sort their pictures into folders by day.
    private static let depth: Int = 3

    let folder: String
    private(set) var files: [File] = []
    /// The drives that the last look found. What comes with another was not made just now.
    private var devices: Set<UInt64> = []
    /// In case they come back.
    private var departed: [[UInt64]: Double] = [:]

    init(in folder: String) { self.folder = folder }

    /// Leaves everything as it was if the folder cannot be listed.
    mutating func look(at time: Double) {
        var found: Set<UInt64> = []
        guard let listing = Arrivals.files(in: folder, depth: Arrivals.depth, devices: &found) else { return }
        let byPath = Dictionary(files.map { ($0.entry.path, $0) }) { first, _ in first }
        let byPlace = Dictionary(files.map { ($0.place, $0) }) { first, _ in first }
        let present = Set(listing.map(\.place))
        for file in files where !present.contains(file.place) { departed[file.identity] = file.arrived }
        files = listing.map { file in
            var file = file
            let earlier = [byPath[file.entry.path]?.arrived, byPlace[file.place]?.arrived, departed[file.identity]]
            file.arrived = earlier.compactMap { $0 }.min() ?? (devices.contains(file.device) ? time : -.infinity)
            file.isSettled = byPath[file.entry.path]?.entry == file.entry
            return file
        }
        devices = found
    }

    mutating func forgetDeparted() { departed = [:] }

    /// Hidden files too, since a picture is often written under a hidden name first. Links are left out.
    private static func files(in folder: String, depth: Int, devices: inout Set<UInt64>) -> [File]? {
        var status = stat()
        guard stat(folder, &status) == 0, let names = try? FileManager.default.contentsOfDirectory(atPath: folder)
        else {
            return nil
        }
        // An overlay gives files other devices than their folder, so it is the folder that tells the drive.
        let device = UInt64(status.st_dev)
        devices.insert(device)
        var files: [File] = []
        for path in names.map({ "\(folder)/\($0)" }) {
            guard lstat(path, &status) == 0, status.st_mode & S_IFMT != S_IFLNK, let entry = FileEntry(path) else {
                continue
            }
            if !entry.isFolder {
                files.append(File(entry: entry, device: device, inode: UInt64(status.st_ino)))
            } else if depth > 1, access(path, R_OK | X_OK) == 0 {
                guard let inner = self.files(in: path, depth: depth - 1, devices: &devices) else { return nil }
                files += inner
            }
        }
        return files
    }
}
