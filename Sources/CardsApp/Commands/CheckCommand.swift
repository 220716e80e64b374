import Layout
import Output

/// `cards check`.
nonisolated enum CheckCommand {
    static func run(_ arguments: Arguments) throws {
        try report(arguments.batch(isLenient: true).check(), failing: arguments.has("--strict") ? .advice : .error)
    }
}
