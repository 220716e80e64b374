/// Where a card's pictures are kept.
public protocol Media: Sendable {
    /// The file that an image's `source` names. Throws a `Failure` if it is missing or must not be read.
    func path(of source: String) throws(Failure) -> String
}

/// Something that could not be done, in words for the user.
public struct Failure: Error, Equatable, CustomStringConvertible, Sendable {
    /// One line for each thing that is wrong.
    public let lines: [String]

    public init(_ lines: [String]) {
        self.lines = lines
    }

    public init(_ message: String) {
        self.init([message])
    }

    public var description: String { lines.joined(separator: "\n") }

    /// The same failure, saying which file or place it is about.
    public func about(_ subject: String) -> Failure { Failure(lines.map { "\(subject): \($0)" }) }
}
