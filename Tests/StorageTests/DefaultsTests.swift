import Foundation
import Layout
import Testing

@testable import Storage

struct DefaultsTests {
    @Test func aPreferenceThatIsMissingOrWrongLosesNoOther() throws {
        let box = try Sandbox()
        try box.write(
            #"{"magnification": "large", "unitName": "in", "photoFolder": "/photos"}"#, to: "preferences.json")
        let loaded = Preferences.load(from: box.root)
        #expect(loaded.magnification == 1 && loaded.unit == .inches && loaded.photoFolder == "/photos")
    }

    @Test func aLedgerOfVersionOneKeepsItsCountsAndItsJobs() throws {
        let box = try Sandbox()
        try box.write(
            #"{"visits": 7, "printed": 5, "jobs": {"12": 800000000}, "lastKept": ["a.png"]}"#, to: "kiosk-1/tally.json")
        let ledger = Ledger(in: try KioskFolder(in: box.root))
        #expect(ledger.tally.visits == 7 && ledger.tally.lastKept == ["a.png"] && Array(ledger.tally.jobs.keys) == [12])
        ledger.change { $0.end(job: 12, isPrinted: true, at: Date()) }
        #expect(ledger.tally.printed == 5 && ledger.tally.jobs.isEmpty, "that job was counted when it was sent")
    }

    @Test func onlySheetsThatCameOutAreCounted() throws {
        let box = try Sandbox()
        let folder = try KioskFolder(in: box.root)
        Ledger(in: folder).change { tally in
            for job in 1...3 {
                tally.begin(Ledger.Order(job: job, sheets: 2, copies: 2, pictures: ["\(job).png"]), at: Date())
            }
            tally.end(job: 1, isPrinted: true, at: Date())
            tally.end(job: 2, isPrinted: false, at: Date())
        }
        let tally = Ledger(in: folder).tally
        #expect(tally.printed == 2 && tally.sheetsThisHour == 4 && tally.printableMissed.map(\.pictures) == [["2.png"]])
    }
}
