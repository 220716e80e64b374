import Foundation
import Harness
import Layout
import Testing

/// The window on a session bus of its own.
@Suite(.serialized) struct SessionTests {
    let home: Scratch
    let bus: Program
    let session: [String: String]

    init() throws {
        let home = try Scratch()
        self.home = home
        let address = "unix:path=" + home["bus"]
        session = ["DBUS_SESSION_BUS_ADDRESS": address, "XDG_RUNTIME_DIR": home.root, "GSETTINGS_BACKEND": "memory"]
        let bus = try Program(
            ["dbus-daemon", "--session", "--nofork", "--print-address", "--address", address],
            environment: home.environment.merging(session) { $1 })
        self.bus = bus
        try waitUntil("the bus") { !bus.output.isEmpty }
    }

    private func script(_ name: String) throws -> Program {
        try Program(
            ["/usr/bin/python3", "\(Scratch.project)/Tests/EndToEndTests/Support/\(name)"],
            environment: home.environment.merging(session) { $1 })
    }

    private func call(_ words: String) throws -> String {
        try home.run(
            ["dbus-send", "--session", "--print-reply"] + words.split(separator: " ").map(String.init), adding: session
        ).output
    }

    @Test func aScreenReaderThatStartsLateMakesACardFromATemplateAndExportsIt() throws {
        let app = try App(["--fullscreen"], home: home, on: TouchScreen(Size(1280, 800)), adding: session)
        #expect(try !call("--dest=org.freedesktop.DBus / org.freedesktop.DBus.ListNames").contains("a11y"))
        _ = try call(
            "--dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled variant:boolean:true"
        )
        let reader = try script("reader.py")
        #expect(reader.wait() == 0, "\(reader.errors)")
        let heard = reader.output.split(separator: "\n")
        for line in [
            "focus list item Text: Love you", "news Changed: Text: Für Zoë 🎉", "focus dialog Export", "typed By ear",
        ] {
            #expect(heard.contains(line[...]))
        }
        #expect(try home.tool("pdftotext", "By ear.pdf", "-").contains("Für Zoë"))
        try home.saved(".local/share/cards/library/Love.card.json") { $0.allElements.contains { $0.opacity == 0.5 } }
        #expect(app.process.stop() == 0 && app.process.errors.isEmpty)
    }

    @Test func theWindowTurnsDarkWithTheDesktopAndStartsDarkNextTime() throws {
        let portal = try script("portal.py")
        try waitUntil("the portal: \(portal.errors)") { !portal.output.isEmpty }
        let screen = try TouchScreen(Size(800, 480))
        let app = try App(["--fullscreen"], home: home, on: screen, adding: session)
        try waitUntil("a light bar") { screen.screenshot()[Point(4, 4)] == .white }
        kill(portal.pid, SIGUSR1)
        try waitUntil("a dark bar") { screen.screenshot()[Point(4, 4)] == Color(rgb: 0x242427) }
        try waitUntil("the preference") {
            home.text(".config/cards/preferences.json").contains(#""isDesktopDark":true"#)
        }
        #expect(app.process.stop() == 0)
    }

    @Test func messagesFollowTheLocaleAndTheCommandLinesNumbersDoNot() throws {
        let german = ["LANG": "de_DE.UTF-8"]
        #expect(try home.run([App.program, "new", "a.card.json", "--size", "50.8x25.4mm"], adding: german).status == 0)
        #expect(try home.saved("a.card.json") { _ in true }.size == Size(600, 300))
        #expect(try home.run([App.program, "new", "a.card.json"], adding: german).errors.contains("die Datei"))
    }
}
