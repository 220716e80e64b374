import Foundation

/// The table of subcommands, put into words for people and for the shell.
enum Manual {
    private static let exitStatus: String = "0 done, 1 failed, 2 wrong usage."

    /// Of one subcommand, with what its options mean, or else of all in brief.
    static func help(on subcommand: Subcommand?) -> String {
        guard let subcommand else { return overview }
        let width = subcommand.options.map(\.usage.count).max() ?? 0
        let options = subcommand.options.map {
            "  " + $0.usage.padding(toLength: width + 2, withPad: " ", startingAt: 0) + $0.meaning
        }
        return ([subcommand.usage, subcommand.summary, ""] + options).joined(separator: "\n")
    }

    /// What may follow `words`, which begin after `cards`. The shell keeps those that fit what has been typed.
    static func completions(after words: [String]) -> [String] {
        let options = (Subcommand.named(words.first) ?? .window).options
        if let option = options.first(where: { $0.name == words.last && $0.placeholder != nil }) {
            return option.choices()
        }
        let first = Subcommand.all.map(\.name).filter { !$0.isEmpty } + ["--version"]
        return (words.isEmpty ? first : []) + options.map(\.name) + ["--help"]
    }

    static var manPage: String {
        let sections = Subcommand.all.flatMap { subcommand in
            [".SS \(subcommand.usage)", subcommand.summary]
                + subcommand.options.flatMap { [".TP", ".B \($0.usage)", $0.meaning] }
        }
        return """
            .TH CARDS 1
            .SH NAME
            cards - lay out greeting cards, postcards and photo collages
            .SH COMMANDS
            \(sections.joined(separator: "\n"))
            .SH EXIT STATUS
            \(exitStatus)
            .SH FILES
            .TP
            .I ~/.local/share/cards
            The library, your own stickers and the kiosk's outbox.
            .TP
            .I ~/.local/state/cards
            Earlier versions of cards, and the kiosk's counts.
            .SH SEE ALSO
            The manual, in
            .I share/doc/cards
            under the prefix that Cards is installed in.
            """.replacing("-", with: "\\-")
    }

    private static var overview: String {
        let entries = Subcommand.all.flatMap { subcommand in
            let optional = subcommand.options.filter { !subcommand.operands.contains($0.usage) }.map { "[\($0.usage)]" }
            return lines(of: optional, after: "  " + subcommand.usage) + ["      " + subcommand.summary]
        }
        return """
            Lay out greeting cards, postcards and photo collages, by touch or by mouse.

            \(entries.joined(separator: "\n"))
              cards [COMMAND] --help | --version

            Exit status: \(exitStatus)
            In the window, F1 lists gestures and shortcuts.
            """
    }

    /// The pieces on as few lines of a terminal as hold them.
    private static func lines(of pieces: [String], after start: String) -> [String] {
        pieces.reduce(into: [start]) { lines, piece in
            if lines[lines.count - 1].count + piece.count >= 80 { lines.append("       ") }
            lines[lines.count - 1] += " " + piece
        }
    }
}
