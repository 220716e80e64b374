import Controls
import Layout
import Storage

/// The part of the editor's command table that leads outside the card, which the kiosk does without.
struct FileCommands {
    let screen: EditorScreen

    private var document: Document { screen.document }
    private var shell: Shell { screen.shell }

    var all: [Command] { [save, export, print, back] }

    var save: Command { Command("Save now", nil, .control("s"), run: screen.saveNow) }
    var back: Command { Command("Back to your cards", .back, .control("w"), run: screen.close) }
    var export: Command {
        Command("Export", .export, .control("e")) { output(to: FileDestination(document, shell: shell)) }
    }
    var print: Command {
        Command("Print", .print, .control("p")) { output(to: PrinterDestination(document, shell: shell)) }
    }

    /// Offers the card as it was each time that it was opened.
    func restore(at anchor: Rect) -> Command {
        Command("Go back to an earlier version", .clock) { [document, shell] in
            shell.mailbox.perform(on: shell.fileWork) { [path = document.file.path] in
                Versions().earlier(of: path)
            } then: { result in
                let kept = ((try? result.get()) ?? []).filter { $0.card != document.file.card }
                let versions =
                    [("As it was opened", document.file.card)]
                    + kept.map { ("Before " + $0.date.inWords(withTime: true), $0.card) }
                let choices = versions.map { title, card in
                    Command(title, when: card != document.card) {
                        document.edit { $0.replaceCard(with: card) }
                        shell.ui.toast("Undo brings back what you had")
                    }
                }
                shell.ui.showMenu([choices], at: anchor)
            }
        }
    }

    private func output(to destination: any Destination) {
        shell.ui.present(OutputSheet(destination, document: document, shell: shell))
    }
}
