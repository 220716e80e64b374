import Foundation
import Harness
import Layout
import Storage
import Testing

/// What a kiosk's guests really do.
@Suite(.serialized) struct GuestTests {
    private let home: Scratch

    init() throws {
        home = try Scratch()
        try home.folder("inbox")
        try home.photo("p.jpg")
    }

    private func shoot(_ name: String) throws { try home.data("p.jpg").write(to: URL(filePath: home["inbox/" + name])) }

    @Test func posingForTheCameraIsNotIdleness() throws {
        let app = try App.kiosk(#""inbox": "inbox", "idle": 4, "consumeInbox": true"#, home: home)
        try app.find("startFirst")
        try app.tap("attract")
        for shot in 1...12 {
            try shoot("\(shot).jpg")
            try app.find("photo \(shot).jpg")
        }
        #expect(home.files(in: "inbox").count == 12)
        try waitUntil("the reset") { app.shows("attract") && home.files(in: "inbox").isEmpty }
    }

    @Test func aWetPanelKeepsNoPhotoUp() throws {
        let app = try App.kiosk(#""idle": 2"#, home: home)
        try app.tap("attract", "stickers", "sticker bear.svg")
        try waitUntil("the reset") {
            app.screen.tap([250, 4])
            pause(0.2)
            return home.text(".local/state/cards/kiosk-1/tally.json").contains(#""visits":2"#)
        }
    }

    @Test(arguments: [false, true])
    func theGuestIsToldTrulyWhetherTheirPhotosStay(deletesAll: Bool) throws {
        let printers = try PrintServer()
        let keys =
            #""inbox": "inbox", "inboxLead": 30, "printer": "photo", "consumeInbox": \#(deletesAll ? #""all""# : "true")"#
        let app = try App.kiosk(keys, home: home, printers: printers)
        #expect(!app.shows("startFirst"))
        app.screen.lastChange(patience: 1, quiet: 1)
        try shoot("early.jpg")
        try home.write("raw", to: "inbox/early.CR3")
        try app.tap("attract", "photo early.jpg", "done")
        try app.find("notKept")
        #expect(app.shows("photosKept") != deletesAll)
        try app.tap("print")
        try waitUntil("the tidying") { home.files(in: "inbox") == (deletesAll ? [] : ["early.CR3"]) }
    }

    @Test func aPhotoThatCannotBeOpenedIsReported() throws {
        let app = try App.kiosk(#""inbox": "inbox""#, home: home)
        try app.tap("attract")
        try home.tool("vips", "black", "huge.tif[compression=deflate]", "18000", "18000")
        rename(home["huge.tif"], home["inbox/huge.tif"])
        try waitUntil("the cause") { app.process.errors.contains("huge.tif: 18000 × 18000 pixels are over the limit") }
    }

    @Test func photosAndWordsFollowTheGuestToAnotherDesign() throws {
        let app = try App(["kiosk", "--inbox", "inbox"], home: home, on: TouchScreen(Size(800, 480)))
        try app.tap("attract", "template love.card.json")
        try shoot("own.jpg")
        try app.tap("photo own.jpg", "text", "style Inter", "key h raised", "key i raised", "key Done")
        try app.tap("startOver", "anotherDesign", "design birthday.card.json")
        let card = try waitFor("the new design") { app.visitCard.flatMap { $0.texts.contains("BIRTHDAY!") ? $0 : nil } }
        #expect(card.texts.contains("Hi") && !card.texts.contains("Love you"))
        #expect(
            !card.allElements.contains(where: \.isEmptySlot)
                && card.allElements.count { $0.image?.source?.hasSuffix(".jpg") == true } == 1)
        try app.tap("photos")
        try app.find("photo own.jpg")
        try app.tap("Undo")
        try waitUntil("the old design") { app.visitCard?.texts.contains("Love you") == true }
    }

    @Test func aLongWishWrapsAPalmLeavesTheKeyboardUpAndNoPromptPrints() throws {
        let prompts = ["Your wishes here", "Your name"].enumerated().map {
            element(
                #""type": "text", "text": "\#($1)", "prompt": "\#($1)""#, 900, 300, at: [0, Double($0) * 400 - 200])
        }
        try home.card(named: "own/t.card.json", keys: #""version": 2,"#, prompts)
        let app = try App(
            ["kiosk", "--templates", "own", "--outbox", "out"], home: home, on: TouchScreen(Size(800, 480)))
        try app.tap("attract", "text", "style Inter", "key Done")
        for _ in 1...2 {
            app.screen.tap(try app.at(0, -200))
            app.settle()
        }
        try app.find("key Done")
        app.screen.press(1, at: [15, 15])
        try app.screen.type(String(repeating: "Wishing you a wonderful year ahead. ", count: 3) + "Love!")
        app.screen.lift(1)
        app.settle()
        try app.tap("key Done", "done")
        try app.find("emptyTexts")
        try app.tap("save")
        try app.find("thanks")
        let lines = try home.tool("pdftotext", "-raw", home["out/" + home.files(in: "out")[0]], "-").split(
            whereSeparator: \.isNewline)
        #expect(lines.count >= 3 && lines.joined(separator: " ").count == 113, "\(lines)")
    }

    @Test func aSlowPressOnAButtonInACornerPressesIt() throws {
        let app = try App.kiosk(#""pin": "1111""#, home: home)
        try app.tap("attract")
        app.screen.press(1, at: try app.find("startOver").origin + [12, 12])
        pause(3.5)
        app.screen.lift(1)
        try app.find("startOverQuestion")
    }

    @Test(arguments: [Size(800, 480), Size(480, 800)])
    func onASmallScreenNoCaptionIsCutAndTheHintCoversNothing(size: Size) throws {
        try home.card(named: "own/t.card.json", size: Size(1200, 800), [], [])
        try home.write(
            #"{"templates": "own", "words": {"front": "Vorderseite", "reverse": "Rückseite"}}"#, to: "kiosk.json")
        let app = try App(["kiosk", "--config", "kiosk.json"], home: home, on: TouchScreen(size))
        try app.tap("attract", "photos", "photo autumn.svg")
        let (hint, card) = (try app.find("hint"), try app.find("card"))
        let tabs = [try app.find("page 0"), try app.find("page 1")]
        #expect(!hint.intersects(card) && !tabs.contains(where: hint.intersects))
        #expect(tabs[0].width > 110 && abs(tabs[0].width - tabs[1].width) <= 1)
        #expect(try tabs[1].maxX < app.find("selection crop").minX)
    }
}

extension Card {
    fileprivate var texts: [String] { allElements.compactMap(\.text?.text) }
}
