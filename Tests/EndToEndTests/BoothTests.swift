import Foundation
import Harness
import Layout
import Testing

@Suite(.serialized) struct BoothTests {
    /// What a phone's camera reads off the screen.
    private func scan(_ app: App, _ id: String) throws -> String {
        try app.find(id)
        app.settle()
        try app.screen.screenshot().write(to: app.home["screen.png"])
        return try app.home.tool("zbarimg", "--raw", "--quiet", "--nodbus", "--oneshot", "screen.png")
    }

    @Test func aGuestTakesAPhotoBringsOneSignsPrintsAndTakesTheCardHome() throws {
        let (home, printers, phone) = (try Scratch(), try PrintServer(), try Phone())
        let slots = [-300.0, 300].map { element(#""type": "image", "fixed": true"#, 560, 315, at: [$0, -100]) }
        try home.card(named: "own/t.card.json", size: Size(1200, 800), keys: #""version": 2,"#, slots)
        try home.write(
            """
            {"templates": "own", "printer": "photo", "languages": ["en", "de"], \(Scratch.testCamera),
             "phone": {"address": "127.0.0.1", "port": \(Caller.freePort()), "wifi": {"name": "Party"}}}
            """, to: "kiosk.json")
        let app = try App(
            ["kiosk", "--config", "kiosk.json"], home: home, on: TouchScreen(Size(800, 480)),
            adding: printers.environment)

        try app.tap("language de", "attract")
        // The live view never settles.
        for id in ["takePhoto", "viewfinder", "shutter", "keep", "countdown", "shoot back"] {
            app.screen.tap(try app.find(id).center)
        }
        try app.tap("fromPhone")
        #expect(try scan(app, "wifi code") == "WIFI:T:nopass;S:Party;;")
        try app.tap("code next")
        let door = try scan(app, "link code")
        try phone.visit(door)
        #expect(
            try phone.value(of: "[document.querySelector('label').innerText, document.documentElement.scrollWidth]")
                == "Fotos auswählen,390")
        try phone.choose([home.write("no photo", to: "<b>.jpg"), home.photo("p.jpg")])
        try waitUntil("the phone to say how both went") {
            try phone.value(of: "document.querySelector('ul').innerText").wholeMatch(
                of: /(?s)<b>\.jpg.*kein Foto.*p\.jpg.*Gesendet.*/) != nil
        }
        try waitUntil("both slots") { app.visitCard?.allElements.contains(where: \.isEmptySlot) == false }

        try app.tap("tool pen", "width 3")
        app.screen.press(1, at: try app.point([-300, 250], onCardOf: Size(1200, 800)))
        app.screen.glide([1: try app.point([300, 250], onCardOf: Size(1200, 800))])
        app.screen.lift(1)
        try app.tap("done")
        try app.hold("print")
        try app.tap("toPhone")
        let gift = try scan(app, "link code")
        try app.tap("code back", "newCard")

        try phone.visit(gift)
        #expect(try phone.value(of: "document.querySelector('img').naturalWidth") == "1200")
        try Caller.get(phone.value(of: "document.querySelector('a[download]').href")).body.write(
            to: URL(filePath: home["got.jpg"]))
        let card = try home.pixels("got.jpg")
        #expect(
            card[[40, 200]].isNear(.white) && card[[130, 200]].isNear(Color(rgb: 0xFFFF00), tolerance: 40),
            "it is not mirrored")
        #expect(card[[650, 200]].isNear(.red) && card[[1150, 200]].isNear(.blue) && card[[600, 650]].isNear(.black))

        try phone.visit(door)
        #expect(try phone.value(of: "document.title") == "This link no longer works.")
        try waitUntil("one print, and no trace") {
            printers.printed.count == 1 && printers.spooled.isEmpty && app.visitFiles.isEmpty
        }
        #expect(home.files(in: ".local").map { $0.suffix(10) } == ["tally.json"])
        #expect(app.process.stop() == 0 && app.process.errors.isEmpty, "\(app.process.errors)")
    }

    @Test func withoutPhoneNothingListens() throws {
        let app = try App.kiosk()
        try app.tap("attract")
        let sockets = try app.home.tool("find", "/proc/\(app.process.pid)/fd", "-lname", "socket:*", "-printf", "%l\n")
        let listening = try app.home.tool("cat", "/proc/net/tcp").split(separator: "\n").map {
            $0.split(separator: " ")
        }
        #expect(!sockets.isEmpty && !listening.contains { $0[3] == "0A" && sockets.contains("[\($0[9])]") })
    }

    @Test func theDesktopTakesAPhotoToo() throws {
        let home = try Scratch()
        let app = try App(
            ["--fullscreen", home.card([element(#""type": "image""#, 400, 300)])], home: home,
            on: TouchScreen(Size(800, 600)),
            adding: ["CARDS_CAMERA": "videotestsrc pattern=green ! video/x-raw,framerate=10/1"])
        for id in ["takePhoto", "viewfinder", "shutter", "keep"] { app.screen.tap(try app.find(id).center) }
        let source = try home.saved { $0.allElements[0].image?.source != nil }.allElements[0].image?.source ?? ""
        #expect(try home.pixels(source).share(of: Color(rgb: 0x00FF00)) > 0.99)
    }
}
