import CGLib
import Foundation
import Layout

/// A folder that only the user can read, and that goes when this does.
package final class TemporaryFolder: Sendable {
    package let path: String

    package init() throws(Failure) {
        guard let made = g_dir_make_tmp("cards-XXXXXX", nil) else { throw SafeFile.systemFailure() }
        path = String(cString: made)
        g_free(made)
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }
}
