import Layout
import Output

/// `cards check`.
nonisolated enum CheckCommand {
    static func run(_ arguments: Arguments) throws {
        var exporter = try Exporter(arguments, format: .pdf)
        exporter.isStrict = false
        try report(
            arguments.batch(isLenient: true).check(for: exporter), failing: arguments.has("--strict") ? .advice : .error
        )
    }
}
