import Foundation
import Layout

let version: String = "0.1.0"

let help: String = """
    Lay out greeting cards, postcards and photo collages, by touch or by mouse.

      cards [CARD] [--fullscreen] [--library DIR] [--scale N]
          The gallery, or CARD in the editor. Every edit is saved in place.
      cards new CARD [--size 148x105mm | 5x7in | a6] [--template NAME] [--force]
      cards export CARD... -o OUT [--format png|jpeg|webp|pdf] [PAPER OPTIONS]
          OUT is a file, a folder, or - for standard output.
      cards print CARD... [--printer NAME] [PAPER OPTIONS]
      cards check CARD... [--strict]
      cards share CARD -o FOLDER
          An editable copy with only its own photos, stripped of metadata.
      cards import FILE.rwcard -o CARD [--force]
      cards kiosk [--config FILE] [--templates DIR] [--photos DIR] [--inbox DIR]
                  [--outbox DIR] [--idle SECONDS] [--printer NAME] [--scale N] [--check]
      cards touch-test
          Shows what a touch panel reports.
      cards --help | --version

    Paper options:
      [--page N] [--dpi N] [--bleed 3mm] [--sheet a4|letter] [--copies N]
      [--fold half|quarter] [--side fronts|backs] [--strict]

    Exit status: 0 done, 1 failed, 2 wrong usage.
    In the window, F1 lists gestures and shortcuts.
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
