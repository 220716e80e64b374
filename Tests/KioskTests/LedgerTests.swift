import Foundation
import Harness
import Kiosk
import Testing

struct LedgerTests {
    @Test func aLedgerOfVersionOneKeepsItsCountsAndItsJobs() throws {
        let box = try Scratch()
        try box.write(
            #"{"visits": 7, "printed": 5, "jobs": {"12": 800000000}, "lastKept": ["a.png"]}"#, to: "kiosk-1/tally.json")
        let ledger = Ledger(in: try KioskFolder(in: box.root))
        #expect(ledger.tally.visits == 7 && Array(ledger.tally.jobs.keys) == [12])
        ledger.change { $0.end(job: 12, isPrinted: true, at: Date()) }
        #expect(ledger.tally.printed == 5 && ledger.tally.jobs.isEmpty, "that job was counted when it was sent")
    }

    @Test func onlySheetsThatCameOutAreCounted() throws {
        let box = try Scratch()
        let folder = try KioskFolder(in: box.root)
        Ledger(in: folder).change { tally in
            for job in 1...3 {
                tally.begin(Ledger.Order(job: job, sheets: 2, copies: 2, pictures: ["\(job).png"]), at: Date())
            }
            tally.end(job: 1, isPrinted: true, at: Date())
            tally.end(job: 2, isPrinted: false, at: Date())
        }
        let tally = Ledger(in: folder).tally
        #expect(tally.printed == 2 && tally.sheetsThisHour == 4 && tally.missed.map(\.pictures) == [["2.png"]])
    }
}
