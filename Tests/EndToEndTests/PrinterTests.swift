import Foundation
import Harness
import Layout
import Testing

/// The right paper, on queues with real printers' descriptions.
@Suite(.serialized) struct PrinterTests {
    private let printers: PrintServer

    init() throws {
        printers = try PrintServer()
    }

    /// `kind` is a Gutenprint model, or the usual size of a driverless queue.
    private func addQueue(_ kind: String) throws {
        if kind.contains("-") {
            try printers.addGutenprint("real", model: kind)
        } else {
            try printers.addDriverless("real", usual: kind)
        }
    }

    private func expectPrint(on name: String, of size: Size, in home: Scratch) throws {
        try waitUntil("the print") { printers.printed.count == 1 }
        #expect(printers.pageSize(ofJob: 1) == name[...], "\(printers.options(ofJob: 1))")
        #expect(try home.paper(of: printers.printed[0]).size == size)
    }

    @Test(arguments: [
        ("A4", "A4", Size(595, 842)), ("4x6.Borderless", "4x6.Borderless", Size(288, 432)),
        ("4x6", "4x6", Size(288, 432)),
        ("dnp-ds620", "B7", Size(258, 363)), ("canon-cp1300", "Postcard", Size(283, 420)),
    ])
    func aQueueGetsItsOwnDefault(kind: String, name: String, size: Size) throws {
        let home = try Scratch()
        try addQueue(kind)
        try home.card(size: Size(600, 900), [])
        try home.succeed(
            "print a.card.json --printer real", adding: printers.environment.merging(["LANG": "en_US.UTF-8"]) { $1 })
        try expectPrint(on: name, of: size, in: home)
    }

    @Test func soDoesTheWindowWhateverTheLocale() throws {
        let home = try Scratch()
        let environment = printers.environment.merging(["LC_PAPER": "en_US.UTF-8"]) { $1 }
        let app = try App(
            ["--fullscreen", home.card([])], home: home, on: TouchScreen(Size(1280, 800)), adding: environment)
        try app.click("print")
        try waitUntil("the print") {
            if app.shows("output now") { try app.click("output now") }
            return printers.printed.count == 1
        }
        try expectPrint(on: "A4", of: Size(595, 842), in: home)
    }

    @Test func aDefaultThatWasChosenForTheQueueWinsAndPaperThatItLacksIsRefused() throws {
        let home = try Scratch()
        try addQueue("dnp-ds620")
        try printers.administer("-p", "real", "-o", "PageSize=w288h432")
        try home.card(size: Size(1200, 1800), [])
        let refused = try home.cards("print a.card.json --printer real --sheet a4", adding: printers.environment)
        #expect(refused.status == 1 && refused.errors.contains("takes no paper of 210 × 297 mm"))
        let borderless = try home.cards("print a.card.json --printer real", adding: printers.environment)
        #expect(borderless.status == 0 && borderless.errors.isEmpty)
        try expectPrint(on: "w288h432", of: Size(288, 432), in: home)
    }

    @Test(
        arguments: [
            ("4x6", nil, "4x6.Borderless", Size(288, 432)), ("A4", "6x4in", "4x6.Borderless", Size(288, 432)),
            ("dnp-ds620", "6x4in", "w288h432", Size(288, 432)), ("dnp-ds620", "2x6in", "w144h432", Size(144, 432)),
            ("dnp-ds620", "a5", "w432h576", Size(432, 576)), ("canon-cp1300", "4x6in", "Postcard", Size(283, 420)),
        ] as [(String, String?, String, Size)])
    func aKioskGetsTheNearestBorderlessPaper(kind: String, paper: String?, name: String, size: Size) throws {
        try addQueue(kind)
        let app = try App.kiosk(
            #""printer": "real", "paper": \#(paper.map { "\"\($0)\"" } ?? "null")"#, printers: printers)
        try app.tap("attract", "done")
        try app.hold("print")
        try expectPrint(on: name, of: size, in: app.home)
    }

    @Test func staffResumeAStoppedQueueAndPrintTheCardThatItMissed() throws {
        try addQueue("dnp-ds620")
        try printers.setPaper(loaded: false)
        let app = try App.kiosk(
            #""printer": "real", "printWait": 3, "pin": "1111", "outbox": "kept""#, printers: printers)
        let tally = { app.home.text(".local/state/cards/kiosk-1/tally.json") }
        try app.tap("attract", "done")
        try app.hold("print")
        try app.find("notPrintedKept")
        try waitUntil("the cancelling") {
            app.process.errors.contains("waited too long") && tally().contains(#""missed":[{"#)
        }
        #expect(tally().contains(#""printed":0"#))
        try printers.setPaper(loaded: true)
        try app.openStaffPanel(pin: "1111")
        try app.tap("resume")
        try waitUntil("the resuming") { !app.shows("resume") }
        try app.tap("browse")
        #expect(printers.printed.isEmpty)
        try app.tap("reprint 0")
        try waitUntil("a true count, not \(tally())") {
            tally().contains(#""printed":1"#) && tally().contains(#""missed":[]"#)
        }
        #expect(try app.home.page(1, of: printers.printed[0], dpi: 20).share(of: .yellow) > 0.9)
    }
}
