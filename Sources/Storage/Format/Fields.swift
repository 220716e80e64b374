import Foundation
import Layout

/// What reading a file has turned up so far, each line beginning with its place.
final class Findings {
    private(set) var errors: [String] = []
    var warnings: [String] = []
    var elementCount: Int = 0
    /// Set once reading on would only waste time.
    private(set) var isHopeless: Bool = false

    func fail(_ place: String, _ cause: String, hopeless: Bool = false) {
        guard !isHopeless else { return }
        errors.append(place.isEmpty ? cause : "\(place): \(cause)")
        isHopeless = hopeless || errors.count == 100
    }
}

/// The keys of one JSON object. A wrong value is noted with its place and read as absent, so that one pass finds
/// every error; `null` counts as absent too.
final class Fields {
    private struct Key: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) {
            self.stringValue = stringValue
        }

        init?(intValue: Int) { nil }
    }

    let findings: Findings
    private let container: KeyedDecodingContainer<Key>
    private let place: String
    private var asked: [String] = []
    private var inner: [(key: String, fields: Fields)] = []

    init?(_ decoder: any Decoder, place: String = "", findings: Findings) {
        guard let container = try? decoder.container(keyedBy: Key.self) else {
            findings.fail(place, "\(Fields.describe(try? AnyJSON(from: decoder))) is not an object")
            return nil
        }
        self.container = container
        self.place = place
        self.findings = findings
    }

    /// Runs `read` on the object at the top of a file, and throws every error that it finds.
    static func read<Value>(_ data: Data, _ read: @escaping (Fields) -> Value?) throws(Failure) -> (
        value: Value, warnings: [String]
    ) {
        let findings = Findings()
        let value = try JSONSyntax.read(data) { Fields($0, findings: findings).flatMap(read) }
        guard let value, findings.errors.isEmpty else { throw Failure(findings.errors) }
        return (value, findings.warnings)
    }

    func warn(_ key: String, _ cause: String) {
        findings.warnings.append("\(place(of: key)): \(cause)")
    }

    func fail(_ key: String, _ cause: String, hopeless: Bool = false) {
        findings.fail(place(of: key), cause, hopeless: hopeless)
    }

    func has(_ key: String) -> Bool {
        asked.append(key)
        let key = Key(stringValue: key)
        return container.contains(key) && (try? container.decodeNil(forKey: key)) == false
    }

    func require(_ key: String) {
        if !has(key) { fail(key, "this key is required") }
    }

    func string(_ key: String) -> String? { value(key, "text") { try container.decode(String.self, forKey: $0) } }

    func flag(_ key: String) -> Bool? { value(key, "true or false") { try container.decode(Bool.self, forKey: $0) } }

    func number(_ key: String, in range: ClosedRange<Double>) -> Double? {
        guard let number = value(key, "a number", { try container.decode(Double.self, forKey: $0) }) else { return nil }
        if range.contains(number) { return number }
        let (low, high) = (JSONValue(range.lowerBound, decimals: 6), JSONValue(range.upperBound))
        fail(key, "\(describe(key)) is not between \(Fields.describe(low)) and \(Fields.describe(high))")
        return nil
    }

    func whole(_ key: String, in range: ClosedRange<Int>) -> Int? {
        guard let number = number(key, in: Double(range.lowerBound)...Double(range.upperBound)) else { return nil }
        if Int(exactly: number) == nil { fail(key, "\(describe(key)) is not a whole number") }
        return Int(exactly: number)
    }

    func numbers(_ key: String, count: Int, in range: ClosedRange<Double>) -> [Double]? {
        value(
            key,
            "\(count) numbers between \(range.lowerBound.text(decimals: 6)) and \(range.upperBound.text(decimals: 6))"
        ) { key in
            guard try container.nestedUnkeyedContainer(forKey: key).count == count else { return nil }
            let numbers = try container.decode([Double].self, forKey: key)
            return numbers.allSatisfy(range.contains) ? numbers : nil
        }
    }

    /// The words of a text element.
    func words(_ key: String) -> String {
        require(key)
        let text = string(key) ?? ""
        guard Limits.isTooLong(text) else { return text }
        fail(key, "it is over the limit of 20,000 characters")
        return ""
    }

    func color(_ key: String) -> Color? {
        value(key, "a colour") { Color(try container.decode(String.self, forKey: $0)) }
    }

    /// One of an enum's names, in any case.
    func choice<Choice: CaseIterable & RawRepresentable<String>>(_ key: String) -> Choice? {
        value(key, "one of " + Choice.allCases.map(\.rawValue).joined(separator: ", ")) { key in
            let name = try container.decode(String.self, forKey: key)
            return Choice(rawValue: name) ?? Choice.allCases.first { $0.rawValue.lowercased() == name.lowercased() }
        }
    }

    func object(_ key: String) -> Fields? {
        guard has(key), let decoder = try? container.superDecoder(forKey: Key(stringValue: key)),
            let fields = Fields(decoder, place: place(of: key), findings: findings)
        else { return nil }
        inner.append((key, fields))
        return fields
    }

    /// Reads each object of a list, if `admit` accepts their number.
    func list<Item>(_ key: String, admit: (Int) -> Bool, _ read: (Fields) -> Item?) -> [Item] {
        guard var list = value(key, "a list", { try container.nestedUnkeyedContainer(forKey: $0) }),
            admit(list.count ?? 0)
        else { return [] }
        var items: [Item] = []
        let place = place(of: key)
        while !list.isAtEnd, !findings.isHopeless {
            let position = list.currentIndex
            guard let decoder = try? list.superDecoder() else { break }
            if let item = Fields(decoder, place: "\(place)[\(position)]", findings: findings).flatMap(read) {
                items.append(item)
            }
        }
        return items
    }

    /// Reads a list of elements, if the card has room for them.
    func elements(_ key: String, _ read: (Fields) -> Element?) -> [Element] {
        let admit = { [self] (count: Int) -> Bool in
            findings.elementCount += count
            if findings.elementCount <= Limits.elements { return true }
            fail(key, "the card is over the limit of 50,000 elements", hopeless: true)
            return false
        }
        return list(key, admit: admit, read)
    }

    /// The keys that nobody has asked for, here and in the objects inside.
    func foreignKeys(warn: Bool = true) -> ForeignKeys {
        var foreign = ForeignKeys()
        for key in container.allKeys.map(\.stringValue).filter({ !asked.contains($0) }).sorted() {
            guard let value = try? container.decode(AnyJSON.self, forKey: Key(stringValue: key)).value else {
                fail(key, "this value cannot be read")
                continue
            }
            foreign.byPath[[], default: []].append(JSONValue.Member(key, value))
            guard warn, key != "$schema" else { continue }
            let hint = Spelling.nearest(to: key, among: asked).map { "; did you mean \"\($0)\"?" } ?? ""
            self.warn(key, "unknown key\(hint)")
        }
        for (key, fields) in inner {
            for (path, members) in fields.foreignKeys(warn: warn).byPath { foreign.byPath[[key] + path] = members }
        }
        return foreign
    }

    private func place(of key: String) -> String { place.isEmpty ? key : "\(place).\(key)" }

    private func value<Value>(_ key: String, _ kind: @autoclosure () -> String, _ decode: (Key) throws -> Value?)
        -> Value?
    {
        guard has(key) else { return nil }
        if let value = try? decode(Key(stringValue: key)) { return value }
        fail(key, "\(describe(key)) is not \(kind())")
        return nil
    }

    func describe(_ key: String) -> String {
        Fields.describe(try? container.decode(AnyJSON.self, forKey: Key(stringValue: key)))
    }

    private static func describe(_ json: AnyJSON?) -> String { json.map { describe($0.value) } ?? "this value" }

    private static func describe(_ value: JSONValue) -> String {
        switch value {
        case .array: "a list"
        case .object: "an object"
        case .string(let text) where text.count > 60: describe(.string(text.prefix(50) + "…"))
        default: String(value.text.dropLast())
        }
    }
}
