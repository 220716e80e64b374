import Layout

/// Cards on their way to a printer, from the window, the command line or the kiosk.
package struct PrintJob: Sendable {
    package static var refeeding: String {
        tr(
            """
            Put the sheets back so that the blank side is printed, with the same edge leading as before: \
            usually printed side up in a drawer, and printed side down in a rear feeder. Try one sheet first.
            """)
    }

    /// Whether the backs are left for a second pass, as the printer prints only one side.
    package let leavesBacks: Bool
    /// Whether one card that cannot be drawn keeps the others from being printed.
    package var isAllOrNothing: Bool = false
    private let printer: Printer
    private let sheet: PaperTray.Sheet
    private let sources: [ExportSource]
    private var exporter: Exporter

    /// Throws if the printer takes no paper of that size, since it would cut the cards off on another.
    package init(_ sources: [ExportSource], by exporter: Exporter, on paper: Size, printer: Printer) throws(Failure) {
        guard let sheet = printer.tray.sheet(of: paper) else {
            throw Failure(PrinterCause.lacksPaper(paper)).about(printer.name)
        }
        self.init(sources, by: exporter, on: sheet, printer: printer)
    }

    package init(_ sources: [ExportSource], by exporter: Exporter, on sheet: PaperTray.Sheet, printer: Printer) {
        self.sources = sources
        self.exporter = exporter
        self.sheet = sheet
        self.printer = printer
        self.exporter.layout.use(sheet)
        leavesBacks = !printer.printsBothSides && self.exporter.imposePossible(sources)?.isTwoSided == true
        if leavesBacks { self.exporter.layout.pass = .fronts }
    }

    /// The job's number is nil if nothing could be sent; the findings then say why. `onCreate` is told the number,
    /// and how many sheets the job takes, before anything can come out.
    package func send(
        title: String, through service: any PrintService, progress: JobProgress = JobProgress(),
        onCreate: (_ job: Int, _ sheets: Int) -> Void = { _, _ in }
    ) -> (job: Int?, findings: [Finding]) {
        let outcome = exporter.render(sources, progress: progress)
        guard let document = outcome.files.first, !isAllOrNothing || outcome.findings.errors.isEmpty else {
            return (nil, outcome.findings)
        }
        let ticket = Ticket(
            title: title, sheet: sheet, isTwoSided: outcome.isTwoSided, fillsSheet: exporter.layout.covering != nil)
        do {
            let job = try service.print(document, on: printer.name, ticket: ticket) { onCreate($0, outcome.sheets) }
            return (job, outcome.findings)
        } catch {
            return (nil, outcome.findings + error.findings)
        }
    }
}
