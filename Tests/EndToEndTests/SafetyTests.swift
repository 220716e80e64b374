import Foundation
import Harness
import Layout
import Storage
import Testing

/// No work is ever lost.
@Suite(.serialized) struct SafetyTests {
    @Test func aCardEditedOnDiskReloadsAndADamagedOneIsKept() throws {
        let app = try App(editing: [box("a", "red", 300, 300)])
        try app.home.card([box("a", "green", 300, 300)])
        try app.see(.green, at: .zero)
        try app.home.write(#"{"pages": [half"#, to: "a.card.json")
        try app.find("unsaved")
        try app.press("Tab Right")
        try app.home.saved { $0["a"].offset.x == 1 }
        #expect(app.home.text("a (other version).card.json") == #"{"pages": [half"#)
    }

    @Test func editsOutliveAFileThatIsDamagedOrGoneAtTheEnd() throws {
        let app = try App(editing: [box("a", "red", 300, 300)])
        try app.press("Tab Right")
        try app.home.saved { $0["a"].offset.x == 1 }
        try app.home.write("{", to: "a.card.json")
        try app.find("unsaved")
        #expect(app.process.stop() == 0)
        try app.home.saved { $0["a"].offset.x == 1 }
        let stranded = try App(
            ["--fullscreen", app.home.card(named: "stick/b.card.json", [box("b", "red", 9, 9)])], home: app.home,
            on: app.screen)
        rename(app.home["stick"], app.home["pulled out"])
        try app.home.write("", to: "stick")
        try stranded.press("Tab Right")
        try stranded.find("unsaved")
        #expect(stranded.process.stop() == 1)
        try app.home.saved(".local/share/cards/library/b.card.json") { $0["b"].offset.x == 1 }
    }

    @Test func leavingWithAFingerOnTheCardIsHarmless() throws {
        let app = try App(editing: [box("a", "red", 300, 300)])
        app.screen.press(1, at: try app.at(0, 0))
        try app.tap("back")
        try app.find("newCard")
        app.screen.glide([1: [100, 100]])
        app.screen.lift(1)
        app.settle()
        #expect(app.process.stop() == 0)
    }

    @Test func aCommandThatIsInterruptedLeavesNoPhotoBehind() throws {
        let home = try Scratch()
        try home.photo("p.jpg")
        try home.card([element(#""type": "image", "source": "p.jpg""#, 300, 300)])
        try home.succeed("share a.card.json -o a.card.zip")
        mkfifo(home["never"], 0o600)
        // Its second card is standard input, which stays open and silent.
        let pipe = open(home["never"], O_RDWR | O_CLOEXEC)
        defer { close(pipe) }
        let export = try Program(
            [App.program, "export", "a.card.zip", "-", "-o", "a.pdf"],
            environment: home.environment.merging(["TMPDIR": home.folder("temporary")]) { $1 }, in: home.root,
            input: home["never"])
        try waitUntil("the unpacking") { try home.tool("find", "temporary").contains(".jpg") }
        #expect(export.stop(SIGINT) != 0)
        #expect(try home.tool("find", "temporary") == "temporary\n")
    }

    @Test func installingAndUninstallingUnderTheHomeFolderSpareTheLibrary() throws {
        let home = try Scratch()
        try home.card(named: ".local/share/cards/library/a.card.json", [])
        let make = ["make", "-C", Scratch.project, "-o", "build", "PROGRAM=\(App.program)", "PREFIX=\(home[".local"])"]
        try #require(try home.run(make + ["install"]).status == 0)
        #expect(home.text(".local/share/cards/assets/welcome.card.json").contains("Resize me!"))
        try home.tool(home[".local/bin/cards"], "new", "b.card.json", "--template", "birthday")
        try home.tool(home[".local/bin/cards"], "export", "b.card.json", "--dpi", "30", "-o", "b.png")
        try #require(try home.run(make + ["uninstall"]).status == 0)
        #expect(home.files(in: ".local") == ["share/cards/library/a.card.json"])
    }

    @Test func workThatCannotBeSavedIsShownAndSavedElsewhereOnClosing() throws {
        let home = try Scratch()
        let app = try App(
            ["--fullscreen", home.card(named: "stick/a.card.json", [box("a", "red", 300, 300)])], home: home,
            on: TouchScreen(Size(1280, 800)))
        // Even root cannot write into a folder that has become a file.
        rename(home["stick"], home["pulled out"])
        try home.write("", to: "stick")
        try app.screen.send("mousemove 640 20")
        try app.press("Tab Right")
        try app.find("unsaved")
        try app.press("ctrl+q")
        try app.click("alert elsewhere", "useThisFolder")
        #expect(try waitFor("the end") { app.process.status } == 0)
        try home.saved { $0["a"].offset.x == 1 }
        try home.saved("pulled out/a.card.json") { $0["a"].offset.x == 0 }
    }

    /// `CARDS_KILLS` sets how many. Each falls just as the temporary file of a save appears, or a moment after.
    @Test func killsDuringSavesLoseNothing() throws {
        let (home, screen) = (try Scratch(), try TouchScreen(Size(640, 480)))
        var generator = SeededGenerator(seed: 5)
        try home.card(named: "work/a.card.json", (0..<300).map { box("e\($0)", "red", 20, 20) })
        try screen.send("mousemove 320 20")
        var place = 0.0
        for _ in 0..<(ProcessInfo.processInfo.environment["CARDS_KILLS"].flatMap(Int.init) ?? 8) {
            let app = try App(["--fullscreen", "work/a.card.json"], home: home, on: screen)
            let watch = inotify_init1(Int32(IN_CLOEXEC))
            defer { close(watch) }
            inotify_add_watch(watch, home["work"], UInt32(IN_CREATE))
            app.settle()
            try screen.send("key Tab Right")
            var event = pollfd(fd: watch, events: Int16(POLLIN), revents: 0)
            try #require(poll(&event, 1, 30_000) == 1)
            pause(.random(in: -0.001...0.003, using: &generator))
            app.process.stop(SIGKILL)
            let card = try CardFile(home["work/a.card.json"]).card
            #expect(card.allElements.count == 300 && [place, place + 1].contains(card["e0"].offset.x))
            place = card["e0"].offset.x
        }
    }
}
