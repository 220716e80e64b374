import Controls
import Layout
import Storage
import Workbench

/// The part of the editor's command table that leads outside the card, which the kiosk does without.
struct FileCommands {
    let screen: EditorScreen

    private var document: Document { screen.document }
    private var ui: Interface { screen.bench.ui }
    private var mailbox: Mailbox { screen.mailbox }

    var all: [Command] { [save, export, print, back] }

    var save: Command { Command("saveNow", "Save now", nil, .control("s"), run: screen.saveNow) }
    var back: Command { Command("back", "Back to your cards", .back, .control("w"), run: screen.close) }
    var export: Command {
        Command("export", "Export", .export, .control("e")) {
            output(to: FileDestination(document, ui: ui, mailbox: mailbox, preferences: screen.preferences))
        }
    }
    var print: Command {
        Command("print", "Print", .print, .control("p")) {
            output(to: PrinterDestination(document, ui: ui, mailbox: mailbox))
        }
    }

    var saveAsTemplate: Command {
        Command("saveAsTemplate", "Save as a template…", .card) {
            Prompt.ask("Save as a template", text: document.name, ui: ui, then: screen.saveAsTemplate)
        }
    }

    /// Offers the card as it was each time that it was opened.
    func restore(at anchor: Rect) -> Command {
        Command("versions", "Go back to an earlier version", .clock) {
            mailbox.perform { [path = document.file.path] in
                Versions().earlier(of: path)
            } then: { result in
                let kept = ((try? result.get()) ?? []).filter { $0.card != document.file.card }
                let versions =
                    [("As it was opened", document.file.card)]
                    + kept.map { ($0.date.inWords(withTime: true), $0.card) }
                let choices = versions.enumerated().map { number, version in
                    let (title, card) = version
                    return Command("version \(number)", title, when: card != document.card) {
                        document.edit { $0.replaceCard(with: card) }
                        ui.toast("Undo brings back what you had")
                    }
                }
                ui.showMenu([choices], at: anchor)
            }
        }
    }

    private func output(to destination: any Destination) {
        ui.present(
            OutputSheet(destination, document: document, preferences: screen.preferences, ui: ui, mailbox: mailbox))
    }
}
