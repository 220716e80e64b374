import Layout

/// Cards for a printer at true size: on both sides at once or, if it cannot, the fronts first.
package struct PrintJob: Sendable {
    package static let refeeding: String =
        "Put the sheets back so that the blank side is printed, with the same edge leading as before: "
        + "usually printed side up in a drawer, and printed side down in a rear feeder. Try one sheet first."

    /// Whether the backs are left for a second pass.
    package let leavesBacks: Bool
    private let printer: Printer
    private let sheet: PaperTray.Sheet
    private let sources: [ExportSource]
    private var exporter: Exporter

    /// Throws if the printer takes no paper of that size, since it would cut the cards off on another.
    package init(_ sources: [ExportSource], by exporter: Exporter, on paper: Size, printer: Printer) throws(Failure) {
        guard let sheet = printer.tray.sheet(of: paper) else {
            throw Failure("\(printer.name): this printer takes no paper of \(paper.inMillimetres)")
        }
        self.sources = sources
        self.exporter = exporter
        self.sheet = sheet
        self.printer = printer
        self.exporter.layout.use(sheet)
        leavesBacks = !printer.printsBothSides && self.exporter.imposePossible(sources.map(\.card))?.isTwoSided == true
        if leavesBacks { self.exporter.layout.pass = .fronts }
    }

    /// The job's number is nil if nothing could be sent; the outcome then says why.
    package func send(title: String, progress: JobProgress) -> (job: Int?, outcome: Exporter.Outcome) {
        var outcome = exporter.render(sources, progress: progress)
        guard let document = outcome.files.first else { return (nil, outcome) }
        do {
            return (
                try printer.print(
                    document, title: title, ticket: Printer.Ticket(sheet: sheet, isTwoSided: outcome.isTwoSided)),
                outcome
            )
        } catch {
            outcome.errors += error.lines
            return (nil, outcome)
        }
    }
}
