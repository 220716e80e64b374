import Foundation
import Harness
import Layout
import Testing

/// From the gallery to a finished card.
@Suite(.serialized) struct MakingTests {
    private static let library = ".local/share/cards/library"

    private func gallery(_ size: Size = Size(1280, 800), adding extra: [String: String] = [:]) throws -> App {
        let home = try Scratch()
        try home.photo("Pictures/holiday.jpg")
        return try App(["--fullscreen"], home: home, on: TouchScreen(size), adding: extra)
    }

    private func checkBirthdayCard(in home: Scratch, says words: String) throws {
        let card = try home.saved("\(Self.library)/Birthday.card.json") {
            $0.allElements.contains { $0.text?.text == words }
        }
        let pictures = card.allElements.compactMap(\.image).map { home.data("\(Self.library)/\($0.source ?? "")") }
        #expect(!pictures.contains(Data()))
        #expect(pictures.contains(home.data("Pictures/holiday.jpg")))
        #expect(pictures.last == FileManager.default.contents(atPath: Scratch.project + "/Assets/stickers/bear.svg"))
    }

    @Test func byTouchAlone() throws {
        let app = try gallery(Size(800, 480))
        try app.tap("birthday.card.json", "Add photos…", "holiday.jpg", "Add chosen")
        try app.find("Crop")
        try app.tap("Stickers", "sticker bear.svg", "Text", "Add text", "key h raised")
        app.screen.press(1, at: try app.find("key e raised").center)
        try app.find("key é plain")
        app.screen.lift(1)
        try app.tap("key é plain", "key y raised", "key Done")
        try checkBirthdayCard(in: app.home, says: "Héy")
    }

    @Test func byMouseAndKeyboardAndThenExportedAndPrinted() throws {
        let printers = try PrintServer()
        let app = try gallery(adding: printers.environment)
        try app.click("birthday.card.json", "Add photos…", "holiday.jpg", "Add chosen")
        try app.find("Crop")
        try app.click("Stickers", "sticker bear.svg", "Text", "Add text")
        try app.screen.type("Hello & <b>youu")
        try app.press("BackSpace Escape")
        try checkBirthdayCard(in: app.home, says: "Hello & <b>you")
        try app.click("Export", "format PDF", "paper A4", "output now")
        #expect(try waitFor("the PDF") { try app.home.tool("pdftotext", "Pictures/Birthday.pdf", "-") }.contains("<b>"))
        try waitUntil("the dialog to go") { !app.shows("output now") }
        try app.click("Print")
        try waitUntil("the print") {
            if app.shows("output now") { try app.click("output now") }
            return printers.printed.count == 1
        }
        #expect(try app.home.paper(of: printers.printed[0]).size == Size(595, 842))
    }

    @Test func theKeyboardAloneMakesANewCard() throws {
        let app = try gallery()
        try app.screen.send("mousemove 640 700")
        try app.press("ctrl+n")
        try app.find("Create")
        try app.press("Return")
        try app.find("canvas")
        try app.home.saved("\(Self.library)/Untitled.card.json") { Color.palette.contains($0.pages[0].background) }
    }

    @Test func theGalleryRenamesDuplicatesSearchesTrashesAndRestores() throws {
        let app = try gallery()
        let more = "more " + app.home["\(Self.library)/Welcome.card.json"]
        try app.click(more, "menu Rename…")
        try app.find("prompt")
        try app.screen.type("For Gran")
        try app.press("Return")
        try app.home.saved("\(Self.library)/Welcome.card.json") { $0.title == "For Gran" }
        try app.click(more, "menu Duplicate")
        try app.find("For Gran copy.card.json")
        try app.click(
            more, "menu Move to the trash", "Trash", "Welcome.card.json", "menu Restore", "Back to your cards")
        try app.find("Welcome.card.json")
        try app.click("Search")
        try app.screen.type("gran copy")
        try waitUntil("one card") { app.shows("For Gran copy.card.json") && !app.shows("Welcome.card.json") }
    }
}
