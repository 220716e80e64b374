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
        // `JSONDecoder` traps on some bytes that are not UTF-8.
        guard isWide(data) || String(validating: data, as: UTF8.self) != nil else {
            throw Failure("the file is not UTF-8 text")
        }
        // Its JSON5 mode refuses "\u0000", which plain JSON allows and a saved text may hold.
        if let top = parse(data, allowsJSON5: false) { return top }
        guard !hasBareExponent(data), let top = parse(data, allowsJSON5: true) else { throw Failure(fault(in: data)) }
        return top
    }

    /// Refuses what is too large to parse. Every value but the first follows a comma or an opening bracket.
    static func checkSize(of data: Data) throws(Failure) {
        guard data.count <= Limits.fileBytes else { throw CardReader.tooLarge }
        guard data.count > mostValues else { return }
        let values = data.withUnsafeBytes { bytes in
            bytes.count { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: "[") || $0 == UInt8(ascii: "{") }
        }
        if values > mostValues { throw Failure("the file is over the limit of 2,000,000 values") }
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
        var bytes = Array(data)
        let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
        var (third, second, last, lastIndex): (UInt8, UInt8, UInt8, Int) = (0, 0, 0, 0)
        var isSpoilt = false
        for index in 0...bytes.count {
            let byte = index < bytes.count ? bytes[index] : UInt8(ascii: " ")
            // Zeros are passed over, so that UTF-16 reads as ASCII does.
            guard byte != 0 else { continue }
            if last == UInt8(ascii: "+") || last == UInt8(ascii: "-"), second | 0x20 == UInt8(ascii: "e"),
                digits.contains(third) || third == UInt8(ascii: "."), !digits.contains(byte)
            {
                (bytes[lastIndex], isSpoilt) = (UInt8(ascii: "!"), true)
            }
            (third, second, last, lastIndex) = (second, last, byte, index)
        }
        return isSpoilt && parse(Data(bytes), allowsJSON5: true) == nil
    }

    /// UTF-16 starts with a byte-order mark, or with an ASCII character, half of which is zero.
    private static func isWide(_ data: Data) -> Bool {
        data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF]) || data.prefix(2).contains(0)
    }

    /// Says where `data` stops being JSON. `JSONDecoder` keeps that to itself, so the stricter `JSONSerialization`
    /// is asked, with comments and trailing commas blanked out.
    private static func fault(in data: Data) -> String {
        let unplaced = "this is not valid JSON"
        guard data.count <= mostBytesToLocate else { return unplaced }
        guard let text = String(data: data, encoding: isWide(data) ? .utf16 : .utf8) else { return unplaced }
        if text.allSatisfy(\.isWhitespace) { return "the file is empty" }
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
        else { return unplaced }
        let before = Array(bytes.prefix(offset)).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let column = String(decoding: before.last ?? [], as: UTF8.self).count + 1
        let cause =
            isCutOff
            ? "the file ends before the JSON does"
            : reason.contains("nested") ? "the JSON is nested too deeply" : unplaced
        return "line \(before.count), column \(column): \(cause)"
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
