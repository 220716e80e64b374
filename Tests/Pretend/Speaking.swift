import Layout
import Workbench

/// The screens that every label must fit on.
nonisolated package let screenSizes: [Size] = [Size(1440, 900), Size(800, 480), Size(1080, 1920)]
nonisolated package let languageCodes: [String] = ["en", "de", "fr", "es", "ja", "ar"]

/// Runs `body` as the program runs for a user of that language. No other test may run meanwhile.
package func speaking(_ code: String, _ body: () throws -> Void) rethrows {
    Language.current = Assets.language(code)
    Language.current.marksDirection = true
    defer { Language.current = .english }
    try body()
}
