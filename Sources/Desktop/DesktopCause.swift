import Layout

/// What becomes of a card that cannot be saved where it is.
nonisolated enum DesktopCause: Cause {
    case rescued(as: String)
    case pictureGone(String)

    var description: String {
        switch self {
        case .rescued(let path): tr("The card is saved as \(path) instead.")
        case .pictureGone(let source): tr("The picture “\(source)” is gone, and could not be taken along.")
        }
    }
}
