import Foundation
import Layout
import Rendering
import Storage
import Synchronization

/// What stands behind a kiosk: its printer, its outbox and its counts. Its methods wait for the disk and the
/// printer, so they run in the background; only `status` is for the main thread.
nonisolated final class Station: Sendable {
    struct Status: Equatable, Sendable {
        var printer: Printer?
        /// Why nothing can be printed or kept just now, for visitors.
        var printTrouble: Phrase?
        var storageTrouble: Phrase?
        var mayPrint: Bool = false
        /// Since when the printer has been in trouble with nothing to print.
        fileprivate var idleInTroubleSince: Date?
        /// The same for staff and the log.
        var details: [String] = []
        var tally: KioskFolder.Tally
    }

    private static let usualPaper: Size = Size(4, 6) * 72

    let config: KioskConfig
    let folder: KioskFolder
    let outbox: Outbox?
    private let current: Mutex<Status>
    /// Held while the tally is written, so that an older one never replaces a newer.
    private let lastWritten: Mutex<KioskFolder.Tally>
    private let lastTidied: Mutex<Date> = Mutex(.distantPast)

    init(_ config: KioskConfig) throws(Failure) {
        self.config = config
        folder = try KioskFolder()
        outbox = try config.keptFolder.map(Outbox.init)
        let tally = folder.readTally()
        current = Mutex(Status(tally: tally))
        lastWritten = Mutex(tally)
        check()
        // With no printers at all, the print service may just be slow to start.
        if let name = config.printer, status.printer == nil, case let names = Printer.names(), !names.isEmpty {
            throw Failure("printer: \"\(name)\" is not one of \(names.joined(separator: ", "))")
        }
    }

    var status: Status { current.withLock { $0 } }

    /// What the printer makes of `card`, for one copy.
    func printedSides(of card: Card) -> [Imposition.Side] {
        let paper = config.paper ?? status.printer?.paper ?? Station.usualPaper
        return (config.pages == .all ? card.pages.indices : 0..<1).map {
            PrintLayout.side(card, page: $0, covering: paper)
        }
    }

    func count(_ change: (inout KioskFolder.Tally) -> Void) {
        current.withLock { change(&$0.tally) }
        lastWritten.withLock { written in
            let tally = status.tally
            if tally != written, (try? folder.write(tally)) != nil { written = tally }
        }
    }

    /// Looks at the printer, its jobs and the disks, and logs what has changed.
    func check() {
        var found = Status(tally: status.tally)
        if let name = config.printer {
            found.printer = try? Printer.named(name)
            if let printer = found.printer { watchJobs(on: printer) }
            count { $0.recentPrints.removeAll { !(0..<3600).contains(-$0.timeIntervalSinceNow) } }
            let trouble = found.printer.map(\.trouble) ?? .offline
            let isCapped = status.tally.recentPrints.count + config.copies > config.printsPerHour
            if isCapped { found.details.append("the limit of \(config.printsPerHour) prints an hour is reached") }
            if let trouble { found.details.append(trouble.description) }
            found.printTrouble =
                trouble.map { $0 == .outOfPaper ? .outOfPaper : .printerTrouble } ?? (isCapped ? .printLimit : nil)
            // Only another job can show whether an idle printer has been seen to, so after a while one may be tried.
            if trouble != nil, found.printer?.isIdle == true {
                found.idleInTroubleSince = status.idleInTroubleSince ?? Date()
            }
            let isWorthTrying = found.idleInTroubleSince.map { -$0.timeIntervalSinceNow > config.printWait } == true
            found.mayPrint = !isCapped && (trouble == nil || isWorthTrying)
        }
        try? outbox?.prepare()
        for path in [folder.root] + (outbox.map { [$0.folder] } ?? []) {
            do { try KioskFolder.checkRoom(in: path) } catch {
                found.storageTrouble = .storageTrouble
                found.details += error.about(path).lines
            }
        }
        let before = current.withLock { status in
            found.tally = status.tally
            return exchange(&status, with: found).details
        }
        if found.details != before { log(found.details.isEmpty ? ["all is well again"] : found.details) }
        if -lastTidied.withLock({ $0.timeIntervalSinceNow }) > 600 {
            lastTidied.withLock { $0 = Date() }
            outbox?.tidy(keepingDays: config.keepDays)
        }
    }

    /// Puts a finished card in the outbox, as pictures and as a PDF.
    func keep(_ source: ExportSource) throws(Failure) {
        guard let outbox else { return }
        let (pictures, document) = (Exporter(format: .png).render([source]), Exporter(format: .pdf).render([source]))
        guard pictures.errors.isEmpty, document.errors.isEmpty else { throw Failure(pictures.errors + document.errors) }
        let files = zip(Exporter.suffixes(count: pictures.files.count), pictures.files).map {
            (ending: $0 + ".png", data: $1)
        }
        let paths = try outbox.keep(files + [(".pdf", document.files[0])])
        count { $0.lastKept = paths.dropLast() }
    }

    func print(_ source: ExportSource, copies: Int) throws(Failure) {
        let printer = try Printer.named(config.printer)
        if let trouble = printer.trouble, !printer.isIdle { throw Failure(trouble.description) }
        let sides = printedSides(of: source.card)
        let ticket = Printer.Ticket(
            paper: sides[0].size, isTwoSided: printer.printsBothSides && sides.count.isMultiple(of: 2),
            isBorderless: true)
        let document = try Exporter(format: .pdf).paint(
            Array(repeatElement(sides, count: copies).joined()), of: [source])[0]
        let job = try printer.print(document, title: "Card", ticket: ticket)
        count { tally in
            tally.jobs[job] = Date()
            tally.printed += copies
            tally.recentPrints += repeatElement(Date(), count: copies)
        }
    }

    /// Prints the last card in the outbox again, from its pictures.
    func reprint() throws(Failure) {
        guard let outbox, let first = status.tally.lastKept.first else { throw Failure("no card has been kept") }
        let size = try Picture(path: first).size
        let pages = status.tally.lastKept.map { path in
            Page(elements: [
                Element(
                    id: "page", .image(ImageContent(source: SafeFile.name(of: path))), transform: Transform(size: size))
            ])
        }
        let pictures = ExportSource.pictures(in: CardFolder(outbox.folder))
        try print(ExportSource(name: first, card: Card(size: size, pages: pages), pictures: pictures), copies: 1)
    }

    /// Before the kiosk ends: nobody will be left to cancel what a stalled printer still holds.
    func close() {
        guard let printer = status.printer, printer.trouble != nil else { return }
        for job in status.tally.jobs.keys { printer.cancel(job: job) }
        count { $0.jobs = [:] }
    }

    func log(_ lines: [String]) { complain(lines.map { "cards kiosk: \($0)" }) }

    /// Cancels the jobs that have waited too long. Those that are done are purged, or the spooler would keep a copy.
    private func watchJobs(on printer: Printer) {
        for (job, sent) in status.tally.jobs {
            guard let state = printer.state(ofJob: job),
                state != .waiting || abs(sent.timeIntervalSinceNow) > config.printWait
            else { continue }
            if state != .printed {
                log(["print job \(job) " + (state == .waiting ? "waited too long and is cancelled" : "failed")])
            }
            printer.cancel(job: job)
            count { $0.jobs[job] = nil }
        }
    }
}
