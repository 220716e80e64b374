import Foundation
import Rendering
import Storage

/// Gets the libraries going on another core. It sets variables for them, so it comes before any other thread.
nonisolated func warmUp(forWindow: Bool = false) {
    let keyTables = UserFolders.cache + "/compose"
    // Without a cache, Xlib parses its table of dead keys at every start.
    if forWindow, (try? SafeFile.makeFolder(keyTables, isPrivate: true)) != nil {
        setenv("XCOMPOSECACHE", keyTables, 0)
    }
    PictureHelper.shared.warmUp()
    Fonts.warmUp()
}
