import Foundation
import Layout

@testable import Storage

extension JSONValue {
    init(parsing data: Data) throws {
        try self.init(from: JSONSyntax.decoder(for: data))
    }

    /// What sits at or beyond some edge of the format; nil removes a value.
    static let oddities: [JSONValue?] =
        [nil, .null, .bool(true), .array([]), .array([.object([])]), .object([])]
        + ["-1000001", "-1", "0", "0.0001", "0.9999", "1", "2", "10001", "30001", "1000000", "1e308"].map(number)
        + ["", "GREY", "#a1F", "#12345", "Heart", "RIGHT", "Text", "group", "../a", "/a", "a..b", "a\u{0}"].map(string)

    /// The way to each value inside this one, by position.
    var paths: [[Int]] {
        let inner: [JSONValue] =
            switch self {
            case .array(let items): items
            case .object(let members): members.map(\.value)
            default: []
            }
        return inner.enumerated().flatMap { position, value in [[position]] + value.paths.map { [position] + $0 } }
    }

    /// This value with the one at `path` replaced, or removed.
    func replacing(_ path: some Collection<Int>, with new: JSONValue?) -> JSONValue? {
        guard let position = path.first else { return new }
        let change = { (index: Int, old: JSONValue) -> JSONValue? in
            index == position ? old.replacing(Array(path.dropFirst()), with: new) : old
        }
        switch self {
        case .array(let items): return .array(items.enumerated().compactMap(change))
        case .object(let members):
            return .object(
                members.enumerated().compactMap { index, member in
                    change(index, member.value).map { Member(member.key, $0) }
                })
        default: return self
        }
    }
}
