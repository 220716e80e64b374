import Foundation
import Layout

/// Turns bytes into JSON, as people really save it.
enum JSONSyntax {
    private struct Root: Decodable {
        let decoder: any Decoder

        init(from decoder: any Decoder) {
            self.decoder = decoder
        }
    }

    /// `JSONDecoder` indexes the whole file before it shows any of it, and 64 MB of zeros would take gigabytes.
    /// The fullest card that Cards can make has 1,300,000 values.
    private static let mostValues: Int = 2_000_000
    /// Finding the line takes a slower parser, and nobody edits a larger file by hand.
    private static let mostBytesToLocate: Int = 1_000_000

    /// The top of the document. Comments, trailing commas, a byte-order mark and UTF-16 are all fine.
    static func decoder(for data: Data) throws(Failure) -> any Decoder {
        try checkSize(of: data)
        // From here on there is only valid UTF-8: `JSONDecoder` traps on some bytes that are not.
        guard let text = String(data: data, encoding: data.unicodeEncoding) else { throw Failure(FormatCause.notUTF8) }
        let bytes = Data(text.utf8)
        // Its JSON5 mode refuses "\u0000", which plain JSON allows and a saved text may hold.
        if let top = parse(bytes, allowsJSON5: false) { return top }
        guard !hasBareExponent(bytes), let top = parse(bytes, allowsJSON5: true) else { throw Failure(fault(in: text)) }
        return top
    }

    /// Refuses what is too large to parse. Every value but the first follows a comma or an opening bracket.
    static func checkSize(of data: Data) throws(Failure) {
        guard data.count <= Limits.fileBytes else { throw Failure(FileCause.tooLarge(bytes: Limits.fileBytes)) }
        guard data.count > mostValues else { return }
        let values = data.withUnsafeBytes { bytes in
            bytes.count { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: "[") || $0 == UInt8(ascii: "{") }
        }
        if values > mostValues { throw Failure(FormatCause.tooManyValues) }
    }

    /// Whether `data` is JSON with nothing in it, such as a comment, that writing it again would lose.
    static func isPlain(_ data: Data) -> Bool { parse(data, allowsJSON5: false) != nil }

    private static func parse(_ data: Data, allowsJSON5: Bool) -> (any Decoder)? {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = allowsJSON5
        return try? decoder.decode(Root.self, from: data).decoder
    }

    /// Whether a number ends like `1e+`, on which the JSON5 mode traps when asked for the value. Spoiling each such
    /// sign in a copy does no harm inside a string or a comment, and anywhere else stops the parsing.
    private static func hasBareExponent(_ data: Data) -> Bool {
        let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
        var bytes = Array(data) + [UInt8(ascii: " ")]
        let signs = bytes.indices.dropFirst(2).dropLast().filter { index in
            (bytes[index] == UInt8(ascii: "+") || bytes[index] == UInt8(ascii: "-"))
                && bytes[index - 1] | 0x20 == UInt8(ascii: "e")
                && (digits.contains(bytes[index - 2]) || bytes[index - 2] == UInt8(ascii: "."))
                && !digits.contains(bytes[index + 1])
        }
        for index in signs { bytes[index] = UInt8(ascii: "!") }
        return !signs.isEmpty && parse(Data(bytes), allowsJSON5: true) == nil
    }

    /// Says where `text` stops being JSON. `JSONDecoder` keeps that to itself, so the stricter `JSONSerialization`
    /// is asked, with comments and trailing commas blanked out.
    private static func fault(in text: String) -> FormatCause {
        guard text.utf8.count <= mostBytesToLocate else { return .notJSON(at: nil) }
        if text.allSatisfy(\.isWhitespace) { return .empty }
        let allowed = [#"//[^\n]*+|/\*[\s\S]*?\*/|\A\x{FEFF}"#, #",(?=\s*+[\]}])"#]
        let bytes = Data(allowed.reduce(text, blanking).utf8)
        var reason = ""
        do {
            _ = try JSONSerialization.jsonObject(with: bytes, options: .fragmentsAllowed)
        } catch {
            reason = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
        }
        let isCutOff = reason.contains("end of file")
        guard let offset = isCutOff ? bytes.count : reason.firstMatch(of: /character (\d+)/).flatMap({ Int($0.1) })
        else { return .notJSON(at: nil) }
        let before = Array(bytes.prefix(offset)).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let position = TextPosition(
            line: before.count, column: String(decoding: before.last ?? [], as: UTF8.self).count + 1)
        return isCutOff
            ? .cutOff(at: position) : reason.contains("nested") ? .tooDeepToParse(at: position) : .notJSON(at: position)
    }

    /// `text` with spaces wherever `pattern` matches outside a string.
    private static func blanking(_ text: String, pattern: String) -> String {
        var units = Array(text.utf16)
        // A string or comment that is never closed is passed over too, or each later opening would search again.
        let expression = try? NSRegularExpression(pattern: #""(?:[^"\\\n]++|\\.)*+"?|("# + pattern + #")|/\*[\s\S]*+"#)
        for match in expression?.matches(in: text, range: NSRange(0..<units.count)) ?? [] {
            for index in Range(match.range(at: 1)) ?? 0..<0 where units[index] != 10 { units[index] = 32 }
        }
        return String(decoding: units, as: UTF16.self)
    }
}
