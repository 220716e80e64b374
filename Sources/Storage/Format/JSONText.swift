import Foundation
import Layout

extension JSONValue {
    /// `value` with at most `decimals` places, and no more than it needs.
    init(_ value: Double, decimals: Int = 3) {
        self = .number(value.text(decimals: decimals))
    }

    /// Indented JSON. What is short and holds no list of objects stays on one line, so a move is a one-line diff.
    var text: String {
        var text = ""
        write(to: &text, indent: "\n")
        return text + "\n"
    }

    private var isFlat: Bool {
        switch self {
        case .array(let items): items.allSatisfy(\.isScalar)
        case .object(let members): members.count <= 4 && members.allSatisfy { $0.key != "type" && $0.value.isFlat }
        default: true
        }
    }

    private var isScalar: Bool {
        switch self {
        case .array, .object: false
        default: true
        }
    }

    private func write(to text: inout String, indent: String) {
        switch self {
        case .null: text += "null"
        case .bool(let flag): text += String(flag)
        case .number(let digits): text += digits
        case .string(let string): JSONValue.quote(string, to: &text)
        case .array(let items): write(items.map { (nil, $0) }, between: ("[", "]"), to: &text, indent: indent)
        case .object(let members):
            write(members.map { ($0.key, $0.value) }, between: ("{", "}"), to: &text, indent: indent)
        }
    }

    private func write(
        _ items: [(key: String?, value: JSONValue)], between brackets: (String, String), to text: inout String,
        indent: String
    ) {
        let (inner, outer) = isFlat ? (" ", " ") : (indent + "  ", indent)
        text += brackets.0
        for (position, item) in items.enumerated() {
            if position > 0 { text += "," }
            text += inner
            if let key = item.key {
                JSONValue.quote(key, to: &text)
                text += ": "
            }
            item.value.write(to: &text, indent: inner)
        }
        if !items.isEmpty { text += outer }
        text += brackets.1
    }

    private static func quote(_ string: String, to text: inout String) {
        text += "\""
        for scalar in string.unicodeScalars {
            switch scalar {
            case "\"", "\\": text += "\\\(scalar)"
            case "\n": text += "\\n"
            case ..<" ": text += String(format: "\\u%04x", scalar.value)
            default: text.unicodeScalars.append(scalar)
            }
        }
        text += "\""
    }
}

/// Any JSON value, read as it stands.
struct AnyJSON: Decodable {
    let value: JSONValue

    init(from decoder: any Decoder) throws {
        let single = try decoder.singleValueContainer()
        if single.decodeNil() {
            value = .null
        } else if let string = try? single.decode(String.self) {
            value = .string(string)
        } else if let flag = try? single.decode(Bool.self) {
            value = .bool(flag)
        } else if let number = try? single.decode(Double.self), number.isFinite {
            // A long whole number, such as another program's id, has more digits than a Double keeps.
            let whole = abs(number) > 1e15 && abs(number) < 1e38 ? try? single.decode(Decimal.self) : nil
            value = .number(whole?.description ?? Int(exactly: number).map(String.init) ?? String(number))
        } else if (try? decoder.unkeyedContainer()) != nil {
            value = .array(try single.decode([AnyJSON].self).map(\.value))
        } else {
            let members = try single.decode([String: AnyJSON].self).sorted { $0.key < $1.key }
            value = .object(members.map { JSONValue.Member($0.key, $0.value.value) })
        }
    }
}
