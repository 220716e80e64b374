import Controls
import Layout
import Output
import Rendering
import Workbench

/// Print: at true size, on one of the system's printers, in two passes if it prints one side at a time.
final class PrinterDestination: Destination {
    private let document: Document
    private unowned let ui: Interface
    private let mailbox: Mailbox
    /// Nil while the scheduler is being asked.
    private var names: [String]?
    private(set) var printer: Printer?
    /// Set to print only the backs, of sheets that have their fronts already.
    private var pass: PrintLayout.Pass?

    init(_ document: Document, ui: Interface, mailbox: Mailbox) {
        self.document = document
        self.ui = ui
        self.mailbox = mailbox
        mailbox.perform(on: .global()) {
            Cups().names()
        } then: { [self] result in
            names = (try? result.get()) ?? []
            if let first = names?.first { choose(first) }
        }
    }

    var title: String { tr("Print") }
    var failureTitle: String { tr("Could not print") }
    var format: Exporter.Format { .pdf }
    var isReady: Bool { printer != nil }
    var usesPaper: Bool { true }
    var needsSheet: Bool { true }
    var press: Press? { nil }

    func controls(for imposition: Imposition?, of source: ExportSource?) -> any View {
        section(tr("Printer")) {
            if let names, !names.isEmpty {
                chooser("printer", tr("Printer"), value: printer?.name ?? "…") { anchor in
                    self.ui.showMenu(
                        [
                            names.map { name in
                                Command(name, name, isOn: name == self.printer?.name) { self.choose(name) }
                            }
                        ],
                        at: anchor)
                }
            } else {
                note(
                    names == nil
                        ? tr("Looking for printers…")
                        : tr("No printer is set up on this computer. Export a PDF to print elsewhere."))
            }
            if let trouble = printer?.trouble { note(trouble.description.asSentence, color: .dangerInk) }
            if imposition?.isTwoSided == true, let printer {
                if printer.printsBothSides {
                    note(tr("Both sides are printed."))
                } else {
                    segments(
                        .choices(
                            "pass", [("both", tr("Fronts, then backs"), nil), ("backs", tr("Only backs"), .backs)],
                            chosen: pass
                        ) {
                            self.pass = $0
                        })
                    note(
                        pass == nil
                            ? tr("This printer prints one side at a time, so you feed the sheets twice.")
                            : PrintJob.refeeding)
                }
            }
        }
    }

    func deliver(
        _ source: @escaping @Sendable () throws(Failure) -> ExportSource, by exporter: Exporter, progress: JobProgress,
        finish: @escaping @MainActor @Sendable (Failure?) -> Void
    ) {
        guard let printer, let paper = exporter.layout.sheet else { return }
        var exporter = exporter
        if !printer.printsBothSides, (try? exporter.impose([document.card]))?.isTwoSided == true {
            exporter.layout.pass = pass
        }
        mailbox.perform(on: .global()) { [exporter] in
            let cards = try source()
            var job = try PrintJob([cards], by: exporter, on: paper, printer: printer)
            job.isAllOrNothing = true
            let errors = job.send(title: cards.name, through: Cups(), progress: progress).findings.errors
            if !errors.isEmpty { throw Failure(errors) }
            return job.leavesBacks ? cards : nil
        } then: { [self, exporter] result in
            finish(result.failure)
            guard case .success(let cards) = result else { return }
            if let cards { offerBacks(of: cards, by: exporter) } else { ui.toast(tr("Sent to \(printer.name)")) }
        }
    }

    /// They are those of the same rows, even if the table has changed since.
    private func offerBacks(of cards: ExportSource, by exporter: Exporter) {
        pass = .backs
        let print = { [self] in
            let same: @Sendable () throws(Failure) -> ExportSource = { cards }
            deliver(same, by: exporter, progress: JobProgress()) { [self] failure in
                if let failure { ui.alert(failureTitle, failure) }
            }
        }
        ui.present(
            Alert(
                tr("Now the backs"), tr("Wait for the fronts. \(PrintJob.refeeding)"), ui: ui,
                choices: [.cancel, Alert.Choice("backs", tr("Print the backs"), .primary, action: print)]))
    }

    private func choose(_ name: String) {
        printer = nil
        mailbox.perform(on: .global()) {
            try Cups().printer(named: name)
        } then: { [self] result in
            printer = try? result.get()
            if let failure = result.failure { ui.alert(tr("The printer does not answer"), failure) }
        }
    }
}
