import Layout

/// What goes wrong around the window and the commands.
nonisolated enum AppCause: Cause {
    /// In SDL's own words.
    case noWindow(String)
    case cannotDraw(String)
    case noDisplay
    case needsForce

    var description: String {
        switch self {
        case .noWindow(let reason): tr("cannot open a window: \(reason)")
        case .cannotDraw(let reason): tr("cannot draw on the window: \(reason)")
        case .noDisplay: tr("cannot open a window: there is no display")
        case .needsForce: tr("the file already exists; --force replaces it")
        }
    }
}
