import Foundation
import Harness
import Layout
import Testing

/// What the display server is told, and what happens when it ends.
@Suite(.serialized) struct DisplayTests {
    @Test(arguments: [SIGTERM, SIGKILL])
    func theLastEditOutlivesTheXServer(signal: Int32) throws {
        let app = try App(editing: [box("a", "red", 300, 300)])
        try app.press("ctrl+t")
        try app.screen.type("Last")
        app.screen.lastChange(patience: 0.1, quiet: 0.03)
        app.screen.end(by: signal)
        #expect(try waitFor("the end") { app.process.status } == 0, "\(app.process.errors)")
        #expect(app.home.text("a.card.json").contains(#""Last""#))
    }

    @Test func aCardThatIsNotSavedIsRescuedWithThePhotosOfItsRenamedFolder() throws {
        let home = try Scratch()
        let photo = try Data(contentsOf: URL(filePath: home.photo("trip/p.jpg")))
        let card = try home.card(
            named: "trip/a.card.json", [element(#""id": "a", "type": "image", "source": "p.jpg""#, 400, 300)])
        let app = try App(["--fullscreen", card], home: home, on: TouchScreen(Size(1280, 800)))
        try app.screen.send("mousemove 640 20")
        rename(home["trip"], home["holiday"])
        try app.press("Tab Right")
        try app.find("unsaved")
        try app.see(.blue, at: [100, 0])
        app.screen.end(by: SIGKILL)
        #expect(try waitFor("the end") { app.process.status } == 1)
        let library = ".local/share/cards/library/"
        let rescued = try home.saved(library + "a.card.json") { $0["a"].offset.x == 1 }
        #expect(home.data(library + (rescued.allElements[0].image?.source ?? "")) == photo)
        #expect(app.process.errors.contains("a.card.json instead"))
    }

    @Test func theKioskEndsWithItsXServerAndLeavesNothingOfTheGuest() throws {
        let app = try App.kiosk()
        try app.tap("attract", "tool stickers", "sticker bear.svg")
        app.screen.end(by: SIGKILL)
        #expect(try waitFor("the end") { app.process.status } == 0 && app.visitFiles.isEmpty)
    }

    /// Starts a Wayland compositor with no screen, with Cards installed in `home`. Neither kind will run as root.
    private func startCompositor(_ words: [String], in home: Scratch) throws -> Program {
        try home.tool(
            "make", "-C", Scratch.project, "-o", "build", "PROGRAM=\(App.program)", "PREFIX=\(home.root)", "install")
        if getuid() == 0 { try home.tool("chown", "-R", "nobody", ".") }
        let user = getuid() == 0 ? ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"] : []
        let own = [
            "PATH": home["bin"] + ":/usr/bin:/bin", "XDG_RUNTIME_DIR": home.root, "WLR_BACKENDS": "headless",
            "WLR_RENDERER": "pixman", "SDL_VIDEODRIVER": "wayland", "CARDS_CONTROL_MAP": home["controls"],
        ]
        return try Program(user + words, environment: home.environment.merging(own) { $1 }, in: home.root)
    }

    /// `CARDS_SDL` names a folder with another SDL to try, such as sdl2-compat.
    @Test func onWaylandAt200PercentTheInterfaceIsTwiceAsManyPixels() throws {
        let home = try Scratch()
        let libraries = ProcessInfo.processInfo.environment["CARDS_SDL"] ?? ""
        try home.write(
            "output * resolution 2560x1440 scale 2\nxwayland disable\nexec LD_LIBRARY_PATH=\(libraries) cards --fullscreen\n",
            to: "sway.conf")
        let sway = try startCompositor(["sway", "-c", "sway.conf"], in: home)
        try waitUntil("a button of 120 × 40 points, not \(home.text("controls")) \(sway.errors)") {
            home.text("controls").contains(/\t2[34]\d(\.\d+)?\t80\tnewCard/)
        }
    }

    @Test func anAbsurdMagnificationStillGivesAWindow() throws {
        let home = try Scratch()
        try home.folder(".config/cards")
        try home.write(#"{"magnification": 1e300}"#, to: ".config/cards/preferences.json")
        let app = try App([], home: home, on: TouchScreen(Size(1920, 1080)))
        #expect(try (41...160).contains(app.find("newCard").height))
    }

    /// With the unit's own command line.
    @Test func theKioskAndItsLoopEndWithCage() throws {
        let home = try Scratch()
        let unit = try String(contentsOfFile: Scratch.project + "/packaging/cards-kiosk@.service", encoding: .utf8)
        let loop = try #require(unit.firstMatch(of: /ExecStart=.*cage -- sh -c '(.*)'/)).1.replacing("$$", with: "$")
        try home.write("{}", to: "kiosk.json")
        let cage = try startCompositor(["cage", "--", "sh", "-c", "echo $$ >loop; " + loop], in: home)
        try waitUntil("the kiosk: \(cage.errors)") { home.text("controls").contains("attract") }
        let shell = try #require(Int(home.text("loop").dropLast()))
        cage.stop(SIGKILL)
        try waitUntil("the loop to end, and the lock to be free: \(cage.errors)") {
            try !home.run(["ps", "-o", "state=", "\(shell)"]).output.contains(/[RSD]/)
                && home.run(["flock", "-n", ".local/state/cards/kiosk-1", "true"]).status == 0
        }
        #expect(unit.contains("SyslogIdentifier=cards-kiosk"))
    }

    @Test func theWindowIsNamedForItsCard() throws {
        let home = try Scratch()
        let app = try App(
            [home.card(keys: #""title": "Grüße 日本","#, [])], home: home, on: TouchScreen(Size(800, 480)),
            adding: ["LANG": "C"])
        let display = ["DISPLAY": app.screen.name]
        let window = try home.tool("xdotool", "search", "--onlyvisible", "--pid", "\(app.process.pid)", adding: display)
            .dropLast()
        let expected = ["_NET_WM_NAME", "WM_NAME"].map { "\($0) = \"Grüße 日本 – Saved – Cards\"\n" }.joined()
        let names = {
            try home.tool("xprop", "-notype", "-id", String(window), "_NET_WM_NAME", "WM_NAME", adding: display)
        }
        try waitUntil("the title, not \((try? names()) ?? "")") { try names() == expected }
    }
}
