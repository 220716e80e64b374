import Foundation
import Rendering
import Storage

/// Gets the libraries going on another core. It sets variables for them, so it comes before any other thread.
nonisolated func warmUpForWindow() {
    let keyTables = UserFolders.cache + "/compose"
    // Without a cache, Xlib parses its table of dead keys at every start.
    if (try? SafeFile.makeFolder(keyTables, isPrivate: true)) != nil { setenv("XCOMPOSECACHE", keyTables, 0) }
    // SDL would start a session bus for a user who has none, and leave it running.
    let usualBus = (ProcessInfo.processInfo.environment["XDG_RUNTIME_DIR"] ?? "") + "/bus"
    setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + usualBus, 0)
    Fonts.warmUp()
}
