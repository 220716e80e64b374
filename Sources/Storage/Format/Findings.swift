import Layout

/// What reading a file has turned up so far.
final class Findings {
    /// Nobody reads more errors or warnings than this, and each takes time to find the words for.
    private static let most: Int = 100

    private(set) var errors: [Finding] = []
    /// Set once reading on would only waste time.
    private(set) var isHopeless: Bool = false
    var elementCount: Int = 0
    var pointCount: Int = 0
    private var firstWarnings: [Finding] = []
    private var warningCount: Int = 0

    var warnings: [Finding] {
        let rest = warningCount - firstWarnings.count
        return firstWarnings + (rest > 0 ? [Finding(FormatCause.more(rest), .warning)] : [])
    }

    func fail(_ cause: any Cause, at place: Place, hopeless: Bool = false) {
        guard !isHopeless else { return }
        errors.append(Finding(cause, at: place))
        isHopeless = hopeless || errors.count == Findings.most
    }

    func warn(_ warning: () -> Finding) {
        warningCount += 1
        if warningCount <= Findings.most { firstWarnings.append(warning()) }
    }
}
