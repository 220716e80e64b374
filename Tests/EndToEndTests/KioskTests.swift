import Foundation
import Harness
import Layout
import Storage
import Testing

extension App {
    /// A kiosk of 800 × 480 with one template: a slot, and a locked purple logo over everything.
    static func kiosk(
        _ keys: String = "", home: Scratch? = nil, on screen: TouchScreen? = nil, printers: PrintServer? = nil
    ) throws -> App {
        let home = try home ?? Scratch()
        try home.kioskConfig(keys)
        return try App(
            ["kiosk", "--config", "kiosk.json"], home: home, on: screen ?? TouchScreen(Size(800, 480)),
            adding: printers?.environment ?? [:])
    }

    /// What is on disk of any visit.
    var visitFiles: [String] { home.files(in: ".local/state").filter { $0.contains("visit") } }

    var visitCard: Card? {
        visitFiles.first { $0.hasSuffix(".json") }.flatMap { try? CardFile(home[".local/state/" + $0]).card }
    }

    func openStaffPanel(pin: String) throws {
        screen.press(1, at: [5, 475])
        try find("pin 1")
        screen.lift(1)
        for key in pin.map(String.init) + ["enter"] { try tap("pin " + key) }
        try find("exit")
    }

    var showsNotice: Bool { screen.screenshot().share(of: Color(rgb: 0xFFF4DC), tolerance: 0) > 0.02 }
}

@Suite(.serialized) struct KioskTests {
    @Test func aWholeVisitByTouchPrintsOnceAndLeavesNothing() throws {
        let (printers, home) = (try PrintServer(), try Scratch())
        try home.photo("stock/p.jpg")
        let app = try App.kiosk(
            #""printer": "photo", "photos": "stock", "keyboard": "azerty""#, home: home, printers: printers)
        try app.tap("attract", "photo p.jpg", "tool text", "style Inter")
        #expect(try app.find("key a").minY < app.find("key q").minY)
        try app.tap("key h", "key i", "key done", "done")
        try app.hold("print")
        try app.find("thanks")
        try waitUntil("the print, and no copy of it") {
            printers.printed.count == 1 && printers.spooled.isEmpty && app.visitFiles.isEmpty
        }
        #expect(try home.paper(of: printers.printed[0]) == (1, Size(288, 432)))
        let print = try home.page(1, of: printers.printed[0], dpi: 50)
        #expect([print[[1, 1]], print[[198, 298]], print[[100, 150]]] == [.yellow, .yellow, .purple])
        #expect(print[[60, 90]].isNear(.red) && print[[60, 210]].isNear(.blue), "it is turned to fit")
        #expect(printers.options(ofJob: 1).contains("print-scaling=fill"))
        try app.tap("newCard")
        try app.find("attract")
        #expect(printers.printed.count == 1 && home.files(in: ".local/share").isEmpty)
    }

    @Test func aMousePanelMakesACardForThePrivateOutbox() throws {
        let app = try App(["kiosk"], home: Scratch(), on: TouchScreen(Size(480, 800)))
        try app.click("attract")
        // A second click at once, on the same spot, would count as impatience.
        pause(Settings.doubleTapDelay)
        try app.click(
            "template love.card.json", "photo autumn.svg", "tool text", "style League Spartan", "key a",
            "key done", "done", "save")
        try app.find("thanks")
        let outbox = ".local/share/cards/outbox"
        #expect(app.home.files(in: outbox).map { $0.suffix(4) } == [".pdf", ".png"])
        #expect(try app.home.tool("find", outbox, "-perm", "/077").isEmpty)
    }

    @Test(arguments: [false, true])
    func theInboxOffersWholeNewPhotosToOneVisit(consumes: Bool) throws {
        let home = try Scratch()
        for name in ["inbox/old.jpg", "inbox/moved.jpg", "p.jpg"] { try home.photo(name) }
        let app = try App.kiosk(#""inbox": "inbox", "consumeInbox": \#(consumes)"#, home: home)
        try app.tap("attract", "tool photos")
        rename(home["inbox/moved.jpg"], home["inbox/renamed.jpg"])
        try home.data("p.jpg").prefix(4000).write(to: URL(filePath: home["inbox/slow.jpg"]))
        try home.photo("inbox/new.jpg")
        try app.tap("photo new.jpg")
        #expect(!["old", "renamed", "slow"].contains { app.shows("photo \($0).jpg") })
        try home.data("p.jpg").write(to: URL(filePath: home["inbox/slow.jpg"]))
        try app.find("photo slow.jpg")
        try app.tap("startOver", "leave")
        try waitUntil("the reset") { app.visitFiles.isEmpty && home.files(in: "inbox").count == (consumes ? 2 : 4) }
        try app.tap("attract", "tool photos")
        try home.photo("inbox/next.jpg")
        try app.find("photo next.jpg")
        #expect(app.controls.keys.filter { $0.hasSuffix(".jpg") } == ["photo next.jpg"])
        for name in home.files(in: ".cache/cards/thumbnails") {
            #expect(try home.pixels(".cache/cards/thumbnails/" + name).share(of: .red, tolerance: 8) < 0.3)
        }
    }

    @Test func printerTroubleIsShownAndPassesAndNoJobWaitsForAStranger() throws {
        let printers = try PrintServer()
        let app = try App.kiosk(#""printer": "photo", "printWait": 2, "printsPerHour": 1"#, printers: printers)
        try printers.setOnline(false)
        try waitUntil("a notice") { app.showsNotice && app.process.errors.contains("offline") }
        try printers.setOnline(true)
        try waitUntil("no notice") { !app.showsNotice }
        try printers.setPaper(loaded: false)
        try app.tap("attract", "done")
        try app.hold("print")
        try app.tap("newCard")
        try waitUntil("the cancelling") {
            ["out of paper", "waited too long"].allSatisfy(app.process.errors.contains) && printers.spooled.isEmpty
        }
        try printers.setPaper(loaded: true)
        try app.tap("attract", "done")
        try waitUntil("a second try") {
            if app.shows("print") { try app.hold("print") }
            return app.shows("thanks")
        }
        try waitUntil("one print, and the cap") {
            printers.printed.count == 1 && app.process.errors.contains("limit of 1 prints")
        }
        try app.tap("newCard", "attract", "done")
        try app.hold("print")
        #expect(app.shows("preview") && printers.printed.count == 1)
    }

    @Test func aFrozenSchedulerLetsTheVisitorGoAndPrintsNothingLater() throws {
        let printers = try PrintServer()
        let app = try App.kiosk(#""printer": "photo""#, printers: printers)
        try app.tap("attract", "done")
        printers.setFrozen(true)
        defer { printers.setFrozen(false) }
        try app.hold("print")
        try waitUntil("the preview again") { app.shows("preview") && app.showsNotice }
        printers.setFrozen(false)
        try waitUntil("recovery") { app.process.errors.contains("all is well") }
        #expect(printers.printed.isEmpty)
    }

    @Test func onlyThePINLeadsOut() throws {
        let printers = try PrintServer()
        let app = try App.kiosk(#""pin": "2468", "printer": "photo", "outbox": "kept""#, printers: printers)
        try app.tap("attract", "tool shapes", "shape star")
        let before = Set(app.controls.keys)
        try app.screen.send("mousemove 250 240 click 3")
        try app.press("ctrl+q ctrl+w ctrl+o ctrl+i ctrl+e ctrl+p ctrl+v F1 F11 alt+F4 Escape")
        #expect(Set(app.controls.keys) == before && app.process.status == nil)
        try app.tap("done")
        try app.hold("print")
        try app.tap("newCard")
        app.screen.press(1, at: [5, 475])
        try app.find("pin 1")
        app.screen.lift(1)
        for key in ["1", "enter", "2", "4", "6", "8", "enter"] { app.screen.tap(try app.find("pin \(key)").center) }
        app.settle()
        #expect(!app.shows("exit"), "a wrong PIN blocks the next for a while")
        try waitUntil("the panel") {
            if app.shows("pin enter") { try app.tap("pin enter") }
            return app.shows("exit")
        }
        try app.tap("browse", "reprint 0", "browse close", "touch test", "close")
        try waitUntil("the reprint") { printers.printed.count == 2 }
        try app.tap("exit")
        #expect(try waitFor("the end") { app.process.status } == 0)
    }

    @Test func aCrashOffersTheCardOnceAndUnseen() throws {
        let home = try Scratch()
        try home.folder("inbox")
        let first = try App.kiosk(#""inbox": "inbox""#, home: home)
        try first.tap("attract")
        try home.photo("inbox/own.jpg")
        try first.find("photo own.jpg")
        try first.tap("tool shapes", "shape star")
        try waitUntil("the save") { first.visitCard?.allElements.count == 3 }
        first.process.stop(SIGKILL)
        try first.home.write("{damaged", to: ".local/state/cards/kiosk-1/tally.json")
        let second = try App.kiosk(#""inbox": "inbox""#, home: first.home, on: first.screen)
        try second.find("interrupted")
        second.settle()
        #expect(second.screen.screenshot().share(of: .yellow) == 0)
        try second.tap("stay")
        try second.find("photo own.jpg")
        try second.tap("tool shapes", "shape heart")
        try waitUntil("both shapes") { second.visitCard?.allElements.count == 4 }
        second.process.stop(SIGKILL)
        let third = try App.kiosk(home: first.home, on: first.screen)
        #expect(third.shows("attract") && third.visitFiles.isEmpty)
    }

    @Test(arguments: [
        (#""idel": 5"#, #"idel: unknown key; did you mean "idle"?"#),
        (#""pin": "12""#, "pin: this must be 4 to 12 digits"),
        (#""words": {"dnoe": "Fertig"}"#, "words.dnoe: unknown key"), (#""templates": "none""#, "templates: "),
        (#""photos": ".", "outbox": ".""#, "each other's pictures"), (#""logo": "kiosk.json""#, "logo: "),
        (#""camera": "webcam""#, "camera: this must be"), (#""phone": {"address": "0.0.0.0"}"#, "phone.address: "),
        (#""languages": ["German"]"#, "languages: "), (#""font": "No Such""#, "font: "),
        (#""background": "none.jpg""#, "background: "), (#""printer": "a", "after": ["true"]"#, "needs an outbox"),
        (#""words": {"de": {"done": "Fertig"}}"#, "words.de: unknown key"),
    ])
    func aWrongConfigIsRefusedByName(keys: String, message: String) throws {
        let home = try Scratch()
        try home.write("{\(keys)}", to: "kiosk.json")
        let program = try home.cards("kiosk --config kiosk.json")
        #expect(program.status == 1 && program.errors.contains(message), "\(program.errors)")
    }
}
