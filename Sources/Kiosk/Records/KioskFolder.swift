import Foundation
import Layout
import Storage

/// What a kiosk must remember through a crash: its counts, and the card of the visit under way. Owner-only.
package final class KioskFolder: Sendable {

    /// Less free space than this, in bytes, counts as a full disk.
    private static let reserve: Int = 20_000_000

    /// How the names of everything of a visit's begin, so that what a crash has left can be erased.
    static let visitPrefix: String = "visit-"

    package let root: String
    private let lock: Int32

    /// Two kiosks of one user, on two screens, each get a folder of their own.
    package init(in parent: String = UserFolders.state) throws(Failure) {
        var number: Int = 0
        var lock: Int32 = -1
        var root: String = ""
        repeat {
            close(lock)
            number += 1
            root = "\(parent)/kiosk-\(number)"
            do {
                try SafeFile.makeFolder(root, isPrivate: true)
                lock = try SafeFile.check(open(root, O_RDONLY | O_CLOEXEC))
            } catch {
                throw error.about(root)
            }
        } while flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK
        self.root = root
        self.lock = lock
    }

    deinit { close(lock) }

    /// Throws if `folder` cannot take another card.
    package static func checkRoom(in folder: String) throws(Failure) {
        var disk = statvfs()
        try SafeFile.check(statvfs(folder, &disk))
        try SafeFile.check(access(folder, W_OK))
        if Double(disk.f_bavail) * Double(disk.f_frsize) < Double(reserve) { throw Failure(KioskCause.diskFull) }
    }

    // MARK: The visit's card

    /// Starts a visit's card, with its pictures, in a folder of its own.
    package func begin(_ card: Card, picturesFrom origin: CardFolder?) throws(Failure) -> CardFile {
        let folder = "\(root)/\(KioskFolder.visitPrefix)\(UUID().uuidString)"
        do {
            try SafeFile.makeFolder(folder, isPrivate: true)
            return try CardFile.create(card, at: folder + "/visit" + CardFile.ending, picturesFrom: origin)
        } catch {
            KioskFolder.erase(folder)
            throw error
        }
    }

    /// Notes that the visitor of the card in `folder` is still there.
    package static func touch(_ folder: String) { utimes(folder, nil) }

    package static func note(offeredPhotos paths: [String], in folder: String) {
        try? SafeFile.write(Data(paths.joined(separator: "\0").utf8), to: folder + "/photos")
    }

    package static func offeredPhotos(in folder: String) -> [String] {
        ((try? SafeFile.read(folder + "/photos")) ?? Data()).split(separator: 0).map {
            String(decoding: $0, as: UTF8.self)
        }
    }

    /// Those from the kiosk's camera and from phones, newest first.
    static func broughtPhotos(in folder: String) -> [FileEntry] {
        ((try? FileEntry.all(in: folder)) ?? []).filter { $0.name.hasPrefix("camera-") || $0.name.hasPrefix("phone-") }
    }

    package static func erase(_ folder: String) { try? FileManager.default.removeItem(atPath: folder) }

    /// The card that a crash interrupted less than `idle` seconds after its last input, with the seconds since,
    /// unless it has been offered before. Every other visit is erased.
    package func takeInterrupted(idle: Double) -> (file: CardFile, age: Double)? {
        var found: (file: CardFile, age: Double)?
        for visit in ((try? FileEntry.all(in: root)) ?? []).filter({ $0.name.hasPrefix(KioskFolder.visitPrefix) }) {
            let age = -visit.modified.timeIntervalSinceNow
            let mark = visit.path + "/offered"
            if found == nil, (-1..<idle).contains(age), !SafeFile.exists(mark),
                let file = try? CardFile(visit.path + "/visit" + CardFile.ending),
                (try? SafeFile.write(Data(), to: mark)) != nil
            {
                found = (file, age)
            } else {
                KioskFolder.erase(visit.path)
            }
        }
        return found
    }
}
