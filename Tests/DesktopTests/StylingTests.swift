import Controls
import Harness
import Layout
import Pretend
import Testing

struct StylingTests {
    private let home: Scratch

    init() throws { home = try Scratch() }

    private func words(_ text: String, at y: Double = 0) -> String {
        element(#""type": "text", "text": "\#(text)", "fontSize": 80"#, 900, 200, at: [0, y])
    }

    @Test func aSelectedPartIsStyledOnItsOwnAndStaysSoWhileTyping() throws {
        let user = try User(editing: [words("Sun and Moon")], home: home)
        user.tap(at: try user.at(.zero), times: 2)
        user.tap(at: try user.at([-25, 0]), times: 2)
        try user.tap("key done", "italic", "ink #FF3B30", "wholeText", "bold", "editText")
        user.press(Shortcut(.home))
        user.type("Dear ")
        let text = try #require(try user.saved(in: home).allElements[0].text)
        #expect(text.isBold && !text.isItalic && text.runs.map(\.range) == [9..<12])
        #expect(text.runs.first?.style.isItalic == true && text.runs.first?.style.color == .red)
    }

    @Test(arguments: [
        #""type": "text", "text": "Sun and Moon""#, #""type": "shape""#, #""type": "shape", "shape": "line""#,
        #""type": "image", "source": "p.jpg""#, #""type": "code", "value": "a""#,
        #""type": "drawing", "strokes": [{"points": [[-90, 0], [90, 0]]}]"#, "some letters",
    ])
    func everySliderAndEachEndOfEveryPaletteCanBeSet(keys: String) throws {
        try home.photo("p.jpg")
        let isPart = keys == "some letters"
        let user = try User(editing: [isPart ? words("Sun and Moon") : element(keys, 400, 300)], home: home)
        user.press(Shortcut(.tab))
        if isPart {
            user.tap(at: try user.at(.zero), times: 2)
            user.tap(at: try user.at([-25, 0]), times: 2)
            try user.tap("key done")
        }
        for fold in user.controls.entries where fold.id.hasPrefix("group ") && fold.value == "false" {
            try user.tap(fold.id)
        }
        let sliders = user.controls.entries.filter { $0.role == "slider" }.map(\.id)
        #expect(sliders.contains(isPart ? "scale" : "opacity"))
        for id in sliders where user.controls.entries.contains(where: { $0.id == id }) {
            let before = try user.saved(in: home)
            user.tap(at: try user.reach(id).point(at: [0.73, 0.5]))
            #expect(try user.saved(in: home) != before, "\(id)")
        }
        for id in user.controls.entries.map(\.id) where id.hasSuffix(" #00000000") || id.hasSuffix(" #FF3B30") {
            _ = user.host.act(on: id) { $0.onPress?() }
        }
        #expect(try user.saved(in: home).allElements.count == 1)
    }

    @Test func severalTextsAreRestyledTogetherAndANewOneTakesAfterThem() throws {
        let user = try User(editing: [words("One", at: -300), words("Two", at: 300)], home: home)
        user.press(.control("a"))
        try user.tap("underline", "group spacing")
        try user.enter("25", in: "letterSpacing value")
        try user.tap("tool text", "addText", "key done")
        let texts = try user.saved(in: home).allElements.compactMap(\.text)
        #expect(texts.count == 3 && texts.allSatisfy { $0.isUnderlined && $0.letterSpacing == 0.25 })
    }

    @Test func aNewTextCanBeReadOnWhatLiesUnderIt() throws {
        let user = try User(editing: [box("a", "#102040", 1000, 500)], home: home)
        try user.tap("tool text", "addText", "key done")
        #expect(try user.saved(in: home).allElements[1].text?.color == .white)
    }

    @Test func theEyedropperTakesAColourAndABorderIsTypedInAnyUnit() throws {
        let user = try User(
            editing: [box("a", "red", 200, 200), box("b", "#123456", 200, 200, at: [-400, 0])], home: home)
        try user.waitUntil("the picture") { try user.color(at: user.at([-400, 0])) == Color(rgb: 0x123456) }
        user.press(Shortcut(.tab))
        try user.tap("fill dropper")
        user.tap(at: try user.at([-400, 0]))
        try user.enter("0.75 pt", in: "borderWidth value")
        let shape = try user.saved(in: home).allElements[0].shape
        #expect(shape?.fill == .color(Color(rgb: 0x123456)) && shape?.border?.width == 3.125)
    }

    @Test func aGradientBackgroundAndWetInkShowAtOnce() throws {
        let user = try User(editing: [], home: home)
        try user.tap(
            "tool card", "background #000000", "group gradient", "gradient linear", "stop 1 #FFFFFF", "tool pen",
            "pen #FF3B30", "width 3")
        try user.waitUntil("the gradient") {
            try user.color(at: user.at([500, 0])).isNear(Color(rgb: 0x808080), tolerance: 3)
        }
        user.press(1, at: try user.at([-300, 0]))
        for x in [-100.0, 100] { user.move(1, to: try user.at([x, 0])) }
        #expect(try [-200, 95].map { user.color(at: try user.at([$0, 0])) } == [.red, .red])
        user.send(.interrupted)
        #expect(try user.color(at: user.at([-200, 0])).isNear(Color(rgb: 0x808080), tolerance: 3))
    }

    @Test func photosBeyondTheSlotsWaitInTheDrawer() throws {
        let user = try User(
            editing: [element(#""type": "image", "fixed": true"#, 400, 300), words("Hi", at: 300)], home: home)
        for name in ["a", "b"] { try home.photo("shots/\(name).jpg") }
        try user.tap("addPhotos")
        try user.enter(home["shots"], in: "folder")
        try user.tap("a.jpg", "b.jpg", "addChosen")
        #expect(try user.saved(in: home).allElements.count == 2 && user.shows("spare b.jpg"))
        try user.tap("spare b.jpg")
        #expect(try user.saved(in: home).allElements.count == 2 && !user.shows("spare b.jpg"))
    }

    @Test func anIconIsInsertedAndACardBecomesATemplate() throws {
        let user = try User(editing: [words("Gain 1 ")], home: home)
        user.press(Shortcut(.tab))
        try user.tap("group markup", "insertIcon", "sticker star.svg", "more", "menu saveAsTemplate")
        user.type("My deck")
        try user.tap("prompt done", "back", "My deck.card.json")
        let card = try user.saved(in: home, as: "library/My deck.card.json")
        #expect(
            card.allElements[0].text?.text == "Gain 1 :star:"
                && !home.data("library/" + (card.icons[":star:"] ?? "")).isEmpty)
    }
}
