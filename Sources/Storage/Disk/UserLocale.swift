import Foundation
import Layout

/// What the environment says of the user's language and ways. The C library would answer only for a locale that has
/// been generated, which a print server or a kiosk often has not.
package struct UserLocale: Sendable {
    package static let current: UserLocale = UserLocale(ProcessInfo.processInfo.environment)
    private static let letterCountries: [String] = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR"]

    private let environment: [String: String]

    package init(_ environment: [String: String]) {
        self.environment = environment
    }

    /// Such as `de_AT`, the best liked first. As in gettext, the C locale means English whatever `LANGUAGE` says.
    package var languages: [String] {
        guard let own = name(for: "MESSAGES") else { return [] }
        return (environment["LANGUAGE"] ?? "").split(separator: ":").map(String.init) + [own]
    }

    package var usesLetterPaper: Bool {
        UserLocale.letterCountries.contains { name(for: "PAPER")?.hasSuffix("_" + $0) == true }
    }

    package var paper: Paper { usesLetterPaper ? .letter : .a4 }

    package var decimalMark: Character {
        name(for: "NUMERIC").map { Locale(identifier: $0).decimalSeparator } == "," ? "," : "."
    }

    /// With the digits that the rest of the window has.
    package var forDates: Locale { Locale(identifier: (name(for: "TIME") ?? "en_GB") + "@numbers=latn") }

    /// Without its encoding; nil for the C locale.
    private func name(for category: String) -> String? {
        let whole = ["LC_ALL", "LC_" + category, "LANG"].compactMap { environment[$0] }.first { !$0.isEmpty } ?? ""
        let name = String(whole.prefix { $0.isLetter || $0 == "_" })
        return ["", "C", "POSIX"].contains(name) ? nil : name
    }
}
