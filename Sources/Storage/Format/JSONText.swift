import Foundation
import Layout

extension JSONValue {
    /// `value` with at most `decimals` places, and no more than it needs.
    init(_ value: Double, decimals: Int = 3) {
        self = .number(value.text(decimals: decimals))
    }

    /// Indented JSON. What is short and holds no list of objects stays on one line, so a move is a one-line diff.
    var data: Data {
        var bytes: [UInt8] = []
        write(to: &bytes, depth: 0)
        bytes.append(UInt8(ascii: "\n"))
        return Data(bytes)
    }

    /// The value in a few words, for a message.
    var brief: String {
        switch self {
        case .array: "a list"
        case .object: "an object"
        case .string(let text) where !text.unicodeScalars.dropFirst(80).isEmpty:
            JSONValue.string(String(text.unicodeScalars.prefix(70)) + "…").brief
        default: String(decoding: data.dropLast(), as: UTF8.self)
        }
    }

    private var isFlat: Bool {
        switch self {
        case .array(let items): items.allSatisfy { $0.isScalar || $0.isPair }
        case .object(let members): members.count <= 4 && members.allSatisfy { $0.key != "type" && $0.value.isFlat }
        default: true
        }
    }

    private var isPair: Bool {
        if case .array(let items) = self { items.count == 2 && items.allSatisfy(\.isScalar) } else { false }
    }

    private var isScalar: Bool {
        switch self {
        case .array, .object: false
        default: true
        }
    }

    private func write(to bytes: inout [UInt8], depth: Int) {
        switch self {
        case .null: bytes += "null".utf8
        case .bool(let flag): bytes += String(flag).utf8
        case .number(let digits): bytes += digits.utf8
        case .string(let string): JSONValue.quote(string, to: &bytes)
        case .array(let items):
            write(items, between: ("[", "]"), to: &bytes, depth: depth) { $0.write(to: &$1, depth: depth + 1) }
        case .object(let members):
            write(members, between: ("{", "}"), to: &bytes, depth: depth) { member, bytes in
                JSONValue.quote(member.key, to: &bytes)
                bytes += ": ".utf8
                member.value.write(to: &bytes, depth: depth + 1)
            }
        }
    }

    private func write<Item>(
        _ items: [Item], between brackets: (Unicode.Scalar, Unicode.Scalar), to bytes: inout [UInt8], depth: Int,
        each writeItem: (Item, inout [UInt8]) -> Void
    ) {
        let isFlat = isFlat
        func space(to depth: Int) {
            if !isFlat { bytes.append(UInt8(ascii: "\n")) }
            bytes += repeatElement(UInt8(ascii: " "), count: isFlat ? 1 : depth * 2)
        }
        bytes.append(UInt8(ascii: brackets.0))
        for (position, item) in items.enumerated() {
            if position > 0 { bytes.append(UInt8(ascii: ",")) }
            space(to: depth + 1)
            writeItem(item, &bytes)
        }
        if !items.isEmpty { space(to: depth) }
        bytes.append(UInt8(ascii: brackets.1))
    }

    private static func quote(_ string: String, to bytes: inout [UInt8]) {
        bytes.append(UInt8(ascii: "\""))
        for byte in string.utf8 {
            switch byte {
            case UInt8(ascii: "\""), UInt8(ascii: "\\"): bytes += [UInt8(ascii: "\\"), byte]
            case UInt8(ascii: "\n"): bytes += #"\n"#.utf8
            case ..<UInt8(ascii: " "): bytes += (#"\u00"# + (byte < 16 ? "0" : "") + String(byte, radix: 16)).utf8
            default: bytes.append(byte)
            }
        }
        bytes.append(UInt8(ascii: "\""))
    }
}
