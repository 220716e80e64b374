import Controls
import Foundation
import Harness
import Layout
import Pretend
import Storage
import Testing

@Suite struct ConvenienceTests {
    let home: Scratch

    init() throws { home = try Scratch() }

    @Test func theElementUnderTheMouseIsOutlined() throws {
        let user = try User(editing: [box("a", "#FFFF00", 400, 400)], home: home)
        let edge = try user.at([-200, 0])
        let isOutlined = { (-2...2).contains { user.color(at: edge + Point(Double($0), 0)).red < 100 } }
        user.send(.hover(try user.at([0, 0])))
        #expect(isOutlined())
        user.send(.hover(try user.at([500, 0])))
        try user.waitUntil("no outline") { !isOutlined() }
    }

    @Test func draggingAThumbnailMovesItsPageAsOneStep() throws {
        let colors: [Color] = [.red, .green, .blue]
        try home.save(Card(pages: colors.map { Page(background: $0) }))
        let user = try User(opening: home["a.card.json"], home: home, size: Size(1280, 1400))
        try user.tap("tool card")
        user.drag(through: try [0, 1, 2].map { try user.find("thumbnail \($0)").center })
        #expect(try user.saved(in: home).pages.map(\.background.mean) == [.green, .blue, .red])
        user.press(.control("z"))
        #expect(try user.saved(in: home).pages.map(\.background.mean) == colors)
    }

    @Test func thePickerShowsAPictureWhateverItsEndingAndNothingElse() throws {
        try FileManager.default.moveItem(atPath: home.photo("in/p.jpg"), toPath: home["in/scan.dat"])
        try home.write("no picture", to: "in/README")
        let user = try User(editing: [], home: home)
        try user.tap("addPhotos")
        try user.enter(home["in"], in: "folder")
        #expect(user.shows(home["in/scan.dat"]) && !user.shows(home["in/README"]))
    }

    @Test(arguments: [
        ("card_v1.2", "card_v1.2.png"), ("Summer.PNG", "Summer.png"), ("../up/x", "up x.png"), (" ", "a.png"),
    ])
    func anExportTakesTheTypedNameAndOffersToOpenIt(typed: String, name: String) throws {
        let user = try User(editing: [], home: home)
        try user.tap("export", "exportFolder")
        try user.enter(home.folder("out"), in: "folder")
        try user.tap("useThisFolder")
        try user.enter(typed, in: "exportName")
        try user.tap("output now")
        #expect(home.files(in: "out") == [name] && user.shows("openExport"))
    }

    @Test(arguments: ["nothing", "a shape", "a script"])
    func aBlankCardStaysOnlyIfItWasTouched(by touch: String) throws {
        let user = try User(home: home)
        try user.tap("newCard", "create")
        if touch == "a shape" { user.press(.control("r")) }
        if touch == "a script" { try home.card(named: "library/Untitled.card.json", [box("a", "red", 9, 9)]) }
        try user.tap("back")
        #expect(SafeFile.exists(home["library/Untitled.card.json"]) == (touch != "nothing"))
    }

    @Test func theTurnHandleOfAnElementAtTheTopIsBelowIt() throws {
        let user = try User(editing: [box("a", "red", 300, 400, at: [0, -420])], home: home)
        user.press(Shortcut(.tab))
        let handle = try user.at([0, -220]) + Point(0, Settings.turnHandleDistance)
        user.drag(through: [handle, handle + [60, 0], handle + [120, -20]])
        #expect(try user.saved(in: home).pages[0].elements[0].transform.rotation.normalized.degrees < -20)
    }

    @Test func aPhotoIsCroppedByKeysAlone() throws {
        try home.photo("p.jpg")
        let user = try User(editing: [element(#""type": "image", "source": "p.jpg""#, 400, 400)], home: home)
        try user.waitUntil("the crop") {
            user.press(Shortcut(.escape), Shortcut(.escape), Shortcut(.tab), Shortcut(.enter))
            return user.controls["crop"]?.label == "Done"
        }
        user.press(Shortcut(.character("+")), Shortcut(.right, .shift))
        let photo = try user.saved(in: home).pages[0].elements[0]
        let crop = try #require(photo.image?.crop)
        #expect(photo.transform.offset == .zero && crop.center.x < 0.49 && abs(crop.height - 1 / 1.1) < 0.01)
    }

    @Test func theDarkInterfaceLeavesTheCardsColoursAlone() throws {
        let user = try User(editing: [], home: home)
        try user.tap("more", "menu appearance", "menu appearance dark")
        #expect(try user.color(at: [5, 5]).red < 60 && user.color(at: user.at(.zero)) == .white)
    }
}
