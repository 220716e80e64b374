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
        var idleInTroubleSince: Date?
        var isStopped: Bool = false

        /// Whether the printer itself is in trouble.
        var hasFault: Bool { trouble != nil && trouble != .printLimit }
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
        if let printer { watchJobs(on: printer, waitingFor: config.printWait) }
        ledger.change { $0.recentPrints.removeAll { !(0..<3600).contains(-$0.timeIntervalSinceNow) } }
        var status = Status(paper: printer.map { sheet(of: $0).size } ?? config.paper ?? last.paper)
        status.isStopped = printer?.isStopped == true
        let trouble = printer.map(\.trouble) ?? .offline
        let isCapped = ledger.tally.sheetsThisHour + config.copies > config.printsPerHour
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

    /// Returns the job. `pictures` are the card's in the outbox, from which it can be printed later if need be.
    @discardableResult
    func print(_ source: ExportSource, copies: Int, keptAs pictures: [String]) throws(Failure) -> Int {
        let printer = try Printer.named(name, patience: KioskPrinter.patience)
        // The status that the visitor saw may be a few seconds old.
        if let trouble = printer.trouble, !printer.isIdle { throw Failure(trouble.description) }
        let isTwoSided = printer.printsBothSides && config.pages == .all && source.card.pages.count.isMultiple(of: 2)
        let sheet = sheet(of: printer)
        let sides = Array(
            repeatElement(sides(of: source.card, on: sheet.size, isTwoSided: isTwoSided), count: copies).joined())
        let document = try Exporter(format: .pdf).paint(sides, of: [source])[0]
        let sheets = isTwoSided ? sides.count / 2 : sides.count
        let ticket = Printer.Ticket(sheet: sheet, isTwoSided: isTwoSided, fillsSheet: true)
        var created: Int?
        do {
            return try printer.print(document, title: "Card", ticket: ticket) { job in
                created = job
                ledger.change {
                    $0.begin(Ledger.Order(job: job, sheets: sheets, copies: copies, pictures: pictures), at: Date())
                }
            }
        } catch {
            // Whoever asked is told now, so it is not missed. The job stays, to be purged.
            ledger.change { $0.waiting.removeAll { $0.job == created } }
            throw error
        }
    }

    /// Prints the last card in the outbox again.
    func reprint() throws(Failure) { try print(kept: ledger.tally.lastKept, copies: 1) }

    /// Prints the oldest card that never came out. One whose pictures are gone is given up.
    func printMissed() throws(Failure) {
        guard let order = ledger.tally.printableMissed.first else { throw Failure("no card is waiting") }
        let isThere = order.pictures.allSatisfy(SafeFile.exists)
        if isThere { try print(kept: order.pictures, copies: order.copies) }
        ledger.change { tally in
            guard let position = tally.missed.firstIndex(of: order) else { return }
            if isThere { tally.missed.remove(at: position) } else { tally.missed[position].pictures = [] }
        }
        guard isThere else { throw Failure("that card is no longer in the outbox") }
    }

    func resume() throws(Failure) { try Printer.named(name, patience: KioskPrinter.patience).resume() }

    /// Before the kiosk ends: nobody will be left to cancel what a stalled printer still holds.
    func close() {
        guard !ledger.tally.jobs.isEmpty, let printer = try? Printer.named(name, patience: KioskPrinter.patience) else {
            return
        }
        watchJobs(on: printer, waitingFor: printer.trouble == nil ? config.printWait : 0)
    }

    private func sheet(of printer: Printer) -> PaperTray.Sheet {
        printer.tray.photoSheet(near: config.paper) ?? PaperTray.Sheet(name: "4x6", size: Status().paper, margin: 0)
    }

    private func print(kept paths: [String], copies: Int) throws(Failure) {
        guard let first = paths.first else { throw Failure("no card has been kept") }
        let size = try Picture.verified(at: first).size
        let pages = paths.map {
            Page(elements: [Element(id: "page", .image(ImageContent(source: $0)), transform: Transform(size: size))])
        }
        let source = ExportSource(name: first, card: Card(size: size, pages: pages), pictures: .forExport(LooseFiles()))
        try print(source, copies: copies, keptAs: paths)
    }

    /// Counts the jobs that have ended, and cancels those that have waited too long. Those that are done are purged,
    /// or the spooler would keep a copy.
    private func watchJobs(on printer: Printer, waitingFor seconds: Double) {
        for (job, sent) in ledger.tally.jobs.sorted(by: { $0.value < $1.value }) {
            guard let state = printer.state(ofJob: job), state != .waiting || abs(sent.timeIntervalSinceNow) > seconds,
                printer.cancel(job: job) || state != .waiting
            else { continue }
            if state != .printed {
                Station.log(["print job \(job) " + (state == .waiting ? "waited too long and is cancelled" : "failed")])
            }
            ledger.change { $0.end(job: job, isPrinted: state == .printed, at: Date()) }
        }
    }
}
