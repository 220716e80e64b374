/// English words with values among them. A catalogue knows them with `{1}`, `{2}` and so on in the values' places.
package struct Words: ExpressibleByStringInterpolation {
    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var words: Words = ""

        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ text: String) { words.english += text }

        package mutating func appendInterpolation(_ value: some Any) {
            words.values.append(String(describing: value))
            words.english += "{\(words.values.count)}"
        }
    }

    private var english: String
    private var values: [String] = []

    package init(stringLiteral text: String) { english = text }
    package init(stringInterpolation parts: StringInterpolation) { self = parts.words }

    /// A value is never read as a place for another.
    package func text(in language: Language, context: String? = nil) -> String {
        let pattern = language.translation(of: english, context: context) ?? english
        guard !values.isEmpty else { return pattern }
        let isolates = language.isRightToLeft && language.marksDirection
        let pieces = pattern.split(separator: "{", omittingEmptySubsequences: false)
        return pieces.dropFirst().reduce((isolates ? "\u{200F}" : "") + pieces[0]) { text, piece in
            let digits = piece.prefix(while: \.isNumber)
            guard let number = Int(digits), (1...values.count).contains(number) else { return text + "{" + piece }
            let value = isolates ? "\u{2068}\(values[number - 1])\u{2069}" : values[number - 1]
            return text + value + piece.dropFirst(digits.count + 1)
        }
    }
}

/// The words in the user's language. `context` tells apart two meanings of the same English. `scripts/words` collects
/// these calls, so both must be written out.
package func tr(_ words: Words, _ context: String? = nil) -> String {
    words.text(in: .current, context: context)
}

extension Double {
    /// For people to read, with the user's decimal mark. Files and the command line use `text(decimals:)`.
    package func shown(decimals: Int) -> String {
        String(text(decimals: decimals).map { $0 == "." ? Language.current.decimalMark : $0 })
    }
}
