/// Keys of a card file that this version does not know, carried along so that saving loses nothing.
public struct ForeignKeys: Hashable, Sendable {
    /// The unknown keys of each JSON object, by the object's path from its owner: `[]` for the owner itself,
    /// `["transform", "size"]` for one inside it.
    public var byPath: [[String]: [JSONValue.Member]] = [:]

    public init() {}
}

/// Any JSON value. Objects keep their order, and numbers their digits.
public enum JSONValue: Hashable, Sendable {
    public struct Member: Hashable, Sendable {
        public var key: String
        public var value: JSONValue

        public init(_ key: String, _ value: JSONValue) {
            self.key = key
            self.value = value
        }
    }

    case null
    case bool(Bool)
    case number(String)
    case string(String)
    case array([JSONValue])
    case object([Member])
}
