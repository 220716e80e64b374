import Foundation
import Harness
import Layout
import Testing

@Suite(.serialized) struct MouseTests {
    @Test func aSecondDragStartsWhereTheFirstEndedAndTheCardReopensSo() throws {
        let app = try App(editing: [box("a", "red", 200, 200)])
        try app.drag(from: [20, 10], to: [220, 150])
        try app.home.saved { $0["a"].offset.distance(to: [200, 140]) < 3 }
        try app.drag(from: [150, 100], to: [-250, -120])
        #expect(app.process.stop() == 0)
        try app.home.saved { $0["a"].offset.distance(to: [-200, -80]) < 5 }
        let again = try App(["--fullscreen", "a.card.json"], home: app.home, on: app.screen)
        try again.see(.red, at: [-200, -80])
        try again.see(.white, at: [200, 140])
    }

    @Test func handlesAltAndKeysDoPreciseWork() throws {
        let app = try App(editing: [box("a", "red", 200, 200), box("b", "blue", 100, 100, at: [-400, -300])])
        try app.screen.send("mousemove \(try app.at(0, 0).words) click 1")
        try app.find("duplicate")
        try app.drag(from: [100, 100], to: [300, 300])
        try app.home.saved { $0["a"].isClose(to: Transform(size: Size(400, 400), offset: [100, 100]), tolerance: 4) }
        try app.drag(from: [200, 100], to: [140, 130], holding: "alt")
        try app.home.saved { abs($0["a"].size.width - 200) < 12 && abs($0["a"].rotation.degrees - 37) < 3 }
        try app.press("ctrl+z ctrl+z shift+Right Down")
        try app.home.saved { $0["a"] == Transform(size: Size(200, 200), offset: [10, 1]) }
        try app.drag(from: [-550, -420], to: [300, 300])
        try app.press("ctrl+g")
        try app.home.saved { $0.pages[0].elements.map { $0.group?.elements.count } == [2] }
        try app.press("ctrl+shift+g Delete")
        try app.home.saved { $0.allElements.isEmpty }
    }

    @Test func aPhotoIsCopiedFromOneRunningCopyToAnother() throws {
        let home = try Scratch()
        try home.photo("p.jpg")
        let first = try App(editing: [element(#""type": "image", "source": "p.jpg""#, 400, 300)], home: home)
        try first.press("ctrl+a ctrl+c")
        try waitUntil("the copy") {
            try home.tool("xclip", "-o", "-selection", "clipboard", adding: ["DISPLAY": first.screen.name]).contains(
                "image")
        }
        let second = try App(["--fullscreen", home.card(named: "other/b.card.json", [])], home: home, on: first.screen)
        try second.screen.send("mousemove 600 300 click 1")
        try second.press("ctrl+v")
        let source = try #require(
            try home.saved("other/b.card.json") { $0.allElements.count == 1 }.allElements[0].image?.source)
        #expect(home.data("other/" + source) == home.data("p.jpg"))
        #expect(first.process.status == nil)
    }
}
