import Foundation
import Layout
import Rendering
import Storage
import Synchronization

/// What stands behind a kiosk: its printer, its outbox and its counts, and how they are.
nonisolated final class Station: Sendable {
    struct Status: Equatable, Sendable {
        var printing: KioskPrinter.Status = KioskPrinter.Status()
        /// Why nothing can be kept just now.
        var diskTroubles: [String] = []
        var tally: Ledger.Tally

        var details: [String] { printing.details + diskTroubles }
    }

    let config: KioskConfig
    let folder: KioskFolder
    let ledger: Ledger
    let outbox: Outbox?
    let printer: KioskPrinter?
    private let current: Mutex<Status>
    /// When the outbox was last tidied. Held during a check, so that an older status never replaces a newer.
    private let lastTidied: Mutex<Date> = Mutex(.distantPast)

    init(_ config: KioskConfig) throws(Failure) {
        self.config = config
        folder = try KioskFolder()
        let ledger = Ledger(in: folder)
        self.ledger = ledger
        outbox = try config.keptFolder.map(Outbox.init)
        printer = config.printer.map { KioskPrinter(name: $0, config: config, ledger: ledger) }
        current = Mutex(Status(tally: ledger.tally))
        // With no printers at all, the print service may just be slow to start.
        if let name = config.printer, (try? Printer.named(name)) == nil, case let names = Printer.names(),
            !names.isEmpty
        {
            throw Failure("printer: \"\(name)\" is not one of \(names.joined(separator: ", "))")
        }
        check()
    }

    /// As of the last check. This waits for nothing.
    var status: Status { current.withLock { $0 } }

    static func log(_ lines: [String]) { complain(lines.map { "cards kiosk: \($0)" }) }

    /// Looks at the printer and the disks, and logs what has changed.
    func check() {
        lastTidied.withLock { lastTidied in
            let before = status
            try? outbox?.prepare()
            let troubles = ([folder.root] + (outbox.map { [$0.folder] } ?? [])).flatMap { path in
                Result { () throws(Failure) in try KioskFolder.checkRoom(in: path) }.failure?.about(path).lines ?? []
            }
            let found = Status(
                printing: printer?.status(after: before.printing) ?? before.printing, diskTroubles: troubles,
                tally: ledger.tally)
            current.withLock { $0 = found }
            if found.details != before.details {
                Station.log(found.details.isEmpty ? ["all is well again"] : found.details)
            }
            guard -lastTidied.timeIntervalSinceNow > 600 else { return }
            lastTidied = Date()
            outbox?.tidy(keepingDays: config.keepDays)
        }
    }

    /// Keeps a finished card if there is an outbox and it is not `kept` already, and prints it if `prints`.
    /// Gives its pictures in the outbox and its print job.
    func deliver(_ source: ExportSource, keptAs kept: [String]?, prints: Bool) -> (
        keeping: Result<[String], Failure>, printing: Result<Int?, Failure>
    ) {
        let keeping = Result { () throws(Failure) in if let kept { kept } else { try keep(source) } }
        let printing = Result { () throws(Failure) -> Int? in
            prints ? try printer?.print(source, copies: config.copies, keptAs: (try? keeping.get()) ?? []) : nil
        }
        if (prints ? printing.failure : keeping.failure) == nil { ledger.change { $0.finished += 1 } }
        check()
        return (keeping, printing)
    }

    /// Staff have seen to the printer, so whatever it last complained of is worth another try.
    func resumePrinter() throws(Failure) {
        try printer?.resume()
        lastTidied.withLock { _ in current.withLock { $0.printing.idleInTroubleSince = .distantPast } }
        check()
    }

    /// Puts a finished card in the outbox, as pictures and as a PDF, and returns the pictures' paths.
    private func keep(_ source: ExportSource) throws(Failure) -> [String] {
        guard let outbox else { return [] }
        let (pictures, document) = (Exporter().render([source]), Exporter(format: .pdf).render([source]))
        guard pictures.errors.isEmpty, document.errors.isEmpty else { throw Failure(pictures.errors + document.errors) }
        let files = zip(Exporter.suffixes(count: pictures.files.count), pictures.files).map {
            (ending: $0 + ".png", data: $1)
        }
        let paths = try outbox.keep(files + [(".pdf", document.files[0])])
        ledger.change { $0.lastKept = paths.dropLast() }
        return paths.dropLast()
    }
}
