import CGLib
import CTables
import Foundation
import Layout

/// A table that a spreadsheet has saved as text, in whichever encoding and with whichever separator.
struct TextTable {
    /// A spreadsheet writes Windows' own code pages, which uchardet takes for their ISO relatives.
    private static let codePages: [String: String] = [
        "ISO-8859-1": "WINDOWS-1252", "ISO-8859-15": "WINDOWS-1252", "ISO-8859-3": "WINDOWS-1252", "": "WINDOWS-1252",
        "ISO-8859-2": "WINDOWS-1250", "ISO-8859-7": "WINDOWS-1253", "ISO-8859-9": "WINDOWS-1254",
        "ISO-8859-8": "WINDOWS-1255", "ISO-8859-13": "WINDOWS-1257", "SHIFT_JIS": "CP932", "EUC-KR": "CP949",
    ]

    let rows: [[String]]
    private(set) var notes: [TableCause] = []

    /// The header is likely to name the `wanted` columns.
    init(_ data: Data, naming wanted: [String]) throws(Failure) {
        var text = String(data: data, encoding: data.unicodeEncoding)
        if text == nil {
            let encoding = TextTable.legacyEncoding(of: data)
            text = TextTable.text(of: data, in: encoding)
            let sample = text?.lazy.split { $0.isASCII && !$0.isLetter }.first { !$0.allSatisfy(\.isASCII) }
            notes = [.guessedEncoding(encoding, sample: sample.map { String($0) } ?? "")]
        }
        guard let text, !text.utf8.contains(0) else { throw Failure(TableCause.notATable) }
        let bytes = Data(text.utf8.dropFirst(text.unicodeScalars.first == "\u{FEFF}" ? 3 : 0))
        rows = try CSV.rows(of: bytes, separator: TextTable.separator(of: bytes, naming: wanted))
            .filter { !$0.isEmpty }.map { $0.map(CSV.unguarded) }
    }

    /// The one whose header names most of what is wanted, then overflows least, and then is widest.
    private static func separator(of data: Data, naming wanted: [String]) -> UInt8 {
        let merits = ",;\t|".utf8.map { separator in
            let rows = CSV.firstRows(of: data, separator: separator)
            let header = Table.header(among: rows, naming: wanted)
            let width = rows.isEmpty ? 0 : rows[header.row].count
            let body = rows.dropFirst(header.row + 1)
            let overflowing = body.count { $0.count > width }
            let fitting = width > 1 ? body.count { $0.count == width } : 0
            return (separator: separator, merit: [header.named, -overflowing, fitting, width])
        }
        return merits.max { $0.merit.lexicographicallyPrecedes($1.merit) }?.separator ?? 0
    }

    private static func legacyEncoding(of data: Data) -> String {
        let sample = Data(data.split(separator: 10).lazy.filter { $0.contains { $0 > 127 } }.prefix(2000).joined())
        let detector = uchardet_new()
        defer { uchardet_delete(detector) }
        _ = sample.withUnsafeBytes {
            uchardet_handle_data(detector, $0.bindMemory(to: CChar.self).baseAddress, $0.count)
        }
        uchardet_data_end(detector)
        let guess = String(cString: uchardet_get_charset(detector))
        let encoding = codePages[guess] ?? guess
        // uchardet does not know the Mac's own, whose accented letters lie where Windows has rare signs.
        let macLetters = sample.count { (0x86...0x90).contains($0) || (0x9A...0x9F).contains($0) }
        let isMac = !data.contains(10) || macLetters > sample.count { $0 >= 0xC0 }
        return isMac && !["CP932", "CP949", "GB18030", "BIG5", "MAC-CYRILLIC"].contains(encoding)
            ? "MACINTOSH" : encoding
    }

    private static func text(of data: Data, in encoding: String) -> String? {
        var count: gsize = 0
        let converted = data.withUnsafeBytes {
            g_convert($0.bindMemory(to: CChar.self).baseAddress, gssize($0.count), "UTF-8", encoding, nil, &count, nil)
        }
        defer { g_free(converted) }
        return converted.map { String(decoding: UnsafeRawBufferPointer(start: $0, count: Int(count)), as: UTF8.self) }
    }
}
