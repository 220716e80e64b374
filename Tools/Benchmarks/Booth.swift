import Foundation
import Harness
import Layout

/// The kiosk's camera and its guests' phones.
struct Booth {
    let scenes: Scenes

    func run() throws {
        table(
            "The live view, from a webcam's JPEGs at 30 a second",
            ["Camera", "Screen", "Frames a second", "Longest gap, ms"])
        let full = Size(1920, 1080)
        for (camera, screen) in [(720, Size(1280, 720)), (720, full), (1080, full), (2160, full)] {
            let app = try start(cameraHeight: camera, on: screen)
            app.screen.tap(try app.find("takePhoto").center)
            try app.find("viewfinder")
            pause(1)
            app.screen.lastChange(patience: 0, quiet: 0)
            let times = (0...300).compactMap { _ in app.screen.lastChange(patience: 2, quiet: 0.004) }
            let gaps = zip(times.dropFirst(), times).map { $0 - $1 }
            let rate = Double(gaps.count) / gaps.reduce(0, +)
            row(["\(camera)p", "\(Int(screen.height))p", rate.text(decimals: 1), ((gaps.max() ?? 0) * 1000).figure])
        }
        try measurePhones()
    }

    private func measurePhones() throws {
        table(
            "Phones, in milliseconds",
            ["Stalled connections", "Megapixels", "Until it shows", "Drag, median frame", "p99"])
        for (count, megapixels) in [(0, 12), (0, 100), (50, 12), (500, 12)] {
            let photo = scenes.folder.data(megapixels == 12 ? scenes.photos[0] : "giant.jpg")
            let app = try start(cameraHeight: 720, on: Size(1920, 1080))
            try app.tap("fromPhone")
            let door = app.value(of: "link code") ?? ""
            let stalled = try (0..<count).map { _ in try Caller(door).send(Data("GET /".utf8)) }
            pause(0.5)
            let upload = try app.screen.wait(quiet: 2) { _ = try Caller.post(photo, to: door) }
            let start = try app.find("card").point(at: [0.5, 0.35])
            app.screen.press(1, at: start)
            app.screen.glide([1: start + [30, 0]])
            let frames = try app.screen.frames(200) { app.screen.move(1, to: start + [30, $0]) }
            app.screen.lift(1)
            withExtendedLifetime(stalled) {}
            row(["\(count)", "\(megapixels)", upload.last.figure, frames.median.figure, frames.p99.figure])
        }
    }

    private func start(cameraHeight height: Int, on size: Size) throws -> App {
        let home = try Scratch()
        try home.tool(
            "vips", "thumbnail", scenes.folder[scenes.photos[1]], home["lens.jpg"], "\(height * 16 / 9)", "--height",
            "\(height)",
            "--crop", "centre")
        try home.kioskConfig(
            """
            "camera": {"pipeline": "multifilesrc location=lens.jpg loop=true caps=image/jpeg,framerate=30/1"},
            "phone": {"address": "127.0.0.1", "port": \(Caller.freePort())}
            """)
        let app = try App(["kiosk", "--config", "kiosk.json"], home: home, on: TouchScreen(size))
        try app.tap("attract")
        return app
    }
}
