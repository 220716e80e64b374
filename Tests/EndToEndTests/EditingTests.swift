import Foundation
import Harness
import Layout
import Testing

@Suite(.serialized) struct EditingTests {
    /// Each is pressed as its owner would: forward, backward, to the front, and then a letter's shortcut.
    @Test(arguments: [
        // By key code, of which 113 is AltGr on this server. For a bracket by name, xdotool would press a key that no keyboard has.
        ("de", "ctrl+113+18 ctrl+113+17 ctrl+shift+Up ctrl+d"),
        ("fr", "ctrl+113+20 ctrl+113+14 ctrl+shift+Up ctrl+d"),
        ("es", "ctrl+113+35 ctrl+Down ctrl+shift+Up ctrl+d"),
        // The places of ], [ and D.
        ("ru", "ctrl+35 ctrl+34 ctrl+shift+35 ctrl+40"),
    ])
    func shortcutsWorkOnOtherLayouts(layout: String, keys: String) throws {
        let home = try Scratch()
        let screen = try TouchScreen(Size(1280, 800))
        // The server gives the layout to the device that it was last typed on.
        try screen.send("mousemove 640 20 key shift")
        try home.tool("setxkbmap", "-display", screen.name, layout)
        let app = try App(
            ["--fullscreen", home.card(["a", "b", "c"].map { box($0, "red", 300, 300) })], home: home, on: screen)
        try app.press("Tab")
        for (key, order) in zip(keys.split(separator: " "), ["bac", "abc", "bca", nil]) {
            try app.press(String(key))
            try home.saved { card in
                order.map { card.allElements.map(\.id).joined() == $0 } ?? (card.allElements.count == 4)
            }
        }
    }

    @Test func aPhotoThatComesLateOrIsReplacedShowsAndCanBeExported() throws {
        let app = try App(editing: [element(#""type": "image", "source": "day/1/p.png""#, 600, 600)])
        try app.click("export")
        app.screen.lastChange(patience: 0.5, quiet: 0.5)
        try app.click("output now")
        #expect(app.shows("output now"), "it is off while the photo is missing")
        try app.home.folder("day/1")
        try app.home.tool("convert", "-size", "900x900", "xc:" + Color.green.hex, "day/1/p.png")
        try waitUntil("the export") {
            if app.shows("output now") { try app.click("output now") }
            return app.home.files(in: "").contains("a.png")
        }
        try app.see(.green, at: .zero)
        try app.home.tool("convert", "-size", "900x900", "xc:" + Color.purple.hex, "day/1/p.png")
        try app.see(.purple, at: .zero)
        try app.home.tool("rm", "-r", "day")
        try app.see(Color(rgb: 0xF3DEDC), at: [-250, 0])
    }

    @Test func theGallerySurvivesAnyDrawingAndItsThumbnailsFollowTheDisk() throws {
        let home = try Scratch()
        let library = ".local/share/cards/library/"
        try home.card(
            named: library + "a.card.json", [element(#""type": "image", "source": "a.svg""#, 1200, 900, turned: 45)])
        let screen = try TouchScreen(Size(1280, 800))
        for color in [Color.green, .purple] {
            try home.drawing(
                "<g opacity='0.99'><rect width='400' height='300' fill='\(color.hex)'/></g>", named: library + "a.svg")
            let app = try App(["--fullscreen"], home: home, on: screen)
            try waitUntil("the thumbnail") {
                try screen.screenshot()[app.find("library/a.card.json").center].isNear(color)
            }
            #expect(app.process.stop() == 0)
        }
    }

    @Test func aTemplatesSampleNamesArePromptsInTheWindowAndRealTextFromTheCommandLine() throws {
        let home = try Scratch()
        try home.succeed("new a.card.json --template name-badge")
        try home.succeed("export a.card.json --strict -o a.pdf")
        #expect(try home.tool("pdftotext", "a.pdf", "-").contains("Your name"))
        let app = try App(["--fullscreen"], home: home, on: TouchScreen(Size(1280, 800)))
        try app.click("thank-you.card.json")
        try home.saved(".local/share/cards/library/Thank you.card.json") {
            $0.allElements.contains { $0.text?.showsPrompt == true }
        }
    }
}
