import Layout

/// What goes wrong around the window and the commands.
nonisolated enum AppCause: Cause {
    /// In SDL's own words.
    case noWindow(String)
    case cannotDraw(String)
    case noDisplay
    case needsForce
    case rescued(as: String)
    case pictureGone(String)
    /// In the system's own words.
    case system(String)

    var description: String {
        switch self {
        case .noWindow(let reason): "cannot open a window: \(reason)"
        case .cannotDraw(let reason): "cannot draw on the window: \(reason)"
        case .noDisplay: "cannot open a window: there is no display"
        case .needsForce: "the file already exists; --force replaces it"
        case .rescued(let path): "The card is saved as \(path) instead."
        case .pictureGone(let source): "The picture “\(source)” is gone, and could not be taken along."
        case .system(let reason): reason
        }
    }
}
