import Layout
import Output

/// `cards check`.
nonisolated enum CheckCommand {
    static func run(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--strict"])
        try report(arguments.batch(isLenient: true).check(), failing: arguments.has("--strict") ? .advice : .error)
    }
}
