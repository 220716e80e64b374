import Controls
import Harness
import Layout
import Pretend
import Testing

struct EditorScreenTests {
    private let home: Scratch

    init() throws { home = try Scratch() }

    @Test func aSliderDragUndoesInOneStep() throws {
        let user = try User(editing: [box("a", "red", 200, 200)], home: home)
        user.press(Shortcut(.tab))
        let slider = try user.reach("opacity")
        user.drag(through: [0.9, 0.7, 0.5, 0.3].map { slider.point(at: [$0, 0.5]) })
        #expect(try user.saved(in: home).allElements[0].opacity < 0.35)
        user.press(.control("z"))
        #expect(try user.saved(in: home).allElements[0].opacity == 1)
    }

    @Test func anyFaceCanBeFoundAndATypedSizeIsTheTrueOne() throws {
        let text = element(#""id": "a", "type": "text", "text": "A few words to wrap", "fontSize": 40"#, 400, 60)
        let user = try User(editing: [text], home: home)
        user.press(Shortcut(.tab))
        try user.tap("font", "searchFonts")
        user.type("inter light")
        try user.tap("font Inter Light")
        try user.enter("24", in: "fontSize")
        let card = try user.saved(in: home)
        #expect(card.allElements[0].text?.fontSize == 100 && card.allElements[0].text?.font == "Inter Light")
        #expect(card["a"].size.width == 400 && card["a"].size.height > 300)
    }

    @Test func theCardAsItWasOpenedComesBackAfterClosing() throws {
        let first = try User(editing: [box("a", "red", 300, 300)], home: home)
        first.press(Shortcut(.tab), Shortcut(.delete))
        #expect(try first.saved(in: home).allElements.isEmpty)
        let user = try User(opening: home["a.card.json"], home: home)
        try user.tap("more", "menu versions", "version 1")
        #expect(try user.saved(in: home)["a"].size.width == 300)
    }

    @Test func aMissingPhotoAndAnUnknownElementSurviveAnEdit() throws {
        let gone = element(#""type": "image", "source": "gone.jpg""#, 300, 300, at: [-400, 0])
        let user = try User(
            editing: [box("a", "red", 100, 100), gone, #"{"type": "video", "loop": true}"#], home: home)
        try user.waitUntil("the placeholder") {
            try user.color(at: user.at([-520, 0])).isNear(Color(rgb: 0xF3DEDC), tolerance: 4)
        }
        user.press(Shortcut(.tab), Shortcut(.right))
        #expect(try user.saved(in: home)["a"].offset.x == 1)
        #expect(["gone.jpg", #""video""#, #""loop": true"#].allSatisfy(home.text("a.card.json").contains))
    }

    @Test func everyControlHasItsOwnIdAndSaysWhatItIs() throws {
        let parts = ["shape", "image", "text", "code"].map {
            element(#""type": "\#($0)", "text": "Hi", "value": "1""#, 200, 200)
        }
        let user = try User(editing: parts, home: home)
        var maps: [ControlMap] = []
        for tool in ["text", "pen", "code", "shapes", "stickers", "card", "photos"] {
            try user.tap("tool " + tool)
            maps.append(user.controls)
        }
        user.tap(at: try user.at([500, 400]))
        for _ in parts {
            user.press(Shortcut(.tab))
            maps.append(user.controls)
        }
        for entries in maps.map(\.entries) {
            #expect(Dictionary(grouping: entries, by: \.id).filter { $1.count > 1 }.keys.sorted() == [])
            #expect(
                entries.filter { ["button", "slider", "textField", "toggle"].contains($0.role) && $0.label.isEmpty }
                    .map(\.id) == [])
        }
    }
}
