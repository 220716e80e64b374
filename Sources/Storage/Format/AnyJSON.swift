import Foundation
import Layout

/// A key of any name.
struct AnyKey: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) {
        self.stringValue = stringValue
    }

    init?(intValue: Int) { nil }
}

extension JSONValue {
    /// Each wrong guess at a value's type costs `JSONDecoder` the square of its depth.
    static let deepestNesting: Int = 32

    /// Reads any value as it stands. Lists and objects with no `levels` left are an error.
    init(from decoder: any Decoder, levels: Int = JSONValue.deepestNesting) throws(Failure) {
        if let scalar = JSONValue.scalar(from: decoder) {
            self = scalar
            return
        }
        guard levels > 0 else { throw Failure(FormatCause.nestedTooDeeply) }
        if let object = try? decoder.container(keyedBy: AnyKey.self) {
            let keys = object.allKeys.sorted { $0.stringValue < $1.stringValue }
            self = .object(
                try keys.map { key throws(Failure) in
                    guard let inner = try? object.superDecoder(forKey: key) else { throw JSONValue.unreadable }
                    return Member(key.stringValue, try JSONValue(from: inner, levels: levels - 1))
                })
        } else if var list = try? decoder.unkeyedContainer() {
            var items: [JSONValue] = []
            while !list.isAtEnd, let inner = try? list.superDecoder() {
                items.append(try JSONValue(from: inner, levels: levels - 1))
            }
            self = .array(items)
        } else {
            throw JSONValue.unreadable
        }
    }

    /// `JSONDecoder` looks inside a string or a number only when it is asked for it.
    private static let unreadable: Failure = Failure(FormatCause.unreadable)

    /// A few words for a value, without reading what is inside it; nil if it cannot be read.
    static func brief(from decoder: any Decoder) -> String? {
        scalar(from: decoder)?.brief ?? (try? decoder.unkeyedContainer()).map { _ in JSONValue.array([]).brief }
            ?? (try? decoder.container(keyedBy: AnyKey.self)).map { _ in JSONValue.object([]).brief }
    }

    private static func scalar(from decoder: any Decoder) -> JSONValue? {
        guard let single = try? decoder.singleValueContainer(), !single.decodeNil() else { return .null }
        if let number = try? single.decode(Double.self), number.isFinite {
            // A long whole number, such as another program's id, has more digits than a Double keeps.
            let whole = abs(number) > 1e15 && abs(number) < 1e38 ? try? single.decode(Decimal.self) : nil
            return .number(whole?.description ?? Int(exactly: number).map(String.init) ?? String(number))
        }
        return (try? single.decode(String.self)).map(string) ?? (try? single.decode(Bool.self)).map(bool)
    }
}
