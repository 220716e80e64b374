import Foundation
import Layout

/// The keys of one JSON object. A wrong value is noted with its place and read as absent, so that one pass finds
/// every error; `null` counts as absent too.
package final class Fields {
    private let findings: Findings
    private let container: KeyedDecodingContainer<AnyKey>
    private let place: Place
    /// Most keys that are asked for are absent, and a look through these few is quicker than asking the container.
    private var keys: [AnyKey]
    /// Keys that count as absent, with the names that they are kept under and their warnings.
    private var aside: [String: (name: String, warning: FormatCause)] = [:]
    private var asked: [String] = []
    private var inner: [(key: String, fields: Fields)] = []

    /// Runs `read` on the object at the top of a file, and throws every error that it finds.
    package static func read<Value>(_ data: Data, _ read: (Fields) -> Value?) throws(Failure) -> (
        value: Value, warnings: [Finding]
    ) {
        let (value, findings) = try survey(data, read)
        guard findings.errors.isEmpty else { throw Failure(findings.errors) }
        return (value, findings.warnings)
    }

    /// The same, but it throws only if `read` gives nothing.
    static func survey<Value>(_ data: Data, _ read: (Fields) -> Value?) throws(Failure) -> (Value, Findings) {
        let findings = Findings()
        let top = try JSONSyntax.decoder(for: data)
        let value = Fields(try? top.container(keyedBy: AnyKey.self), or: top, at: .top, findings).flatMap(read)
        guard let value else { throw Failure(findings.errors) }
        return (value, findings)
    }

    /// `other` is what stands there if no object does. Making a decoder is slow, so it waits until then.
    private init?(
        _ container: KeyedDecodingContainer<AnyKey>?, or other: @autoclosure () -> (any Decoder)?, at place: Place,
        _ findings: Findings
    ) {
        guard let container else {
            findings.fail(Fields.complaint(about: other(), .object), at: place)
            return nil
        }
        self.container = container
        self.place = place
        self.findings = findings
        keys = container.allKeys
        asked.reserveCapacity(keys.count * 4)
    }

    // MARK: Errors and warnings

    /// Whether the file has had no error so far.
    var isSound: Bool { findings.errors.isEmpty }

    /// Notes an error in the value of `key`, or without one in the object as a whole.
    package func fail(_ key: String?, _ cause: any Cause, hopeless: Bool = false) {
        findings.fail(cause, at: key.map(place(of:)) ?? place, hopeless: hopeless)
    }

    private func refuse(_ key: String, _ expectation: FormatCause.Expectation) {
        fail(key, Fields.complaint(about: decoder(key), expectation))
    }

    func warn(_ key: String, _ cause: @autoclosure () -> any Cause) {
        findings.warn { Finding(cause(), at: place(of: key), .warning) }
    }

    private func place(of key: String) -> Place {
        let quoted = JSONValue.string(key).brief
        return place[!key.isEmpty && quoted == "\"\(key)\"" ? key : quoted]
    }

    package func require(_ key: String) {
        if !has(key) { fail(key, FormatCause.required) }
    }

    // MARK: Values

    package func has(_ key: String) -> Bool {
        find(key).map { (try? container.decodeNil(forKey: $0)) == false } ?? false
    }

    package func string(_ key: String) -> String? {
        value(key, .text) { try container.decode(String.self, forKey: $0) }
    }

    /// Whether the value is just that word, in any case.
    package func has(_ key: String, saying word: String) -> Bool {
        find(key).flatMap { try? name($0) }?.lowercased() == word
    }

    /// A list of texts that is not empty.
    package func strings(_ key: String) -> [String]? {
        value(key, .texts) { key in
            let texts = try container.decode([String].self, forKey: key)
            return texts.isEmpty ? nil : texts
        }
    }

    /// `other` is a word that the caller allows too.
    package func flag(_ key: String, or other: String? = nil) -> Bool? {
        value(key, .flag(or: other)) {
            try container.decode(Bool.self, forKey: $0)
        }
    }

    package func number(_ key: String, in range: ClosedRange<Double>) -> Double? {
        guard let number = value(key, .number, { try container.decode(Double.self, forKey: $0) }) else { return nil }
        if range.contains(number) { return number }
        refuse(key, .between(range))
        return nil
    }

    package func whole(_ key: String, in range: ClosedRange<Int>) -> Int? {
        guard let number = number(key, in: Double(range.lowerBound)...Double(range.upperBound)) else { return nil }
        if Int(exactly: number) == nil { refuse(key, .wholeNumber) }
        return Int(exactly: number)
    }

    func numbers(_ key: String, count: Int, in range: ClosedRange<Double>) -> [Double]? {
        value(key, .numbers(count: count, range)) { key in
            let numbers = try container.decode([Double].self, forKey: key)
            return numbers.count == count && numbers.allSatisfy(range.contains) ? numbers : nil
        }
    }

    /// The words of a text element.
    func words(_ key: String) -> String {
        require(key)
        let text = string(key) ?? ""
        guard Limits.isTooLong(text) else { return text }
        fail(key, FormatCause.textTooLong)
        return ""
    }

    package func color(_ key: String) -> Color? {
        value(key, .colour) { Fields.color(named: try container.decode(String.self, forKey: $0)) }
    }

    func colors(_ key: String) -> [Color]? {
        value(key, .colours) { key in
            let names = try container.decode([String].self, forKey: key)
            guard (2...Limits.gradientColors).contains(names.count) else { return nil }
            let colors = names.compactMap(Fields.color)
            return colors.count == names.count ? colors : nil
        }
    }

    private static func color(named name: String) -> Color? {
        guard name.utf8.count <= 200 else { return nil }
        return Color(name) ?? (Field.all(in: name).isEmpty ? nil : Color(field: name))
    }

    /// The points of a stroke, if the card and the `room` that is left in its drawing hold them.
    func points(_ key: String, room: Int) -> [Point]? {
        let count = length(of: key) ?? 0
        findings.pointCount += count
        guard count <= room, findings.pointCount <= Limits.points else {
            fail(key, count > room ? FormatCause.tooManyPointsInDrawing : .tooManyPoints, hopeless: true)
            return nil
        }
        return value(key, .points) { key in
            let pairs = try container.decode([[Double]].self, forKey: key)
            let isSound =
                !pairs.isEmpty && pairs.allSatisfy { $0.count == 2 && $0.allSatisfy(Limits.inkOffset.contains) }
            return isSound ? pairs.map { Point($0[0], $0[1]) } : nil
        }
    }

    /// One of an enum's names, in any case.
    package func choice<Choice: CaseIterable & RawRepresentable<String>>(
        _ key: String, among choices: @autoclosure () -> [Choice] = Array(Choice.allCases)
    ) -> Choice? {
        value(key, .oneOf(choices().map(\.rawValue))) { key in
            try name(key).flatMap { name in
                choices().first { $0.rawValue == name }
                    ?? choices().first { $0.rawValue.lowercased() == name.lowercased() }
            }
        }
    }

    // MARK: Objects and lists

    /// The names of its keys, in order.
    var names: [String] { keys.map(\.stringValue).sorted() }

    /// Nil unless the value is a list.
    func length(of key: String) -> Int? {
        find(key).flatMap { try? container.nestedUnkeyedContainer(forKey: $0).count }
    }

    package func isObject(_ key: String) -> Bool {
        find(key).flatMap { try? container.nestedContainer(keyedBy: AnyKey.self, forKey: $0) } != nil
    }

    package func object(_ key: String) -> Fields? {
        guard let found = find(key) else { return nil }
        let object = try? container.nestedContainer(keyedBy: AnyKey.self, forKey: found)
        guard object != nil || has(key),
            let fields = Fields(object, or: self.decoder(key), at: .key(key, of: place), findings)
        else { return nil }
        inner.append((key, fields))
        return fields
    }

    /// Reads each object of a list, if `admit` accepts their number. `standIn` keeps the place of a bad one.
    /// With `fromText`, an item may be text too.
    func list<Item>(
        _ key: String, admit: (Int) -> Bool, standIn: Item? = nil, fromText: ((String) -> Item)? = nil,
        _ read: (Fields) -> Item?
    ) -> [Item] {
        guard var list = value(key, .list, { try container.nestedUnkeyedContainer(forKey: $0) }),
            let count = list.count, admit(count)
        else { return [] }
        let place = Place.key(key, of: place)
        return (0..<count).compactMap { position in
            guard !findings.isHopeless else { return nil }
            if let fromText, let text = try? list.decode(String.self) { return fromText(text) }
            // The list moves on only when an item has been taken, so one of these two takes it.
            let object = try? list.nestedContainer(keyedBy: AnyKey.self)
            return Fields(object, or: try? list.superDecoder(), at: .item(position, of: place), findings).flatMap(read)
                ?? standIn
        }
    }

    /// Reads a list of elements, if the card has room for them.
    func elements(_ key: String, standIn: Element? = nil, _ read: (Fields) -> Element?) -> [Element] {
        let admit = { [self] (count: Int) -> Bool in
            findings.elementCount += count
            if findings.elementCount <= Limits.elements { return true }
            fail(key, FormatCause.tooManyElements, hopeless: true)
            return false
        }
        return list(key, admit: admit, standIn: standIn, read)
    }

    /// From now on `names` count as unknown, and are kept with `x-` in front.
    func setAside(_ names: [String]) {
        let present = keys.map(\.stringValue)
        for key in present where names.contains(key) {
            var name = "x-" + key
            while present.contains(name) { name = "x-" + name }
            aside[key] = (name, .claimedKey(keptAs: name))
        }
        if !aside.isEmpty { keys.removeAll { aside[$0.stringValue] != nil } }
    }

    /// The keys that nobody has asked for, here and in the objects inside.
    package func foreignKeys(warns: Bool = true) -> ForeignKeys {
        var foreign = ForeignKeys()
        let kept = { (key: String) in self.aside[key]?.name ?? key }
        let unknown = (keys.map(\.stringValue).filter { !asked.contains($0) } + aside.keys).sorted {
            kept($0) < kept($1)
        }
        for key in unknown where !findings.isHopeless {
            guard let decoder = decoder(key) else { continue }
            do {
                foreign.byPath[[], default: []].append(JSONValue.Member(kept(key), try JSONValue(from: decoder)))
            } catch {
                for finding in error.findings { fail(key, finding.cause) }
            }
            guard warns, key != "$schema" else { continue }
            warn(key, aside[key]?.warning ?? FormatCause.unknownKey(likely: Spelling.nearest(to: key, among: asked)))
        }
        for (key, fields) in inner {
            for (path, members) in fields.foreignKeys(warns: warns).byPath { foreign.byPath[[key] + path] = members }
        }
        return foreign
    }

    // MARK: Reaching the container

    private func find(_ key: String) -> AnyKey? {
        asked.append(key)
        return keys.first { $0.stringValue == key }
    }

    private func value<Value>(
        _ key: String, _ expectation: @autoclosure () -> FormatCause.Expectation, _ decode: (AnyKey) throws -> Value?
    )
        -> Value?
    {
        guard let found = find(key) else { return nil }
        if let value = try? decode(found) { return value }
        if has(key) { refuse(key, expectation()) }
        return nil
    }

    /// Text that is short enough to be the name of something.
    private func name(_ key: AnyKey) throws -> String? {
        let name = try container.decode(String.self, forKey: key)
        return name.utf8.count <= 40 ? name : nil
    }

    private func decoder(_ key: String) -> (any Decoder)? {
        try? container.superDecoder(forKey: AnyKey(stringValue: key))
    }

    private static func complaint(about value: (any Decoder)?, _ expectation: FormatCause.Expectation) -> FormatCause {
        value.flatMap(JSONValue.brief).map { .wrong(value: $0, expectation) } ?? .unreadable
    }
}
