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

    /// Runs `read` on the top of the document. Comments, trailing commas, a byte-order mark and UTF-16 are all fine.
    static func read<Value>(_ data: Data, _ read: @escaping (any Decoder) -> Value) throws(Failure) -> Value {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        do {
            return read(try decoder.decode(Root.self, from: data).decoder)
        } catch {
            throw Failure(fault(in: data))
        }
    }

    /// Whether `data` is JSON with nothing in it, such as a comment, that writing it again would lose.
    static func isPlain(_ data: Data) -> Bool { (try? JSONDecoder().decode(Root.self, from: data)) != nil }

    /// Says where `data` stops being JSON. `JSONDecoder` keeps that to itself, so the stricter `JSONSerialization`
    /// is asked, with what only `JSONDecoder` allows blanked out.
    private static func fault(in data: Data) -> String {
        let text = NSMutableString(string: String(decoding: data, as: UTF8.self))
        guard text.length > 0 else { return "the file is empty" }
        for allowed in [#"//[^\n]*|/\*[\s\S]*?\*/|\A\x{FEFF}"#, #",(?=\s*[\]}])"#] {
            let pattern = try? NSRegularExpression(pattern: #""(?:[^"\\\n]++|\\.)*+"|("# + allowed + ")")
            for match in pattern?.matches(in: String(text), range: NSRange(0..<text.length)) ?? [] {
                let range = match.range(at: 1)
                guard range.location != NSNotFound else { continue }
                let blank = text.substring(with: range).utf16.map { $0 == 10 ? "\n" : " " }.joined()
                text.replaceCharacters(in: range, with: blank)
            }
        }
        let bytes = Data(String(text).utf8)
        var reason = ""
        do {
            _ = try JSONSerialization.jsonObject(with: bytes, options: .fragmentsAllowed)
        } catch {
            reason = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
        }
        let isCutOff = reason.contains("end of file")
        guard let offset = isCutOff ? bytes.count : reason.firstMatch(of: /character (\d+)/).flatMap({ Int($0.1) })
        else { return "this is not JSON" }
        let before = bytes.prefix(offset).split(separator: 10, omittingEmptySubsequences: false)
        let column = String(decoding: before.last ?? Data(), as: UTF8.self).count + 1
        let cause =
            isCutOff
            ? "the file ends before the JSON does"
            : reason.contains("nested") ? "the JSON is nested too deeply" : "this is not valid JSON"
        return "line \(before.count), column \(column): \(cause)"
    }
}
