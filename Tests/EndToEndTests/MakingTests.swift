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
        try app.tap("birthday.card.json", "addPhotos", "holiday.jpg", "addChosen")
        try app.find("crop")
        try app.tap("tool stickers", "sticker bear.svg", "tool text", "addText", "key h")
        app.screen.press(1, at: try app.find("key e").center)
        try app.find("accent é")
        app.screen.lift(1)
        try app.tap("accent é", "key y", "key done")
        try checkBirthdayCard(in: app.home, says: "Héy")
    }

    @Test func byMouseAndKeyboardAndThenExportedAndPrinted() throws {
        let printers = try PrintServer()
        let app = try gallery(adding: printers.environment)
        try app.click("birthday.card.json", "addPhotos", "holiday.jpg", "addChosen")
        try app.find("crop")
        try app.click("tool stickers", "sticker bear.svg", "tool text", "addText")
        try app.screen.type("Hello & <b>youu")
        try app.press("BackSpace Escape")
        try checkBirthdayCard(in: app.home, says: "Hello & <b>you")
        try app.click("export", "format pdf", "paper a4", "output now")
        #expect(try waitFor("the PDF") { try app.home.tool("pdftotext", "Pictures/Birthday.pdf", "-") }.contains("<b>"))
        try waitUntil("the dialog to go") { !app.shows("output now") }
        try app.click("print")
        try waitUntil("the print") {
            if app.shows("output now") { try app.click("output now") }
            return printers.printed.count == 1
        }
        #expect(try app.home.paper(of: printers.printed[0]).size == Size(595, 842))
    }

}
