import Foundation

/// The drawing instructions of a page or a form, as Cairo writes them.
enum ContentStream {
    /// Replaces each of `operators`, which have two letters, with the `count` tokens before it, by what `replace` makes of the numbers among
    /// those. With nil, it stays.
    static func rewriting(
        _ content: Data, operators: [String], count: Int, replace: (_ numbers: [Double], _ name: String) -> [UInt8]?
    ) -> Data {
        let bytes = Array(content)
        let names = operators.map { Array($0.utf8) }
        var result: [UInt8] = []
        var copied = 0
        var tokens: [Range<Int>] = []
        while let token = token(in: bytes, from: tokens.last?.upperBound ?? 0) {
            defer { tokens.append(token) }
            if tokens.count > 1000 { tokens.removeFirst(tokens.count - count) }
            guard token.count == 2 else { continue }
            guard let found = names.firstIndex(where: bytes[token].elementsEqual), tokens.count >= count else {
                continue
            }
            let operands = tokens.suffix(count)
            let numbers = operands.compactMap { Double(String(decoding: bytes[$0], as: UTF8.self)) }
            guard let start = operands.first?.lowerBound, start >= copied, let new = replace(numbers, operators[found])
            else { continue }
            result += bytes[copied..<start]
            result += new
            copied = token.upperBound
        }
        return Data(result + bytes[copied...])
    }

    /// Whatever lies between spaces. A string's spaces do not count, so users' words are never taken for instructions.
    private static func token(in bytes: [UInt8], from start: Int) -> Range<Int>? {
        guard let first = bytes[start...].firstIndex(where: { $0 > 32 }) else { return nil }
        var end = first
        var depth = 0
        while end < bytes.count, bytes[end] > 32 || depth > 0 {
            if bytes[end] == UInt8(ascii: "(") { depth += 1 }
            if bytes[end] == UInt8(ascii: ")") { depth -= 1 }
            end += bytes[end] == UInt8(ascii: "\\") ? 2 : 1
        }
        return first..<min(end, bytes.count)
    }
}
