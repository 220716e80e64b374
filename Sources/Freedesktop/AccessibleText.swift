/// AT-SPI's `Text` interface. Offsets count Unicode scalars.
struct AccessibleText {
    let letters: [Unicode.Scalar]

    /// Nil if there is no such method.
    func answer(_ method: String, _ arguments: BusValue) -> [BusValue]? {
        let offset = bounded(arguments[0].integer)
        let noAttributes = BusValue.list("{ss}", [])
        switch method {
        case "GetText": return [.text(text(offset..<max(offset, bounded(arguments[1].integer))))]
        case "GetCharacterAtOffset": return [.whole(offset < letters.count ? Int(letters[offset].value) : 0)]
        case "GetStringAtOffset", "GetTextAtOffset":
            // In both, 0 is a letter and 1 a word; the older one also has 2 for a word. All else is taken as a line.
            let unit = arguments[1].integer
            let isWord = unit == 1 || unit == 2 && method == "GetTextAtOffset"
            let range = piece(at: offset) { unit == 0 || $0 == "\n" || isWord && $0.properties.isWhitespace }
            return [.text(text(range)), .whole(range.lowerBound), .whole(range.upperBound)]
        case "GetAttributes", "GetAttributeRun": return [noAttributes, .whole(0), .whole(letters.count)]
        case "GetDefaultAttributes": return [noAttributes]
        case "GetNSelections": return [.whole(0)]
        default: return nil
        }
    }

    /// The whole text once an `EditableText` method has changed it; nil if there is no such method.
    func edited(by method: String, _ arguments: BusValue) -> String? {
        let offset = bounded(arguments[0].integer)
        return switch method {
        case "SetTextContents": arguments[0].string
        case "InsertText": text(0..<offset) + arguments[1].string + text(offset..<letters.count)
        case "DeleteText": text(0..<offset) + text(max(offset, bounded(arguments[1].integer))..<letters.count)
        default: nil
        }
    }

    /// What has gone from `old`, and what has come in its place.
    func change(from old: AccessibleText) -> (offset: Int, deleted: String, inserted: String) {
        let start = zip(letters, old.letters).prefix { $0 == $1 }.count
        let tail = zip(letters[start...].reversed(), old.letters[start...].reversed()).prefix { $0 == $1 }.count
        return (start, old.text(start..<old.letters.count - tail), text(start..<letters.count - tail))
    }

    /// A negative offset means the end.
    private func bounded(_ offset: Int) -> Int { offset < 0 ? letters.count : min(offset, letters.count) }

    private func text(_ range: Range<Int>) -> String { String(String.UnicodeScalarView(letters[range])) }

    private func piece(at offset: Int, endingWith isLast: (Unicode.Scalar) -> Bool) -> Range<Int> {
        let start = letters[..<offset].lastIndex(where: isLast).map { $0 + 1 } ?? 0
        return start..<(letters[offset...].firstIndex(where: isLast).map { $0 + 1 } ?? letters.count)
    }
}
