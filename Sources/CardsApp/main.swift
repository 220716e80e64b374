import Foundation
import Layout

let version: String = "0.1.0"

let help: String = """
    Lay out greeting cards, postcards and photo collages, by touch or by mouse.

    cards [CARD] [--fullscreen] [--library DIR] [--scale N]
        The gallery, or CARD in the editor. Every edit is saved in place.
    cards new CARD [--size 148x105mm | 5x7in | a6] [--template NAME] [--force]
    cards export CARD -o OUT [--page N] [--dpi N] [--format png|jpeg|webp] [--strict]
    cards touch-test
        Shows what a touch panel reports.
    cards --help | --version

    Exit status: 0 done, 1 failed, 2 wrong usage. In the window, F1 lists gestures and shortcuts.
    """

let words: [String] = Array(CommandLine.arguments.dropFirst())
let rest: [String] = Array(words.dropFirst())
signal(SIGPIPE, SIG_IGN)
do {
    switch words.first {
    case _ where words.prefix(while: { $0 != "--" }).contains { $0 == "--help" || $0 == "-h" }: print(help)
    case "--version": print("cards \(version)")
    case "new": try NewCommand.run(rest)
    case "export": try ExportCommand.run(rest)
    case "import": try ImportCommand.run(rest)
    case "kiosk": try KioskCommand.run(rest)
    case "print": try PrintCommand.run(rest)
    case "check": try CheckCommand.run(rest)
    case "share": try ShareCommand.run(rest)
    case "touch-test": try WindowCommand.touchTest(rest)
    default: try WindowCommand.edit(words)
    }
} catch let error as UsageError {
    complain(["cards: \(error.message)", "See cards --help."])
    exit(2)
} catch {
    complain((error as? Failure)?.lines ?? [error.localizedDescription])
    exit(1)
}
