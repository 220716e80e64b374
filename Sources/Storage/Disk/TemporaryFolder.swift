import CGLib
import Foundation
import Layout
import Synchronization

/// A folder that goes when this does.
package final class TemporaryFolder: Sendable {
    private static let living: Mutex<Set<String>> = Mutex([])

    package let path: String

    /// One that only the user can read.
    package convenience init() throws(Failure) {
        guard let made = g_dir_make_tmp("cards-XXXXXX", nil) else { throw SafeFile.systemFailure() }
        defer { g_free(made) }
        self.init(at: String(cString: made))
    }

    /// A hidden one, from which things can be renamed to `path`.
    package convenience init(beside path: String) throws(Failure) {
        self.init(at: SafeFile.temporaryPath(beside: path))
        SafeFile.removeLeftovers(in: SafeFile.folder(of: path))
        try SafeFile.makeFolder(self.path)
    }

    private init(at path: String) {
        self.path = path
        TemporaryFolder.living.withLock { _ = $0.insert(path) }
    }

    deinit {
        try? FileManager.default.removeItem(atPath: path)
        TemporaryFolder.living.withLock { _ = $0.remove(path) }
    }

    /// For a process that is about to end with no time to let go of them. Other threads may still be writing there.
    package static func removeAll() {
        for path in living.withLock({ $0 }) {
            let away = SafeFile.temporaryPath(beside: path)
            rename(path, away)
            try? FileManager.default.removeItem(atPath: away)
        }
    }
}
