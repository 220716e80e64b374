import Layout
import Rendering

/// Print: at true size, on one of the system's printers, in two passes if it prints one side at a time.
final class PrinterDestination: Destination {
    private let document: Document
    private unowned let shell: Shell
    /// Nil while the scheduler is being asked.
    private var names: [String]?
    private var printer: Printer?

    init(_ document: Document, shell: Shell) {
        self.document = document
        self.shell = shell
        shell.mailbox.perform(on: .global()) {
            Printer.names()
        } then: { [self] result in
            names = (try? result.get()) ?? []
            if let first = names?.first { choose(first) }
        }
    }

    var title: String { "Print" }
    var format: Exporter.Format { .pdf }
    var isReady: Bool { printer != nil }
    var usesPaper: Bool { true }
    var needsSheet: Bool { true }
    var ownPaper: Size? {
        printer?.paper.flatMap { own in Paper.allCases.contains { abs($0.size.area / own.area - 1) < 0.005 } ? nil : own
        }
    }

    func controls(for imposition: Imposition?) -> any View {
        section("Printer") {
            if let names, !names.isEmpty {
                chooser("Printer", Text(printer?.name ?? "…")) { anchor in
                    self.shell.showMenu(
                        [names.map { name in Command(name, isOn: name == self.printer?.name) { self.choose(name) } }],
                        at: anchor)
                }
            } else {
                note(
                    names == nil
                        ? "Looking for printers…"
                        : "No printer is set up on this computer. Export a PDF to print elsewhere.")
            }
            if let trouble = printer?.trouble { note(trouble.description.asSentence, color: Theme.danger) }
            if imposition?.isTwoSided == true, let printer {
                note(
                    printer.printsBothSides
                        ? "Both sides are printed."
                        : "This printer prints one side at a time. The fronts come first, and then you feed the sheets again."
                )
            }
        }
    }

    func deliver(
        by exporter: Exporter, progress: JobProgress, finish: @escaping @MainActor @Sendable (Failure?) -> Void
    ) {
        guard let printer, let paper = exporter.layout.sheet else { return }
        var pass = exporter
        let needsSecondPass = !printer.printsBothSides && (try? exporter.impose([document.card]))?.isTwoSided == true
        if needsSecondPass { pass.layout.pass = .fronts }
        shell.mailbox.perform(on: shell.chores) { [pass, source = document.exportSource] in
            let outcome = pass.render([source], progress: progress)
            guard outcome.errors.isEmpty else { throw Failure(outcome.errors) }
            try printer.print(
                outcome.files[0], title: source.name,
                ticket: Printer.Ticket(paper: paper, isTwoSided: outcome.isTwoSided))
        } then: { [self] result in
            finish(result.failure)
            guard result.failure == nil else { return }
            if needsSecondPass { offerBacks(by: exporter) } else { shell.toast("Sent to \(printer.name)") }
        }
    }

    private func offerBacks(by exporter: Exporter) {
        var backs = exporter
        backs.layout.pass = .backs
        let print = { [self] in
            deliver(by: backs, progress: JobProgress()) { [shell] failure in
                if let failure { shell.alert("Could not print", failure) }
            }
        }
        shell.present(
            Alert(
                "Now the backs", "Wait for the fronts. " + Printer.refeeding, shell: shell,
                choices: [("Cancel", .well, {}), ("Print the backs", .primary, print)]))
    }

    private func choose(_ name: String) {
        printer = nil
        shell.mailbox.perform(on: .global()) {
            try Printer.named(name)
        } then: { [self] result in
            printer = try? result.get()
            if let failure = result.failure { shell.alert("The printer does not answer", failure) }
        }
    }
}

nonisolated extension Printer.Trouble {
    var description: String {
        switch self {
        case .outOfPaper: "the printer is out of paper"
        case .offline: "the printer is offline or paused"
        case .other(let reason): "the printer reports \(reason)"
        }
    }
}
