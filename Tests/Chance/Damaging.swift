import Foundation
import Layout

extension Data {
    private static let oddValues: [String] =
        [
            "null", "true", "[]", "[{}]", "{}", #"[""]"#, "-1000001", "-1", "0", "0.0001", "0.9999", "1", "2", "360",
            "10001", "1000000", "1e308",
        ]
        + [
            "", " ", "#a1F", "none", "text", "group", "../a", "/", "~/", "{{Name}}", "{{", "*a* **b", ":star:",
            "\\u0000", "\\n", "אב 👩‍👧",
        ].map { "\"\($0)\"" }

    private static let scraps: [String] = [
        "\"", "'", "\\", "\\u", "\\ud800", "\\x", "/*", "*/", "//", ",", ":", "[", "]", "{", "}", "\n", "\0", "-", "+",
        ".",
        ";", "\t", "\r", "{{", "}}", "%", "../", "e999", "e+", "0x", "NaN", "Infinity", "null", "999999", "\u{301}",
        "\u{FEFF}",
    ]

    /// These bytes with one slip of the hand or of the disk.
    public func mutated(using random: inout SeededGenerator) -> Data {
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

    /// This JSON with one of its numbers, strings or flags replaced by what lies at or beyond some edge.
    public func withOddValue(using random: inout SeededGenerator) -> Data {
        var text = String(decoding: self, as: UTF8.self)
        let values = text.matches(of: /": ?("[^"]*"|[-0-9.]+|true|false)/).map(\.1)
        let value = random.pick(values)
        text.replaceSubrange(value.startIndex..<value.endIndex, with: random.pick(Data.oddValues))
        return Data(text.utf8)
    }
}
