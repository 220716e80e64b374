import Foundation
import Harness
import Layout
import Testing

@Suite(.serialized) struct TouchTests {
    @Test func aPinchIsSavedAndShown() throws {
        let app = try App(editing: [box("red", "red", 400, 200)])
        app.screen.press(1, at: try app.at(-100, 0))
        app.screen.press(2, at: try app.at(100, 0))
        // The fingers end 300 apart, at 36.87° (a 3-4-5 triangle), about (50, 40).
        app.screen.glide([1: try app.at(-70, -50), 2: try app.at(170, 130)])
        try app.see(.red, at: [250, 190])
        app.screen.lift(1)
        app.screen.lift(2)
        let saved = try app.home.saved { $0["red"].size.width > 500 }["red"]
        #expect(abs(saved.size.width / 600 - 1) < 0.01 && abs(saved.size.height / 300 - 1) < 0.01)
        #expect(abs(saved.rotation.degrees - 36.87) < 0.5)
        #expect(saved.offset.distance(to: [50, 40]) < 3)
        try app.see(.red, at: [250, 190])
        try app.see(.white, at: [190, -90])
    }

    @Test func theScreenAtRestIsTheExportedPicture() throws {
        let home = try Scratch()
        try home.photo("p.jpg")
        let app = try App(
            editing: [
                element(#""type": "image", "source": "p.jpg", "frame": "heart", "shadow": true"#, 500, 400, turned: 10),
                element(
                    #""type": "text", "text": "A line that is well over ten letters long""#, 1000, 120, at: [0, 330]),
                box("lid", "#FFCC0080", 200, 200, at: [200, -150]),
            ], home: home)
        app.screen.press(1, at: try app.at(-50, 0))
        app.screen.press(2, at: try app.at(50, 0))
        app.screen.glide([1: try app.at(-300, -100), 2: try app.at(-180, -60)], steps: 30)
        for finger in [1, 2] { app.screen.lift(finger) }
        try home.saved { $0.pages[0].elements[0].transform.offset.x < -100 }
        app.screen.tap(try app.at(550, -400))
        let card = try app.find("card")
        try home.succeed("export a.card.json -o a.png --dpi \(card.width / 4)")
        let exported = try home.pixels("a.png")
        try waitUntil("the same picture") { app.screen.screenshot().part(card).difference(from: exported) < 0.0005 }
    }

    @Test func twoPeopleMoveTwoThingsAndTapsUndoAndRedoEach() throws {
        let app = try App(editing: [
            box("a", "red", 200, 200, at: [-400, 0]), box("b", "green", 200, 200, at: [400, 0]),
        ])
        app.screen.press(1, at: try app.at(-400, 0))
        app.screen.press(2, at: try app.at(400, 0))
        app.screen.glide([1: try app.at(-370, 260), 2: try app.at(370, -260)])
        for finger in [1, 2] { app.screen.lift(finger) }
        try app.home.saved {
            $0["a"].offset.distance(to: [-370, 260]) < 3 && $0["b"].offset.distance(to: [370, -260]) < 3
        }
        pause(0.5)
        app.screen.tap(try app.at(-60, 0), try app.at(60, 0))
        try app.home.saved { $0["a"].offset.y > 200 && $0["b"].offset == [400, 0] }
        app.screen.tap(try app.at(-100, 0), try app.at(0, 0), try app.at(100, 0))
        try app.home.saved { $0["b"].offset.y < -200 }
    }

    @Test func aLongPressOpensTheMenuAndEscapePutsADragBack() throws {
        let app = try App(editing: [box("a", "red", 300, 300)])
        app.screen.press(1, at: try app.at(0, 0))
        app.screen.glide([1: try app.at(400, 250)])
        try app.see(.white, at: .zero)
        try app.press("Escape")
        try app.see(.red, at: .zero)
        app.screen.lift(1)
        app.screen.press(1, at: try app.at(0, 0))
        try app.find("menu duplicate")
        app.screen.lift(1)
        try app.tap("menu duplicate")
        #expect(try app.home.saved { $0.allElements.count == 2 }["a"].offset == .zero)
    }

    @Test func twoFingersOnNothingZoomTheViewAndChangeNoFile() throws {
        let app = try App(editing: [box("a", "red", 100, 100)])
        let (before, edge) = (app.home.text("a.card.json"), try app.at(80, 0))
        app.screen.press(1, at: try app.at(-200, 0))
        app.screen.press(2, at: try app.at(200, 0))
        app.screen.glide([1: try app.at(-450, 0), 2: try app.at(450, 0)])
        try waitUntil("the zoom") { app.screen.screenshot()[edge].isNear(.red) }
        #expect(app.process.stop() == 0)
        #expect(app.home.text("a.card.json") == before)
    }

    @Test func theTouchTestPutsASpotUnderEachFinger() throws {
        let app = try App(["touch-test"], home: Scratch(), on: TouchScreen(Size(800, 480)))
        let (desk, places): (Color, [Point]) = (Color(rgb: 0xEFEEEA), [[100, 400], [700, 400]])
        try waitUntil("the desk") { app.screen.screenshot()[places[0]] == desk }
        for (finger, place) in places.enumerated() { app.screen.press(finger, at: place) }
        try waitUntil("spots") {
            places.allSatisfy { app.screen.screenshot()[$0 + [44, 0]].isNear(Color(rgb: 0xDEDEDC), tolerance: 4) }
        }
        for finger in places.indices { app.screen.lift(finger) }
        try waitUntil("no spots") { places.allSatisfy { app.screen.screenshot()[$0] == desk } }
    }
}
