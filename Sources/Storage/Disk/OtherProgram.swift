import CGLib
import Foundation
import Layout

package enum OtherProgram {
    /// Opens a file or a folder in whatever the user's desktop has for its kind.
    package static func open(_ path: String) throws(Failure) {
        guard g_app_info_launch_default_for_uri(URL(filePath: path).absoluteString, nil, nil) != 0 else {
            throw Failure(FileCause.nothingOpensIt)
        }
    }
}
