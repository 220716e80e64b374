import Foundation
import Layout
import Output

/// Writes lines to standard error. Text from a card cannot steer the terminal.
nonisolated func complain(_ lines: [String]) {
    let safe = lines.map {
        String(
            String.UnicodeScalarView(
                $0.unicodeScalars.map { $0.properties.generalCategory == .control ? "\u{FFFD}" : $0 }))
    }
    try? FileHandle.standardError.write(contentsOf: Data(safe.map { $0 + "\n" }.joined().utf8))
}

/// Writes findings to standard error, the errors last, and ends the command with status 1 if one of them is as severe
/// as `failing`.
nonisolated func report(_ findings: [Finding], failing: Finding.Severity = .error) throws(Failure) {
    let warnings = findings.filter { $0.severity < .error }.map { finding in
        var parts = finding.subjects.map(\.description) + [finding.cause.description]
        parts.insert("warning", at: min(1, finding.subjects.count))
        return parts.joined(separator: ": ")
    }
    complain(warnings + findings.errors.lines)
    if findings.contains(where: { $0.severity >= failing }) { throw Failure([]) }
}

nonisolated extension JobProgress {
    /// A line that counts up on a terminal, and goes when the work is done.
    static func onTerminal(counting things: String) -> JobProgress {
        guard isatty(STDERR_FILENO) != 0 else { return JobProgress() }
        return JobProgress { done, total in
            let line = "\r\u{1B}[K" + (done < total ? "\(done) of \(total) \(things)\r" : "")
            try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
        }
    }
}
