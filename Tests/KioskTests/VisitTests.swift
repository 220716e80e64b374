import Controls
import Foundation
import Harness
import Kiosk
import Layout
import Pretend
import Testing

@testable import Output

/// What a kiosk's guests really do.
@MainActor struct VisitTests {
    @Test func aWholeVisitPrintsOnceKeepsTheCardAndLeavesNothingElse() throws {
        let booth = try Booth(#""printer": "photo", "inbox": "inbox", "outbox": "kept", "consumeInbox": true"#)
        try booth.guest.tap("attract")
        try booth.shoot("own.jpg")
        try booth.guest.tap(
            "tool text", "style Inter", "key h", "key i", "key done", "colour #FF3B30", "done")
        try booth.card { $0.texts == ["Hi"] && !$0.allElements.contains(where: \.isEmptySlot) }
        try booth.guest.hold("print")
        try booth.guest.find("thanks")
        #expect(booth.printer.state.withLock(\.tickets.count) == 1 && booth.visitFiles.isEmpty)
        #expect(try booth.home.tool("pdftotext", "kept/" + booth.home.files(in: "kept")[0], "-").contains("Hi"))
        booth.printer.state.withLock { $0.jobs[1] = .printed }
        booth.guest.wait(30)
        #expect(booth.guest.shows("attract") && booth.office.status.tally.printed == 1)
        try waitUntil("the tidying") { booth.home.files(in: "inbox").isEmpty }
    }

    @Test func posingForTheCameraIsNotIdleness() throws {
        let booth = try Booth(#""inbox": "inbox", "idle": 4, "consumeInbox": true"#)
        try booth.guest.find("startFirst")
        try booth.guest.tap("attract")
        for shot in 1...6 {
            try booth.shoot("\(shot).jpg")
            try booth.guest.find("photo \(shot).jpg")
        }
        #expect(booth.home.files(in: "inbox").count == 6)
        booth.guest.wait(5)
        try booth.guest.find("attract")
        try waitUntil("the tidying") { booth.home.files(in: "inbox").isEmpty }
    }

    @Test func aWetPanelKeepsNoPhotoUp() throws {
        let booth = try Booth(#""idle": 2"#)
        try booth.guest.tap("attract", "tool stickers", "sticker bear.svg")
        for _ in 0..<100 where !booth.guest.shows("attract") { booth.guest.tap(at: [250, 4]) }
        #expect(booth.guest.shows("attract") && booth.visitFiles.isEmpty)
    }

    @Test func idlenessHidesTheCardAndThenForgetsItThoughAFingerIsStuck() throws {
        let booth = try Booth(#""idle": 6"#)
        let guest = booth.guest
        try guest.tap("attract", "tool stickers", "sticker bear.svg")
        let corner = try guest.at([-550, -350])
        #expect(guest.color(at: corner) == .yellow)
        guest.wait(4.5)
        try guest.find("stillThere")
        // This restarts the time, but only Continue brings the card back.
        guest.tap(at: [400, 20])
        #expect(guest.color(at: corner) != .yellow)
        try guest.tap("stay")
        try booth.card { $0.allElements.count == 3 }
        guest.press(1, at: [250, 240])
        for step in 0..<40 {
            guest.move(1, to: [step.isMultiple(of: 2) ? 252 : 250, 240])
            guest.wait(0.25)
        }
        #expect(guest.shows("attract") && booth.visitFiles.isEmpty)
        try guest.tap("attract", "undo", "tool shapes", "shape heart")
        let card = try booth.card { $0.allElements.map(\.typeName) == ["image", "shape", "shape"] }
        #expect(card.allElements.last?.isLocked == true)
    }

    @Test(arguments: [false, true])
    func theGuestIsToldTrulyWhetherTheirPhotosStay(deletesAll: Bool) throws {
        let tidying = deletesAll ? #""all""# : "true"
        let booth = try Booth(#""inbox": "inbox", "inboxLead": 30, "printer": "photo", "consumeInbox": \#(tidying)"#)
        #expect(!booth.guest.shows("startFirst"))
        booth.guest.wait(1)
        try booth.home.write("raw", to: "inbox/early.CR3")
        try booth.shoot("early.jpg")
        try booth.guest.tap("attract")
        booth.guest.wait(1)
        try booth.guest.tap("photo early.jpg", "done")
        #expect(booth.guest.shows("notKept") && booth.guest.shows("photosKept") != deletesAll)
        try booth.guest.hold("print")
        try waitUntil("the tidying") { booth.home.files(in: "inbox") == (deletesAll ? [] : ["early.CR3"]) }
    }

    @Test func aPhotoThatCannotBeOpenedIsReported() throws {
        let booth = try Booth(#""inbox": "inbox""#)
        try booth.guest.tap("attract")
        try booth.home.tool("vips", "black", "inbox/huge.tif[compression=deflate]", "18000", "18000")
        booth.guest.wait(2)
        #expect(booth.logged.contains("huge.tif: 18000 × 18000 pixels are over the limit"))
    }

    @Test func photosAndWordsFollowTheGuestToAnotherDesign() throws {
        let booth = try Booth(config: #"{"inbox": "inbox", "outbox": "kept"}"#)
        try booth.guest.tap("attract", "template love.card.json")
        try booth.shoot("own.jpg")
        try booth.guest.tap("tool text", "style Inter", "key h", "key i", "key done")
        try booth.guest.tap("startOver", "anotherDesign", "design birthday.card.json")
        let card = try booth.card { $0.texts.contains("BIRTHDAY!") }
        #expect(card.texts.contains("Hi") && !card.texts.contains("Love you"))
        #expect(!card.allElements.contains { $0.isEmptySlot })
        #expect(card.allElements.count { $0.image?.source?.hasSuffix(".jpg") == true } == 1)
        try booth.guest.tap("tool photos")
        try booth.guest.find("photo own.jpg")
        try booth.guest.tap("undo")
        try booth.card { $0.texts.contains("Love you") }
    }

    @Test func aLongWishWrapsAPalmLeavesTheKeyboardUpAndNoPromptPrints() throws {
        let home = try Scratch()
        let prompts = ["Your wishes here", "Your name"].enumerated().map {
            element(
                #""type": "text", "text": "\#($1)", "prompt": "\#($1)""#, 900, 300, at: [0, Double($0) * 400 - 200])
        }
        try home.card(named: "own/t.card.json", keys: #""version": 2,"#, prompts)
        let guest = try Booth(config: #"{"templates": "own", "outbox": "out"}"#, home: home).guest
        try guest.tap("attract", "tool text", "style Inter", "key done")
        guest.tap(at: try guest.at([0, -200]), times: 2)
        try guest.find("key done")
        guest.press(1, at: [15, 15])
        guest.type(String(repeating: "Wishing you a wonderful year ahead. ", count: 3) + "Love!")
        guest.lift(1)
        try guest.tap("key done", "done")
        try guest.find("emptyTexts")
        try guest.tap("save")
        try guest.find("thanks")
        let lines = try home.tool("pdftotext", "-raw", "out/" + home.files(in: "out")[0], "-").split(
            whereSeparator: \.isNewline)
        #expect(lines.count >= 3 && lines.joined(separator: " ").count == 113, "\(lines)")
    }

    @Test func aSlowPressOnAButtonInACornerPressesIt() throws {
        let booth = try Booth(#""pin": "1111", "outbox": "kept""#)
        try booth.guest.tap("attract")
        booth.guest.press(1, at: try booth.guest.find("startOver").origin + [12, 12])
        booth.guest.wait(3.5)
        booth.guest.lift(1)
        #expect(booth.guest.shows("startOverQuestion"))
    }

    @Test(arguments: [Size(800, 480), Size(480, 800)])
    func onASmallScreenNoCaptionIsCutAndTheHintCoversNothing(size: Size) throws {
        let home = try Scratch()
        try home.card(named: "own/t.card.json", size: Size(1200, 800), [], [])
        let config = #"{"templates": "own", "words": {"front": "Vorderseite", "reverse": "Rückseite"}}"#
        let guest = try Booth(config: config, home: home, size: size).guest
        try guest.tap("attract", "tool photos", "photo autumn.svg")
        let hint = try guest.find("hint")
        let tabs = try ["page 0", "page 1"].map(guest.find)
        let card = try guest.find("card")
        #expect(!hint.intersects(card) && !tabs.contains(where: hint.intersects))
        #expect(tabs[0].width > 110 && abs(tabs[0].width - tabs[1].width) <= 1)
        let crop = try guest.find("selection crop")
        #expect(tabs[1].maxX < crop.minX)
    }
}

extension Card {
    fileprivate var texts: [String] { allElements.compactMap(\.text?.text) }
}
