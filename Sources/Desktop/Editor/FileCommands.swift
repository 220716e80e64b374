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

    var save: Command { Command("saveNow", tr("Save now"), nil, .control("s"), run: screen.saveNow) }
    var back: Command { Command("back", tr("Back to your cards"), .back, .control("w"), run: screen.close) }
    var export: Command {
        Command("export", tr("Export"), .export, .control("e")) {
            output(to: FileDestination(document, ui: ui, mailbox: mailbox, preferences: screen.preferences))
        }
    }
    var print: Command {
        Command("print", tr("Print"), .print, .control("p")) {
            output(to: PrinterDestination(document, ui: ui, mailbox: mailbox))
        }
    }

    var saveAsTemplate: Command {
        Command("saveAsTemplate", tr("Save as a template…"), .card) {
            Prompt.ask(tr("Save as a template"), text: document.name, ui: ui, then: screen.saveAsTemplate)
        }
    }

    var restore: Command {
        Command("versions", tr("Go back to an earlier version"), .clock) {
            ui.present(VersionSheet(for: screen.bench, mailbox: mailbox))
        }
    }

    private func output(to destination: any Destination) {
        ui.present(
            OutputSheet(destination, document: document, preferences: screen.preferences, ui: ui, mailbox: mailbox))
    }
}
