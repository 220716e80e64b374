/// `{{Column}}` in a text: the place of a table's cell.
public struct Field: Equatable, Sendable {
    private static let opening: UInt8 = UInt8(ascii: "{")
    private static let closing: UInt8 = UInt8(ascii: "}")

    /// In UTF-8 bytes, with the braces.
    public let range: Range<Int>
    public let column: String

    /// What stands for a column.
    public static func text(for column: String) -> String { "{{\(column)}}" }

    public static func all(in text: String) -> [Field] {
        guard text.utf8.contains(opening) else { return [] }
        let bytes = Array(text.utf8)
        var fields: [Field] = []
        var start: Int?
        for place in bytes.indices.dropFirst() {
            if bytes[place] == opening {
                start = bytes[place - 1] == opening ? place + 1 : nil
            } else if bytes[place] == 10 {
                start = nil
            } else if bytes[place] == closing, let first = start.take(), bytes[(place + 1)...].first == closing {
                let name = bytes[first..<place]
                guard name.contains(where: { $0 > 32 }) else { continue }
                fields.append(Field(range: first - 2..<place + 2, column: String(decoding: name, as: UTF8.self)))
            }
        }
        return fields
    }

    /// The column's name, if `text` is one field and nothing else.
    public static func sole(in text: String) -> String? {
        all(in: text).first { $0.range.count == text.utf8.count }?.column
    }
}
