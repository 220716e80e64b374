import Layout

/// What is wrong with the JSON of a card, an `.rwcard` or a config. A value is given as it may be shown.
package enum FormatCause: Cause {
    /// What a value should have been.
    package enum Expectation: Sendable {
        case object, list, text, number, wholeNumber, colour, colours, points, texts
        /// Or else that word.
        case flag(or: String?)
        case between(ClosedRange<Double>)
        case numbers(count: Int, ClosedRange<Double>)
        case oneOf([String])
    }

    case notUTF8, empty, tooManyValues, unreadable, nestedTooDeeply
    case notJSON(at: TextPosition?)
    case cutOff(at: TextPosition)
    case tooDeepToParse(at: TextPosition)
    case required
    case wrong(value: String, Expectation)
    case unknownKey(likely: String?)
    case claimedKey(keptAs: String)
    case unknownType(likely: String)
    case newerVersion, noPages, tooManyElements, groupsTooDeep, textTooLong, cropPastEdge
    case tooManyPages(Int)
    case claimedType(keptAs: String)
    case tooManyRuns, tooManyIcons, tooManyPointsInDrawing, tooManyPoints, codeTooLong, iconName
    case notAnRWCard, noPicture
    case more(Int)

    package var description: String {
        switch self {
        case .notUTF8: tr("the file is not UTF-8 text")
        case .empty: tr("the file is empty")
        case .tooManyValues: tr("the file is over the limit of 2,000,000 values")
        case .unreadable:
            tr(
                "this cannot be read: look for a malformed number, a line break or tab inside quotes, or a stray backslash"
            )
        case .nestedTooDeeply: tr("this value is over the limit of \(JSONValue.deepestNesting) deep")
        case .notJSON(nil): tr("this is not valid JSON")
        case .notJSON(let position?): tr("\(position): this is not valid JSON")
        case .cutOff(let position): tr("\(position): the file ends before the JSON does")
        case .tooDeepToParse(let position): tr("\(position): the JSON is nested too deeply")
        case .required: tr("this key is required")
        case .wrong(let value, let expectation): FormatCause.words(for: value, expectation)
        case .unknownKey(nil): tr("unknown key")
        case .unknownKey(let likely?): tr("unknown key; did you mean \"\(likely)\"?")
        case .claimedKey(let name):
            tr("unknown key in version 1, kept as \"\(name)\"; \"version\": 2 would give it meaning")
        case .unknownType(let likely): tr("unknown type; did you mean \"\(likely)\"?")
        case .newerVersion: tr("this card needs a newer Cards; this one reads up to version \(CardReader.version)")
        case .noPages: tr("a card needs at least one page")
        case .tooManyPages(let count): tr("\(count) pages are over the limit of 1,000")
        case .tooManyElements: tr("the card is over the limit of 50,000 elements")
        case .groupsTooDeep: tr("groups are over the limit of 32 deep")
        case .textTooLong: tr("it is over the limit of 20,000 characters")
        case .claimedType(let name):
            tr("unknown type in version 1, kept as \"\(name)\"; \"version\": 2 would give it meaning")
        case .tooManyRuns: tr("it is over the limit of 1,000 runs")
        case .tooManyIcons: tr("they are over the limit of 1,000 icons")
        case .tooManyPointsInDrawing: tr("the drawing is over the limit of 100,000 points")
        case .tooManyPoints: tr("the card's drawings are over the limit of 300,000 points")
        case .codeTooLong: tr("it is over the limit of 7,089 bytes")
        case .iconName: tr("an icon's name has 1 to 100 characters")
        case .cropPastEdge: tr("it reaches past the picture's edge")
        case .notAnRWCard: tr("this is not an .rwcard file")
        case .noPicture: tr("there is no picture, so this becomes an empty slot")
        case .more(let count): tr("and \(count) more")
        }
    }

    private static func words(for value: String, _ expectation: Expectation) -> String {
        let ends = { (range: ClosedRange<Double>) in [range.lowerBound, range.upperBound].map { $0.text(decimals: 6) } }
        return switch expectation {
        case .object: tr("\(value) is not an object")
        case .list: tr("\(value) is not a list")
        case .texts: tr("\(value) is not a list of texts")
        case .text: tr("\(value) is not text")
        case .number: tr("\(value) is not a number")
        case .wholeNumber: tr("\(value) is not a whole number")
        case .colour: tr("\(value) is not a colour")
        case .colours: tr("\(value) is not 2 to 32 colours")
        case .points: tr("\(value) is not one or more points such as [10, -20], within 250,000 of the centre")
        case .flag(nil): tr("\(value) is not true or false")
        case .flag(let word?): tr("\(value) is not true, false or \"\(word)\"")
        case .between(let range): tr("\(value) is not between \(ends(range)[0]) and \(ends(range)[1])")
        case .numbers(let count, let range):
            tr("\(value) is not \(count) numbers between \(ends(range)[0]) and \(ends(range)[1])")
        case .oneOf(let names): tr("\(value) is not one of \(names.joined(separator: ", "))")
        }
    }
}

/// Both are counted from 1.
package struct TextPosition: Sendable, CustomStringConvertible {
    let line: Int
    let column: Int

    package var description: String { tr("line \(line), column \(column)") }
}
