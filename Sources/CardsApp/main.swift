@preconcurrency import Foundation
import Layout
import Storage
import Workbench

let version: String = "0.2.0"

/// `exit` would have the libraries free their tables under threads that are still using them.
func end(with status: Int32) -> Never {
    TemporaryFolder.removeAll()
    fflush(stdout)
    _exit(status)
}

let words: [String] = Array(CommandLine.arguments.dropFirst())
let named: Subcommand? = Subcommand.named(words.first)
signal(SIGPIPE, SIG_IGN)
Language.current = Assets.language(for: .current)
do {
    switch words.first {
    case "--complete": print(Manual.completions(after: Array(words.dropFirst())).joined(separator: "\n"))
    case "--man": print(Manual.manPage)
    case _ where words.prefix(while: { $0 != "--" }).contains { $0 == "--help" || $0 == "-h" }:
        print(Manual.help(on: named))
    case "--version": print("cards \(version)")
    default:
        let subcommand = named ?? .window
        try subcommand.run(Arguments(Array(words.dropFirst(named == nil ? 0 : 1)), options: subcommand.options))
    }
} catch let error as UsageError {
    complain(["cards: \(error.message)", tr("See cards --help.")])
    end(with: 2)
} catch {
    complain((error as? Failure)?.lines ?? [error.localizedDescription])
    end(with: 1)
}
end(with: 0)
