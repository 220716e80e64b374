import Layout

/// The list of controls that the program gives out.
public struct ControlMap {
    public struct Entry {
        /// What shows of it, in pixels.
        public let rect: Rect
        public let id: String
        public let parent: String
        public let role: String
        public let label: String
        public let value: String
        public let state: String
    }

    /// With those that are scrolled out of sight.
    public let entries: [Entry]

    public init(_ text: String) {
        entries = text.split(separator: "\n").map { line in
            let fields = line.split(separator: "\t", omittingEmptySubsequences: false).map(String.init)
            let numbers = fields.prefix(4).compactMap { Double($0) }
            return Entry(
                rect: Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3]), id: fields[4],
                parent: fields[5], role: fields[6], label: fields[7], value: fields[8], state: fields[9])
        }
    }

    /// Of those that show, by id.
    public var rects: [String: Rect] { Dictionary(entries.filter { !$0.rect.isEmpty }.map { ($0.id, $0.rect) }) { $1 } }

    /// The control that shows with this id, or whose id is a path that ends in it.
    public subscript(id: String) -> Entry? {
        entries.last { !$0.rect.isEmpty && ($0.id == id || $0.id.hasPrefix("/") && $0.id.hasSuffix("/" + id)) }
    }
}
