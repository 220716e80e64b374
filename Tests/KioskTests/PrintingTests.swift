import Foundation
import Harness
import Kiosk
import Layout
import Rendering
import Storage
import Synchronization
import Testing

@testable import Output

struct PrintingTests {
    private let home: Scratch
    private let printer = PretendPrinter()
    private let office: BackOffice

    init() throws {
        home = try Scratch()
        let config = try KioskConfig(
            path: home.write(
                #"{"printer": "photo", "outbox": "kept", "copies": 2, "printsPerHour": 4}"#, to: "kiosk.json"))
        office = try BackOffice(
            config, in: KioskFolder(in: home.root), printingThrough: printer,
            now: { [printer] in printer.state.withLock(\.time) }, log: { _ in })
        office.check()
    }

    @discardableResult
    private func printCard() -> Failure? {
        let source = ExportSource(name: "card", card: Card(size: Size(60, 40)), pictures: PictureStore(LooseFiles()))
        return office.deliver(source, keptAs: nil, copies: 2).printing.failure
    }

    private func after(_ seconds: Double = 0, _ change: (inout PretendPrinter.State) -> Void = { _ in })
        -> BackOffice.Status
    {
        printer.state.withLock { state in
            state.time += seconds
            change(&state)
        }
        office.check()
        return office.status
    }

    @Test func aCardIsCountedOnceItIsOutAndItsJobIsPurged() {
        #expect(printCard() == nil && office.status.tally.printed == 0)
        #expect(after(30) { $0.jobs[1] = .printed }.tally.printed == 2)
        #expect(printer.state.withLock { $0.jobs.isEmpty && $0.tickets.map(\.fillsSheet) == [true] })
    }

    @Test func theHourlyLimitCountsWhatIsWaitingAndPasses() {
        for _ in 1...2 { printCard() }
        #expect(office.status.printing.trouble == .printLimit && !office.status.printing.mayPrint)
        #expect(!after(60) { $0.jobs = [:] }.printing.mayPrint)
        #expect(after(3601).printing.mayPrint)
    }

    @Test func aMissedCardIsPrintedByStaffOnceTheQueueIsResumed() throws {
        printCard()
        let stopped = after(121) { ($0.isStopped, $0.complaint) = (true, .outOfPaper) }
        #expect(
            stopped.tally.missed.count == 1 && stopped.printing.trouble == .outOfPaper && !stopped.printing.mayPrint)
        #expect(printCard()?.findings.first?.cause as? PrinterCause == .outOfPaper)
        try office.resumePrinter()
        #expect(office.status.printing.isWorthTrying)
        try office.printer?.reprint(#require(office.outbox?.cards.last))
        let tally = after(30) { $0.jobs[2] = .printed }.tally
        #expect(tally.printed == 2 && tally.missed.isEmpty)
    }

    @Test(arguments: [false, true]) func aBadCardHoldsBackTheOthersOnlyIfAsked(isAllOrNothing: Bool) throws {
        let sources = [Page(), Page(elements: [Element(id: "a", .image(ImageContent(source: "gone.jpg")))])].map {
            ExportSource(name: "a", card: Card(size: Size(60, 40), pages: [$0]), pictures: PictureStore(LooseFiles()))
        }
        var job = try PrintJob(
            sources, by: Exporter(format: .pdf), on: Size(288, 432), printer: printer.printer(named: nil))
        job.isAllOrNothing = isAllOrNothing
        #expect(job.send(title: "a", through: printer).findings.errors.count == 1)
        #expect(printer.state.withLock(\.tickets.count) == (isAllOrNothing ? 0 : 1))
    }

    @Test func aSilentServiceIsTroubleThatPasses() {
        #expect(after { $0.answers = false }.printing.trouble == .printerTrouble)
        #expect(printCard() != nil && office.status.tally.jobs.isEmpty)
        #expect(after { $0.answers = true }.printing.mayPrint)
    }
}
