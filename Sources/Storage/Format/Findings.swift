/// What reading a file has turned up so far, each line beginning with its place.
final class Findings {
    /// Nobody reads more errors or warnings than this, and each takes time to word.
    private static let most: Int = 100

    private(set) var errors: [String] = []
    /// Set once reading on would only waste time.
    private(set) var isHopeless: Bool = false
    var elementCount: Int = 0
    private var firstWarnings: [String] = []
    private var warningCount: Int = 0

    var warnings: [String] {
        let rest = warningCount - firstWarnings.count
        return firstWarnings + (rest > 0 ? ["and \(rest) more"] : [])
    }

    func fail(_ place: String, _ cause: String, hopeless: Bool = false) {
        guard !isHopeless else { return }
        errors.append(place.isEmpty ? cause : "\(place): \(cause)")
        isHopeless = hopeless || errors.count == Findings.most
    }

    func warn(_ line: () -> String) {
        warningCount += 1
        if warningCount <= Findings.most { firstWarnings.append(line()) }
    }
}
