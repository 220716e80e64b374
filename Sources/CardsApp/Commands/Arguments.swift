import Foundation
import Layout

/// The command line was not understood.
nonisolated struct UsageError: Error {
    let message: String

    init(_ message: String) {
        self.message = message
    }
}

/// The words after a subcommand: its options, and whatever is left.
nonisolated struct Arguments {
    private(set) var operands: [String] = []
    private var given: [String: String] = [:]

    /// An option's value is the next word, or follows `=`.
    init(_ words: [String], options: [Option]) throws(UsageError) {
        var rest = words[...]
        while let word = rest.popFirst() {
            let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            let name = parts[0] == "--output" ? "-o" : parts[0]
            if word == "--" {
                operands += rest
                break
            } else if word == "-" || !word.hasPrefix("-") {
                operands.append(word)
            } else if options.contains(where: { $0.name == word && $0.placeholder == nil }) {
                given[word] = ""
            } else if options.contains(where: { $0.name == name && $0.placeholder != nil }) {
                guard let value = parts.count > 1 ? parts[1] : rest.popFirst() else {
                    throw UsageError(tr("\(name) needs a value"))
                }
                given[name] = value
            } else {
                throw UsageError(tr("unknown option \(word)"))
            }
        }
    }

    func has(_ flag: String) -> Bool { given[flag] != nil }

    subscript(option: String) -> String? { given[option] }

    /// The option's value as `read` understands it; `expected` says what it should have been.
    func value<Value>(_ option: String, expected: String, _ read: (String) -> Value?) throws(UsageError) -> Value? {
        guard let text = given[option] else { return nil }
        guard let value = read(text) else { throw UsageError(tr("\(option): \"\(text)\" is not \(expected)")) }
        return value
    }

    func number(_ option: String, in range: ClosedRange<Double>) throws(UsageError) -> Double? {
        let expected = tr(
            "a number from \(range.lowerBound.text(decimals: 2)) to \(range.upperBound.text(decimals: 2))")
        return try value(option, expected: expected) { Double($0).flatMap { range.contains($0) ? $0 : nil } }
    }

    func choice<Choice: CaseIterable & RawRepresentable<String>>(_ option: String, of type: Choice.Type)
        throws(UsageError) -> Choice?
    {
        try value(option, expected: Choice.allCases.map(\.rawValue).joined(separator: tr(" or "))) {
            Choice(rawValue: $0.lowercased())
        }
    }

    func count(_ option: String) throws(UsageError) -> Int? {
        try value(option, expected: tr("a whole number from 1 up")) { Int($0).flatMap { $0 >= 1 ? $0 : nil } }
    }

    func onlyOperand(orSay request: String) throws(UsageError) -> String {
        guard operands.count == 1 else { throw UsageError(request) }
        return operands[0]
    }
}

extension UsageError {
    init(_ option: String, needs other: String) { self.init(tr("\(option) needs \(other)")) }
}
