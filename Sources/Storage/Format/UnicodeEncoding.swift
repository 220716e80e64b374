import Foundation

extension Data {
    /// As JSON's own rule has it: UTF-16 starts with its mark, or with an ASCII character, half of which is zero.
    var unicodeEncoding: String.Encoding {
        switch (first, dropFirst().first) {
        case (0xFF, 0xFE), (0xFE, 0xFF): .utf16
        case (0, _): .utf16BigEndian
        case (_, 0): .utf16LittleEndian
        default: .utf8
        }
    }
}
