import Foundation
import Rendering
import Storage

/// Gets the libraries going on another core. It sets variables for them, so it comes before any other thread.
nonisolated func warmUpForWindow() {
    let keyTables = UserFolders.cache + "/compose"
    // Without a cache, Xlib parses its table of dead keys at every start.
    if (try? SafeFile.makeFolder(keyTables, isPrivate: true)) != nil { setenv("XCOMPOSECACHE", keyTables, 0) }
    PictureHelper.shared.warmUp()
    Fonts.warmUp()
}
