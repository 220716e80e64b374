import Foundation
import Harness
import Layout
import Storage

/// The gallery, the photo picker and the kiosk.
struct Browsing {
    let scenes: Scenes

    func run() throws {
        table(
            "Browsing, in milliseconds",
            ["", "First screen → all its pictures", "The second time", "Scrolling frame, median", "p99"])
        let screen = try TouchScreen(Size(1920, 1080))
        for count in [1000, 10_000] { try gallery(of: count, on: screen) }
        for count in [2000, 20_000] { try picker(of: count, on: screen) }
        let app = try App(["kiosk"], home: Scratch(), on: screen)
        table("The kiosk, in milliseconds", ["Tap", "First frame → last"])
        let steps = [
            ("Start", "attract"), ("Choose a template", "template birthday.card.json"),
            ("Add a picture", "photo cat.svg"), ("Preview", "done"), ("Save", "save"),
            ("", "newCard"), ("", "attract"), ("", "template love.card.json"), ("", "startOver"), ("Reset", "leave"),
        ]
        for (name, id) in steps {
            let wait = try app.wait(forTapOn: id)
            if !name.isEmpty { row([name, wait.description]) }
        }
    }

    private func gallery(of count: Int, on screen: TouchScreen) throws {
        let home = try Scratch()
        let library = try Library(home["library"], versions: nil)
        let templates = try FileEntry.all(in: Scratch.project + "/Assets/templates").filter { !$0.isFolder }.map {
            try CardFile($0.path)
        }
        let models = try templates.map {
            try home.text("library/" + SafeFile.name(of: library.add($0.card, picturesFrom: $0.folder).path))
        }
        for number in models.count..<count {
            try home.write(models[number % models.count], to: "library/\(number).card.json")
        }
        var program: Program?
        let waits = try (0..<2).map { _ in
            program?.stop()
            screen.lastChange(patience: 0.2, quiet: 0.2)
            return try screen.wait {
                program = try Program(
                    [App.program, "--fullscreen", "--library", home["library"]],
                    environment: home.environment.merging(["DISPLAY": screen.name]) { $1 })
            }
        }
        try withExtendedLifetime(program) { try report("Gallery of \(count) cards", waits, on: screen) }
    }

    private func picker(of count: Int, on screen: TouchScreen) throws {
        let home = try Scratch()
        try home.folder("Pictures")
        for number in 0..<count { link(scenes.folder[scenes.photos[number % 12]], home["Pictures/\(number).jpg"]) }
        try CardFile.create(Card(), at: home["a.card.json"])
        var app: App?
        let waits = try (0..<2).compactMap { _ in
            app = nil
            app = try App(["--fullscreen", "a.card.json"], home: home, on: screen)
            screen.lastChange(patience: 0.3, quiet: 0.3)
            return try app?.wait(forTapOn: "addPhotos")
        }
        try withExtendedLifetime(app) { try report("Picker of \(count) photos", waits, on: screen) }
    }

    private func report(_ name: String, _ waits: [Wait], on screen: TouchScreen) throws {
        // Each stroke brings in pictures that have not been made yet.
        let frames = try (0..<4).flatMap { _ in
            screen.press(1, at: [960, 800])
            screen.move(1, to: [960, 780])
            // Scrolling starts from this move, which must not be merged with the next.
            pause(0.1)
            defer { screen.lift(1) }
            return try screen.frames(50) { screen.move(1, to: [960, 780 - $0 * 12]) }
        }
        row([name] + waits.map(\.description) + [frames.median.figure, frames.p99.figure])
    }
}
