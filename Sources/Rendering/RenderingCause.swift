import Layout

/// Why pixels cannot be made or written.
package enum RenderingCause: Cause {
    case pageTooLarge(width: Int, height: Int)
    case tooLargeForWebP
    case encoderFailed

    package var description: String {
        switch self {
        case .pageTooLarge(let width, let height):
            tr("\(width) × \(height) pixels are over the limit of 300 megapixels or 32,767 a side")
        case .tooLargeForWebP: tr("WebP holds at most 16,383 pixels a side")
        case .encoderFailed: tr("the picture helper could not write the file; there may be too little memory")
        }
    }
}
