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

extension Data {
    private static let scraps: [String] = [
        "\"", "'", "\\", "\\u", "\\ud800", "\\x", "/*", "*/", "//", ",", ":", "[", "]", "{", "}", "\n", "\0", "-", "+",
        ".",
        "e999", "e+", "0x", "NaN", "Infinity", "null", "999999", "\u{301}", "\u{FEFF}",
    ]

    /// These bytes with one slip of the hand or of the disk.
    func mutated(using random: inout SeededGenerator) -> Data {
        var bytes = Array(self)
        let start = Int.random(in: 0...count, using: &random)
        let span = start..<Swift.min(count, start + Int.random(in: 1...12, using: &random))
        switch Int.random(in: 0..<8, using: &random) {
        case 0: bytes.removeSubrange(start...)
        case 1: bytes.removeSubrange(span)
        case 2: bytes.insert(contentsOf: bytes[span], at: start)
        case 3: bytes.replaceSubrange(span.prefix(1), with: [UInt8.random(in: 0...255, using: &random)])
        default: bytes.insert(contentsOf: (Data.scraps.randomElement(using: &random) ?? "").utf8, at: start)
        }
        return Data(bytes)
    }
}
