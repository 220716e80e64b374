import Foundation

/// Writes lines to standard error. Text from a card cannot steer the terminal.
nonisolated func complain(_ lines: [String]) {
    let safe = lines.map {
        String(
            String.UnicodeScalarView(
                $0.unicodeScalars.map { $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }))
    }
    try? FileHandle.standardError.write(contentsOf: Data(safe.map { $0 + "\n" }.joined().utf8))
}
