import Foundation
import Layout
import Output
import Rendering
import Storage

/// A kiosk's printer: its health, its jobs and its hourly cap. Its methods wait for the scheduler.
package struct KioskPrinter: Sendable {
    package struct Status: Equatable, Sendable {
        /// In printer's points.
        package var paper: Size = Size(4, 6) * 72
        /// For visitors, and the same for staff and the log.
        package var trouble: Phrase?
        var details: [Finding] = []
        /// Whether a job is worth sending, and whether the cap lets a visitor send one.
        package var isWorthTrying: Bool = false
        package var mayPrint: Bool = false
        /// Since when the printer has been in trouble with nothing to print.
        var idleInTroubleSince: Date?
        package var isStopped: Bool = false
        /// That the hourly limit still allows.
        var sheetsLeft: Int = 0

        /// Whether the printer itself is in trouble.
        package var hasFault: Bool { trouble != nil && trouble != .printLimit }
    }

    let name: String
    let config: KioskConfig
    let ledger: Ledger
    let service: any PrintService
    let now: @Sendable () -> Date
    let log: @Sendable ([String]) -> Void

    /// One copy of `card` as it is printed on `paper`.
    package func sides(of card: Card, on paper: Size) -> [Imposition.Side] {
        var layout = layout(copies: 1, covering: .oneSided)
        layout.sheet = paper
        return (try? layout.impose([card]).sides) ?? []
    }

    /// In printer's points, as the scheduler has it now.
    package var paper: Size { paper(of: try? service.printer(named: name)) ?? Status().paper }

    /// Looks at the printer and its jobs.
    func status(after last: Status) -> Status {
        let printer = try? service.printer(named: name)
        if printer != nil { watchJobs(waitingFor: config.printWait) }
        ledger.change { $0.recentPrints.removeAll { !(0..<3600).contains(now().timeIntervalSince($0)) } }
        var status = Status(paper: paper(of: printer) ?? last.paper)
        status.isStopped = printer?.isStopped == true
        let trouble = printer.map(\.trouble) ?? .offline
        status.sheetsLeft = config.printsPerHour - ledger.tally.sheetsThisHour
        let isCapped = status.sheetsLeft < (config.maxCopies == nil ? config.copies : 1)
        if isCapped { status.details.append(Finding(KioskCause.hourlyLimit(config.printsPerHour))) }
        if let trouble { status.details.append(Finding(trouble)) }
        status.trouble =
            trouble.map { $0 == .outOfPaper ? .outOfPaper : .printerTrouble } ?? (isCapped ? .printLimit : nil)
        // Only another job can show whether an idle printer has been seen to, so after a while one may be tried.
        if trouble != nil, printer?.isIdle == true { status.idleInTroubleSince = last.idleInTroubleSince ?? now() }
        status.isWorthTrying =
            trouble == nil || status.idleInTroubleSince.map { now().timeIntervalSince($0) > config.printWait } == true
        status.mayPrint = status.isWorthTrying && !isCapped
        return status
    }

    /// Returns the job. `pictures` are the card's in the outbox, from which it can be printed later if need be.
    @discardableResult
    func print(_ source: ExportSource, copies: Int, keptAs pictures: [String]) throws(Failure) -> Int {
        let printer = try service.printer(named: name)
        // The status that the visitor saw may be a few seconds old.
        if let trouble = printer.trouble, !printer.isIdle { throw Failure(trouble) }
        let layout = layout(copies: copies, covering: printer.printsBothSides ? .twoSided : .oneSided)
        let job = PrintJob(
            [source], by: Exporter(format: .pdf, layout: layout), on: sheet(of: printer), printer: printer)
        var created: Int?
        let (number, findings) = job.send(title: "Card", through: service) { number, sheets in
            created = number
            ledger.change {
                $0.begin(Ledger.Order(job: number, sheets: sheets, copies: copies, pictures: pictures), at: now())
            }
        }
        if let number { return number }
        // Whoever asked is told now, so it is not missed. The job stays, to be purged.
        ledger.change { $0.waiting.removeAll { $0.job == created } }
        throw Failure(findings.errors)
    }

    /// Prints a card from the outbox: as often as was asked for if it never came out, and otherwise once.
    package func reprint(_ card: Outbox.Kept) throws(Failure) {
        guard card.pictures.allSatisfy(SafeFile.exists) else { throw Failure(KioskCause.noLongerKept) }
        let missed = ledger.tally.missedOrder(of: card)
        try print(kept: card.pictures, copies: missed?.copies ?? 1)
        ledger.change { tally in
            if let position = tally.missed.firstIndex(where: { $0 == missed }) { tally.missed.remove(at: position) }
        }
    }

    func resume() throws(Failure) { try service.resume(name) }

    /// Before the kiosk ends: nobody will be left to cancel what a stalled printer still holds.
    func close() {
        guard !ledger.tally.jobs.isEmpty, let printer = try? service.printer(named: name) else {
            return
        }
        watchJobs(waitingFor: printer.trouble == nil ? config.printWait : 0)
    }

    private func layout(copies: Int, covering: PrintLayout.Covering) -> PrintLayout {
        var layout = PrintLayout()
        layout.page = config.pages == .front ? 0 : nil
        layout.copies = copies
        layout.covering = covering
        return layout
    }

    private func paper(of printer: Printer?) -> Size? { printer.map { sheet(of: $0).size } ?? config.paper }

    private func sheet(of printer: Printer) -> PaperTray.Sheet {
        printer.tray.photoSheet(near: config.paper) ?? PaperTray.Sheet(name: "4x6", size: Status().paper, margin: 0)
    }

    private func print(kept paths: [String], copies: Int) throws(Failure) {
        let first = paths[0]
        let size = try Picture.verified(at: first).size
        let pages = paths.map {
            Page(elements: [Element(id: "page", .image(ImageContent(source: $0)), transform: Transform(size: size))])
        }
        let source = ExportSource(name: first, card: Card(size: size, pages: pages), pictures: .forExport(LooseFiles()))
        try print(source, copies: copies, keptAs: paths)
    }

    /// Counts the jobs that have ended, and cancels those that have waited too long. Those that are done are purged,
    /// or the spooler would keep a copy.
    private func watchJobs(waitingFor seconds: Double) {
        for (job, sent) in ledger.tally.jobs.sorted(by: { $0.value < $1.value }) {
            guard let state = service.state(ofJob: job, on: name),
                state != .waiting || abs(now().timeIntervalSince(sent)) > seconds,
                service.cancel(job: job, on: name) || state != .waiting
            else { continue }
            if state != .printed {
                log(["print job \(job) " + (state == .waiting ? "waited too long and is cancelled" : "failed")])
            }
            ledger.change { $0.end(job: job, isPrinted: state == .printed, at: now()) }
        }
    }
}
