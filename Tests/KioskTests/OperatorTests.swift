import Foundation
import Harness
import Kiosk
import Layout
import Pretend
import Testing

@MainActor struct OperatorTests {
    @Test func theirOwnBackgroundAndStickersShow() throws {
        let home = try Scratch()
        try home.drawing("<circle r='99'/>", named: "own/ring.svg")
        try home.photo("wall.jpg")
        let guest = try Booth(#""background": "wall.jpg", "stickers": "own", "font": "EB Garamond""#, home: home).guest
        try guest.waitUntil("the picture") {
            guest.color(at: [5, 5]).isNear(.red) && guest.color(at: [795, 5]).isNear(.blue)
        }
        try guest.tap("attract", "tool stickers")
        #expect(guest.controls.rects.keys.filter { $0.hasPrefix("sticker ") } == ["sticker ring.svg"])
    }

    @Test func staffReprintAnyCardTheMissedOnesFirstAndEndTheEvent() throws {
        let booth = try Booth(#""printer": "photo", "outbox": "kept", "pin": "1111", "copies": 2"#)
        let guest = booth.guest
        try guest.tap("attract", "done")
        try guest.hold("print")
        booth.printer.state.withLock { $0.jobs[1] = .failed }
        guest.wait(3)
        let missed = try #require(booth.office.outbox?.cards.first?.name)
        try guest.tap("newCard", "attract", "done", "save", "newCard")
        try booth.home.write("the operator's", to: "kept/notes.txt")

        try booth.openStaffPanel()
        try guest.tap("browse")
        #expect(guest.controls["reprint 0"]?.value == missed)
        try guest.tap("reprint 0", "reprint 0", "browse close")
        #expect(booth.office.ledger.tally.missed.isEmpty && booth.office.ledger.tally.waiting.map(\.sheets) == [2, 1])

        try guest.tap("end event", "alert agree")
        let files = booth.home.files(in: "kept")
        let folder = "kept/" + files[0].prefix { $0 != "/" }
        #expect(files.filter { !$0.hasPrefix("event-") } == ["notes.txt"] && files.count == 7)
        #expect(booth.home.text(folder + "/counts.csv").hasPrefix("Count,Number\nVisits,2\nCards finished,2\n"))
        let linked = booth.home.text(folder + "/index.html").matches(of: /(?:href|src)="(.*?)"/).map { String($0.1) }
        #expect(Set(linked) == Set(booth.home.files(in: folder).filter { $0.hasPrefix("card-") }))
        #expect(booth.office.ledger.tally.visits == 0 && booth.office.ledger.tally.jobs.count == 2)
    }

    @Test func countsAreResetOnlyAfterAQuestion() throws {
        let booth = try Booth(#""outbox": "kept", "pin": "1111""#)
        try booth.guest.tap("attract", "done", "save", "newCard")
        try booth.openStaffPanel()
        try booth.guest.tap("reset counts", "alert cancel")
        #expect(booth.office.ledger.tally.finished == 1)
        try booth.guest.tap("reset counts", "alert agree")
        #expect(booth.office.ledger.tally.finished == 0 && booth.home.files(in: "kept").count == 2)
    }

    @Test func staffSeeThatAfterHasFailedAndACheckWarnsOfIt() throws {
        let booth = try Booth(#""outbox": "out", "pin": "1111", "after": ["cp {file} copies"]"#)
        #expect(booth.office.config.missingPrograms.count == 1)
        try booth.guest.tap("attract", "done", "save", "newCard")
        booth.office.close()
        booth.guest.wait(3)
        try booth.openStaffPanel()
        #expect(booth.guest.host.described?.captions.contains { $0.text.contains(" copies failed on ") } == true)
    }

    @Test func aDesignsOwnLookDoesNotFollowAPhotoToAnother() throws {
        let home = try Scratch()
        try home.photo("photos/p.jpg")
        let booth = try Booth(config: #"{"photos": "photos"}"#, home: home, size: Size(1920, 1080))
        try booth.guest.tap("attract", "template photo-strip.card.json", "photo p.jpg")
        try booth.card { $0.allElements.contains { $0.image?.filter != nil && !$0.isEmptySlot } }
        try booth.guest.tap("tool designs", "design postcard.card.json")
        try booth.card { $0.pages.count == 2 && $0.allElements.allSatisfy { $0.image?.filter == nil } }
    }

    @Test func afterGetsEachCardWithNoShellAndKeepsNobodyWaiting() throws {
        let home = try Scratch()
        mkfifo(home["slow $HOME; x"], 0o600)
        let booth = try Booth(#""outbox": "a b", "after": ["cp", "{file}", "slow $HOME; x"]"#, home: home)
        for _ in 1...2 { try booth.guest.tap("attract", "done", "save", "newCard") }
        booth.office.close(within: 0)
        #expect(booth.logged.ranges(of: "after: the kiosk ended before").count == 2)
        for _ in 1...2 {
            let copy = try home.run(["cat", "slow $HOME; x"]).bytes
            #expect(home.files(in: "a b").contains { $0.hasSuffix(".png") && home.data("a b/" + $0) == copy })
        }
    }
}
