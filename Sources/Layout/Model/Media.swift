/// Where a card's pictures are kept.
public protocol Media: Sendable {
    /// The file that an image's `source` names. Throws a `Failure` if it is missing or must not be read.
    func path(of source: String) throws(Failure) -> String
}
