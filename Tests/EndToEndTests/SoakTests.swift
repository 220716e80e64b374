import Foundation
import Harness
import Layout
import Testing

/// Visits of a thousand random touches each, a third of them with the camera and a phone.
/// `CARDS_VISITS` sets how many; memory is judged from the fiftieth on.
@Suite(.serialized) struct SoakTests {
    @Test func aKioskOutlastsItsVisitors() throws {
        let visits = ProcessInfo.processInfo.environment["CARDS_VISITS"].flatMap(Int.init) ?? 6
        let home = try Scratch()
        try home.photo("stock/p.jpg")
        let phone = #""phone": {"address": "127.0.0.1", "port": \#(Caller.freePort()), "minutes": 1}"#
        try home.write(#"{"photos": "stock", "outbox": "out", \#(phone), \#(Scratch.testCamera)}"#, to: "kiosk.json")
        let app = try App(["kiosk", "--config", "kiosk.json"], home: home, on: TouchScreen(Size(800, 480)))
        var generator = SeededGenerator(seed: 11)
        var early: (memory: Double, descriptors: Int) = (0, 0)
        for visit in 1...visits {
            try app.tap("attract")
            if visit % 3 == 1 { try useCameraAndPhone(at: app) }
            touchAtRandom(app, count: 1000, using: &generator)
            try leave(app, finishing: visit.isMultiple(of: 3))
            try waitUntil("the visit's files to go, not \(app.visitFiles)") { app.visitFiles.isEmpty }
            guard visit == min(50, visits / 2) || visit.isMultiple(of: 25) || visit == visits else { continue }
            app.screen.lastChange(patience: 1, quiet: 1)
            if visit == min(50, visits / 2) { early = (app.process.memory, app.process.descriptors) }
            print("after visit \(visit): \(Int(app.process.memory)) MB, \(app.process.descriptors) descriptors")
        }
        // The runtime opens a timer for each of its clocks when that is first used.
        try waitUntil("\(early.descriptors) descriptors") { app.process.descriptors <= early.descriptors + 2 }
        #expect(app.process.memory < early.memory * (visits > 50 ? 1.1 : 1.6))
        #expect(home.files(in: "out").count >= 2 && home.files(in: "out").allSatisfy { $0.hasPrefix("card-") })
        #expect(home.files(in: ".local").map { $0.suffix(10) } == ["tally.json"])
        #expect(app.process.stop() == 0 && app.process.errors.isEmpty, "\(app.process.errors)")
    }

    private func useCameraAndPhone(at app: App) throws {
        try app.tap("template love.card.json")
        for id in ["takePhoto", "viewfinder", "shutter", "keep"] { app.screen.tap(try app.find(id).center) }
        try app.tap("fromPhone")
        try app.find("link code")
        let door = app.value(of: "link code") ?? ""
        let stalled = try (0..<5).map { _ in try Caller(door).begin("POST", length: 1000) }
        #expect(try Caller.post(app.home.data("stock/p.jpg"), to: door) == 201)
        withExtendedLifetime(stalled) {}
        try app.tap("done", "toPhone")
        try app.find("link code")
        #expect(try Caller.get((app.value(of: "link code") ?? "") + "/card-1.jpg").status == 200)
        try app.tap("code back", "back")
    }

    /// Taps and strokes of up to five fingers at once, anywhere below the top bar, which would end the visit.
    private func touchAtRandom(_ app: App, count: Int, using generator: inout SeededGenerator) {
        for touch in 0..<count {
            let finger = Int.random(in: 1...5, using: &generator)
            let place = Point(.random(in: 0...799, using: &generator), .random(in: 0...479, using: &generator))
            app.screen.lift(finger)
            app.screen.press(finger, at: place.x < 510 && place.y < 80 ? place + [0, 80] : place)
            if Bool.random(using: &generator) {
                app.screen.move(
                    finger,
                    to: place
                        + Point(.random(in: -90...90, using: &generator), .random(in: -90...90, using: &generator)))
            } else {
                app.screen.lift(finger)
            }
            // Frames must be drawn between touches too.
            if touch.isMultiple(of: 10) { app.screen.lastChange(patience: 0.004, quiet: 0) }
        }
        for finger in 1...5 { app.screen.lift(finger) }
        app.settle()
    }

    /// Finds the way back to the start from wherever the touches have led.
    private func leave(_ app: App, finishing: Bool) throws {
        let steps = [
            "shoot back", "code back", "newCard", "leave", "save", "accents scrim", "key done",
            finishing ? "done" : "startOver", "template blank",
        ]
        try waitUntil("the start, from \(app.controls.keys.sorted()): \(app.process.errors)") {
            let controls = app.controls
            if let step = steps.compactMap({ controls[$0] }).first {
                app.screen.tap(step.center)
                // Another tap on a page that has gone would start the next visit.
                _ = try waitFor("another page", within: 5) { app.controls == controls ? nil : true }
            }
            return controls["attract"] != nil
        }
    }
}
