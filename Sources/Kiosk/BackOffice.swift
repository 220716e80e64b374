import Foundation
import Layout
import Output
import Storage
import Synchronization

/// What stands behind a kiosk: its printer, its outbox and its counts, and how they are.
package final class BackOffice: Sendable {
    /// What only shows its faults when it is used.
    enum Part: CaseIterable {
        case camera, after
    }

    package struct Status: Equatable, Sendable {
        package var printing: KioskPrinter.Status = KioskPrinter.Status()
        /// Why nothing can be kept just now.
        package var diskTroubles: [Finding] = []
        package var tally: Ledger.Tally
        /// Why each last failed, unless it has worked since.
        var mishaps: [Part: [Finding]] = [:]

        package var details: [Finding] { printing.details + diskTroubles }
    }

    package let config: KioskConfig
    package let folder: KioskFolder
    package let ledger: Ledger
    package let outbox: Outbox?
    package let printer: KioskPrinter?
    /// Takes lines for the operator.
    package let log: @Sendable ([String]) -> Void
    private let now: @Sendable () -> Date
    private let current: Mutex<Status>
    private let afterwork: DispatchQueue = DispatchQueue(label: "after")
    /// The cards for which `after` has not ended yet.
    private let awaitingAfter: Mutex<[String]> = Mutex([])
    /// When the outbox was last tidied. Held during a check, so that an older status never replaces a newer.
    private let lastTidied: Mutex<Date> = Mutex(.distantPast)

    /// This deletes nothing and cancels nothing. The first `check` may do both.
    package init(
        _ config: KioskConfig, in folder: KioskFolder, printingThrough service: any PrintService,
        now: @escaping @Sendable () -> Date = { Date() }, log: @escaping @Sendable ([String]) -> Void
    ) throws(Failure) {
        self.now = now
        self.log = log
        self.config = config
        self.folder = folder
        let ledger = Ledger(in: folder)
        self.ledger = ledger
        outbox = try config.keptFolder.map(Outbox.init)
        printer = config.printer.map {
            KioskPrinter(name: $0, config: config, ledger: ledger, service: service, now: now, log: log)
        }
        current = Mutex(Status(tally: ledger.tally))
        // With no printers at all, the print service may just be slow to start.
        if let name = config.printer, (try? service.printer(named: name)) == nil, case let names = service.names(),
            !names.isEmpty
        {
            throw Failure(KioskCause.unknownPrinter(name, among: names)).about("printer")
        }
    }

    /// As of the last check. This waits for nothing.
    package var status: Status { current.withLock { $0 } }

    /// Looks at the printer and the disks, and logs what has changed.
    package func check() {
        lastTidied.withLock { lastTidied in
            let before = status
            try? outbox?.prepare()
            let troubles = ([folder.root] + (outbox.map { [$0.folder] } ?? [])).flatMap { path in
                Result { () throws(Failure) in try KioskFolder.checkRoom(in: path) }.failure?.about(path).findings ?? []
            }
            let printing = printer?.status(after: before.printing) ?? before.printing
            let tally = ledger.tally
            let found = current.withLock { status in
                status = Status(printing: printing, diskTroubles: troubles, tally: tally, mishaps: status.mishaps)
                return status
            }
            if found.details != before.details {
                log(found.details.isEmpty ? ["all is well again"] : found.details.lines)
            }
            guard now().timeIntervalSince(lastTidied) > 600 else { return }
            lastTidied = now()
            outbox?.tidy(keepingDays: config.keepDays)
        }
    }

    /// Logs a failure, and keeps it for staff until `part` has worked again.
    func note(_ failure: Failure?, of part: Part) {
        current.withLock { $0.mishaps[part] = failure?.findings }
        if let failure { log(failure.lines) }
    }

    /// Takes a card that its visitor has since changed out of the outbox, once `after` is done with it.
    func withdraw(_ pictures: [String]) {
        afterwork.async { [outbox] in outbox?.remove(cardWith: pictures) }
    }

    /// With nil, a blank card of the paper's shape.
    func freshCard(from template: KioskOffer.Template?) -> Card {
        var card = template?.file.card.withSamplesCleared ?? Card(size: status.printing.paper * (Settings.cardDPI / 72))
        card.title = nil
        return card
    }

    /// Keeps a finished card if there is an outbox and it is not `kept` already, and prints `copies` of it, which may
    /// be none. Gives its pictures in the outbox and its print job.
    package func deliver(_ source: ExportSource, keptAs kept: [String]?, copies: Int) -> (
        keeping: Result<[String], Failure>, printing: Result<Int?, Failure>
    ) {
        let keeping = Result { () throws(Failure) in if let kept { kept } else { try keep(source) } }
        let printing = Result { () throws(Failure) -> Int? in
            copies > 0 ? try printer?.print(source, copies: copies, keptAs: (try? keeping.get()) ?? []) : nil
        }
        check()
        return (keeping, printing)
    }

    /// Gathers the outbox's cards into one folder, whose path it returns, and starts the counts afresh.
    package func endEvent() throws(Failure) -> String {
        guard let outbox else { throw Failure(KioskCause.needsOutbox) }
        // The operator's command must find each card where it was told.
        afterwork.sync {}
        let folder = try EventFolder.gather(from: outbox, tally: ledger.tally, on: now())
        ledger.change { $0.resetCounts() }
        return folder
    }

    /// Before the kiosk ends. It gives `after` some `seconds` more, and logs each card that it has not got to.
    package func close(within seconds: Double = 30) {
        printer?.close()
        let done = DispatchGroup()
        afterwork.async(group: done) {}
        _ = done.wait(timeout: .now() + seconds)
        let left = awaitingAfter.withLock { $0 }
        if !left.isEmpty { log(left.map { "after: the kiosk ended before it was done with \($0)" }) }
    }

    /// Staff have seen to the printer, so whatever it last complained of is worth another try.
    package func resumePrinter() throws(Failure) {
        try printer?.resume()
        lastTidied.withLock { _ in current.withLock { $0.printing.idleInTroubleSince = .distantPast } }
        check()
    }

    /// Puts a finished card in the outbox, as pictures and as a PDF, and returns the pictures' paths.
    private func keep(_ source: ExportSource) throws(Failure) -> [String] {
        guard let outbox else { return [] }
        let pictures = try Exporter().render([source]).get()
        let document = try Exporter(format: .pdf).render([source]).get()[0]
        let files = zip(Exporter.suffixes(count: pictures.count), pictures).map { (ending: $0 + ".png", data: $1) }
        let paths = try outbox.keep(files + [(".pdf", document)])
        runAfter(on: paths[0])
        return paths.dropLast()
    }

    /// One run at a time, at low priority and for two minutes at most, so that no guest waits for it.
    private func runAfter(on path: String) {
        guard let words = config.after?.naming(SafeFile.realPath(path) ?? path) else { return }
        awaitingAfter.withLock { $0.append(path) }
        afterwork.async { [self] in
            let outcome = try? ChildProcess(["nice"] + words, in: config.folder, seconds: 120).wait()
            awaitingAfter.withLock { $0.removeAll { $0 == path } }
            let cause: KioskCause =
                outcome?.ending == .tookTooLong
                ? .tookTwoMinutes(words[0], on: path)
                : .commandFailed(words[0], on: path, saying: outcome?.complaint ?? "")
            note(outcome?.ending == .succeeded ? nil : Failure(cause).about("after"), of: .after)
        }
    }
}
