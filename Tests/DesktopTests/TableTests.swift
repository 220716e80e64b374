import Controls
import Foundation
import Harness
import Layout
import Pretend
import Storage
import Testing

@Suite(.serialized) struct TableTests {
    private let home: Scratch

    init() throws {
        home = try Scratch()
        try home.write("Name,Team\nAl,red\nBartholomew,green\nCy,blue", to: "lists/guests.csv")
    }

    /// On a new card in the library, with the table dropped on it.
    private func userWithTable() throws -> User {
        let user = try User(home: home)
        try user.tap("newCard", "stock")
        try user.enter("avery 5395", in: "searchStocks")
        try user.tap("stock avery-5395")
        user.send(.drop([home["lists/guests.csv"]], at: try user.find("card").center))
        return user
    }

    private func exportPDF(_ user: User) throws -> [Substring] {
        try user.tap("exportFolder")
        try user.enter(home.folder("out"), in: "folder")
        try user.tap("useThisFolder", "format pdf", "output now")
        return try home.tool("pdftotext", "-raw", "out/Untitled.pdf", "-").split(whereSeparator: \.isWhitespace)
    }

    @Test func theCanvasStepsThroughTheRows() throws {
        let user = try userWithTable()
        try user.tap("field Name", "background column", "menu Team")
        let corner = try user.find("card").point(at: [0.2, 0.15])
        try user.waitUntil("the first row") { user.color(at: corner).isNear(.red) }
        try user.tap("longestRow")
        #expect(user.controls["row"]?.label == "2 of 3" && user.color(at: corner).isNear(.green))
        try user.tap("nextRow")
        #expect(user.color(at: corner).isNear(.blue))
    }

    @Test func fieldsLieApartWithRoomForTheirLongestCells() throws {
        let rules = "Gain two points, draw a card, and then give another to the player on your left"
        try home.write(
            "Name,Team,Rules\nAl,red,None\nBartholomew Featherstone,green,\"\(rules)\"", to: "lists/guests.csv")
        let user = try userWithTable()
        try user.tap("field Name", "field Team", "field Rules")
        try user.waitUntil("the check") {
            user.host.described?.captions.contains { $0.text == "Every row comes out well." } == true
        }
        let boxes = try user.saved(in: home, as: "library/Untitled.card.json").pages[0].elements.map(\.transform.bounds)
        #expect(
            boxes.count == 3 && boxes.indices.allSatisfy { !boxes[$0].expanded(by: -1).intersects(boxes[($0 + 1) % 3]) }
        )
    }

    @Test func aFieldFillsAPromptAndAMisfitShowsInThePreviewsPlace() throws {
        let user = try User(editing: [element(#""type": "text", "text": "", "prompt": "Name""#, 600, 200)], home: home)
        user.send(.drop([home["lists/guests.csv"]], at: try user.find("card").center))
        try user.tap("field Name")
        #expect(try user.saved(in: home).allElements.map(\.text?.text) == ["{{Name}}"])
        try user.tap("export", "format pdf", "otherPaper", "menu stock")
        try user.enter("avery 5395", in: "searchStocks")
        try user.tap("stock avery-5395")
        #expect(user.controls.entries.contains { $0.id.hasPrefix("finding The card is") && !$0.rect.isEmpty })
    }

    @Test func theCardFollowsTheUsersOwnTable() throws {
        let user = try userWithTable()
        try user.tap("field Name")
        try home.write("Name\nDi\nEd", to: "lists/guests.csv")
        try user.waitUntil("the new rows") { user.controls["row"]?.label == "1 of 2" }
        try user.tap("export")
        // With no time to hear of it.
        try home.write("Name\nFlo", to: "lists/guests.csv")
        #expect(try exportPDF(user) == ["Flo"])
        #expect(try home.tool("pdfinfo", "out/Untitled.pdf").contains("(letter)"))

        try FileManager.default.removeItem(atPath: home["lists/guests.csv"])
        try user.waitUntil("the warning") { user.controls.entries.contains { $0.label.contains("guests.csv is gone") } }
        #expect(user.controls["row"]?.label == "1 of 1")
    }

    @Test func aSharedFileOpensWithItsPicturesAndTheTrashTakesThemAll() throws {
        try home.photo("lists/al.jpg")
        try home.write("Name,Photo,Salary\nAl,al.jpg,91000", to: "lists/guests.csv")
        let user = try userWithTable()
        try user.tap("field Photo", "export", "share")
        #expect(user.controls["tableNotice"]?.label.hasSuffix("columns: Photo)") == true)
        try user.tap("exportFolder")
        try user.enter(home.folder("out"), in: "folder")
        try user.tap("useThisFolder", "output now")

        try FileManager.default.removeItem(atPath: home["lists"])
        user.send(.drop([home["out/Untitled.card.zip"]], at: .zero))
        user.wait(0.5)
        let spot = try user.find("card").point(at: [0.6, 0.5])
        try user.waitUntil("the photo") { user.color(at: spot).isNear(.blue) }
        #expect(home.files(in: "library/media").count { $0.hasPrefix("table-") } == 2)

        try user.tap("back")
        let library = try Library(home["library"])
        for entry in library.entries() { try library.move(entry, toTrash: true) }
        try library.emptyTrash()
        // The welcome card's stickers stay for as long as another test's earlier version names them.
        #expect(home.files(in: "library").filter { !$0.hasSuffix(".svg") } == [])
    }

    @Test func aDragSnapsToTheSafeArea() throws {
        let user = try User(editing: [box("a", "red", 200, 200)], home: home)
        try user.tap("tool card", "printGuides")
        // Its left edge comes within a few units of 3 mm from the cut.
        user.drag(through: try [[0, 0], [-200, 50], [-461, 130]].map { try user.at($0) })
        #expect(try abs(user.saved(in: home)["a"].bounds.minX - (-600 + 3 / 25.4 * 300)) < 0.01)
    }
}
