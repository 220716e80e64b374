import Controls
import Layout
import Output
import Rendering

/// Print: at true size, on one of the system's printers, in two passes if it prints one side at a time.
final class PrinterDestination: Destination {
    private let document: Document
    private unowned let shell: Shell
    /// Nil while the scheduler is being asked.
    private var names: [String]?
    private(set) var printer: Printer?
    /// Set to print only the backs, of sheets that have their fronts already.
    private var pass: PrintLayout.Pass?

    init(_ document: Document, shell: Shell) {
        self.document = document
        self.shell = shell
        shell.mailbox.perform(on: .global()) {
            Cups().names()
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

    func controls(for imposition: Imposition?) -> any View {
        section("Printer") {
            if let names, !names.isEmpty {
                chooser("Printer", Text(printer?.name ?? "…")) { anchor in
                    self.shell.ui.showMenu(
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
                if printer.printsBothSides {
                    note("Both sides are printed.")
                } else {
                    segments("pass", [("Fronts, then backs", nil), ("Only backs", .backs)], chosen: pass) {
                        self.pass = $0
                    }
                    note(
                        pass == nil
                            ? "This printer prints one side at a time, so you feed the sheets twice."
                            : PrintJob.refeeding)
                }
            }
        }
    }

    func deliver(
        by exporter: Exporter, progress: JobProgress, finish: @escaping @MainActor @Sendable (Failure?) -> Void
    ) {
        guard let printer, let paper = exporter.layout.sheet else { return }
        var exporter = exporter
        if !printer.printsBothSides, exporter.imposePossible([document.card])?.isTwoSided == true {
            exporter.layout.pass = pass
        }
        let job: PrintJob
        do { job = try PrintJob([document.exportSource], by: exporter, on: paper, printer: printer) } catch {
            return finish(error)
        }
        shell.mailbox.perform(on: .global()) { [name = document.name] in
            let errors = job.send(title: name, through: Cups(), progress: progress).findings.errors
            if !errors.isEmpty { throw Failure(errors) }
        } then: { [self, exporter] result in
            finish(result.failure)
            guard result.failure == nil else { return }
            if job.leavesBacks { offerBacks(by: exporter) } else { shell.ui.toast("Sent to \(printer.name)") }
        }
    }

    private func offerBacks(by exporter: Exporter) {
        pass = .backs
        let print = { [self] in
            deliver(by: exporter, progress: JobProgress()) { [shell] failure in
                if let failure { shell.ui.alert("Could not print", failure) }
            }
        }
        shell.ui.present(
            Alert(
                "Now the backs", "Wait for the fronts. " + PrintJob.refeeding, ui: shell.ui,
                choices: [("Cancel", .well, {}), ("Print the backs", .primary, print)]))
    }

    private func choose(_ name: String) {
        printer = nil
        shell.mailbox.perform(on: .global()) {
            try Cups().printer(named: name)
        } then: { [self] result in
            printer = try? result.get()
            if let failure = result.failure { shell.ui.alert("The printer does not answer", failure) }
        }
    }
}
