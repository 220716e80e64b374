import Foundation
import Layout
import Rendering
import Storage

/// A kiosk's printer: its health, its jobs and its hourly cap. Its methods wait for the scheduler.
nonisolated struct KioskPrinter: Sendable {
    struct Status: Equatable, Sendable {
        /// In printer's points.
        var paper: Size = Size(4, 6) * 72
        /// For visitors, and the same for staff and the log.
        var trouble: Phrase?
        var details: [String] = []
        /// Whether a job is worth sending, and whether the cap lets a visitor send one.
        var isWorthTrying: Bool = false
        var mayPrint: Bool = false
        /// Since when the printer has been in trouble with nothing to print.
        fileprivate var idleInTroubleSince: Date?
    }

    /// Seconds that a visitor is kept waiting for a silent scheduler.
    private static let patience: Double = 5

    let name: String
    let config: KioskConfig
    let ledger: Ledger

    /// One copy of `card` as it is printed on `paper`.
    func sides(of card: Card, on paper: Size, isTwoSided: Bool = false) -> [Imposition.Side] {
        (config.pages == .all ? card.pages.indices : 0..<1).map {
            PrintLayout.side(card, page: $0, covering: paper, isBack: isTwoSided && $0 % 2 == 1)
        }
    }

    /// Looks at the printer and its jobs.
    func status(after last: Status) -> Status {
        let printer = try? Printer.named(name, patience: KioskPrinter.patience)
        if let printer { watchJobs(on: printer) }
        ledger.change { $0.recentPrints.removeAll { !(0..<3600).contains(-$0.timeIntervalSinceNow) } }
        var status = Status(paper: config.paper ?? printer?.paper ?? last.paper)
        let trouble = printer.map(\.trouble) ?? .offline
        let isCapped = ledger.tally.recentPrints.count + config.copies > config.printsPerHour
        if isCapped { status.details.append("the limit of \(config.printsPerHour) prints an hour is reached") }
        if let trouble { status.details.append(trouble.description) }
        status.trouble =
            trouble.map { $0 == .outOfPaper ? .outOfPaper : .printerTrouble } ?? (isCapped ? .printLimit : nil)
        // Only another job can show whether an idle printer has been seen to, so after a while one may be tried.
        if trouble != nil, printer?.isIdle == true { status.idleInTroubleSince = last.idleInTroubleSince ?? Date() }
        status.isWorthTrying =
            trouble == nil || status.idleInTroubleSince.map { -$0.timeIntervalSinceNow > config.printWait } == true
        status.mayPrint = status.isWorthTrying && !isCapped
        return status
    }

    func print(_ source: ExportSource, copies: Int) throws(Failure) {
        let printer = try Printer.named(name, patience: KioskPrinter.patience)
        // The status that the visitor saw may be a few seconds old.
        if let trouble = printer.trouble, !printer.isIdle { throw Failure(trouble.description) }
        let isTwoSided = printer.printsBothSides && config.pages == .all && source.card.pages.count.isMultiple(of: 2)
        let paper = config.paper ?? printer.paper ?? Status().paper
        let sides = Array(
            repeatElement(sides(of: source.card, on: paper, isTwoSided: isTwoSided), count: copies).joined())
        let document = try Exporter(format: .pdf).paint(sides, of: [source])[0]
        try printer.print(
            document, title: "Card", ticket: Printer.Ticket(paper: paper, isTwoSided: isTwoSided, isBorderless: true)
        ) { job in
            ledger.change { $0.jobs[job] = Date() }
        }
        let sheets = isTwoSided ? sides.count / 2 : sides.count
        ledger.change { tally in
            tally.printed += sheets
            tally.recentPrints += repeatElement(Date(), count: sheets)
        }
    }

    /// Prints the last card in the outbox again, from its pictures.
    func reprint() throws(Failure) {
        let paths = ledger.tally.lastKept
        guard let first = paths.first else { throw Failure("no card has been kept") }
        let size = try Picture.verified(at: first).size
        let pages = paths.map {
            Page(elements: [Element(id: "page", .image(ImageContent(source: $0)), transform: Transform(size: size))])
        }
        try print(
            ExportSource(name: first, card: Card(size: size, pages: pages), pictures: .forExport(LooseFiles())),
            copies: 1)
    }

    /// Before the kiosk ends: nobody will be left to cancel what a stalled printer still holds.
    func close() {
        guard !ledger.tally.jobs.isEmpty, let printer = try? Printer.named(name, patience: KioskPrinter.patience),
            printer.trouble != nil
        else { return }
        for job in ledger.tally.jobs.keys where printer.cancel(job: job) { ledger.change { $0.jobs[job] = nil } }
    }

    /// Cancels the jobs that have waited too long. Those that are done are purged, or the spooler would keep a copy.
    private func watchJobs(on printer: Printer) {
        for (job, sent) in ledger.tally.jobs {
            guard let state = printer.state(ofJob: job),
                state != .waiting || abs(sent.timeIntervalSinceNow) > config.printWait,
                printer.cancel(job: job) || state != .waiting
            else { continue }
            if state != .printed {
                Station.log(["print job \(job) " + (state == .waiting ? "waited too long and is cancelled" : "failed")])
            }
            ledger.change { $0.jobs[job] = nil }
        }
    }
}
