import Foundation
import Harness
import Layout
import Storage

// Takes the pictures in docs/ from the real program.

let output: String = Scratch.project + "/docs/pictures"

/// A library of templates, with the built-in illustrations in their slots.
func fillLibrary(in home: Scratch) throws {
    let library = try Library(home[".local/share/cards/library"], versions: nil)
    var scenes = ["cat", "city", "mountains", "night", "dog", "meadow", "snow", "beach", "balloons", "autumn"][...]
    for name in ["love", "postcard", "birthday", "thank-you", "holiday", "summer"] {
        var card = try CardFile("\(assets)/templates/\(name).card.json").card
        for page in card.pages.indices {
            card.pages[page].elements = card.pages[page].elements.mapDeep { element in
                guard let image = element.image else { return }
                element.image?.source =
                    image.source.map { "templates/" + $0 } ?? "pictures/\(scenes.popFirst() ?? "cat").svg"
            }
        }
        try library.add(card, picturesFrom: CardFolder(assets))
    }
    try home.write(
        #"{"magnification": 1, "showsTouchSpots": true, "colorNames": []}"#, to: ".config/cards/preferences.json")
}

func shoot(_ app: App, to path: String) throws {
    app.screen.lastChange(patience: 0.6, quiet: 0.6)
    try app.screen.screenshot().write(to: path)
}

func recordPinch(in app: App) throws {
    let card = try app.find("card")
    let centre = card.point(at: [0.58, 0.5])
    let reach = { (share: Double) in
        Point(angle: Angle(degrees: -20 - 32 * share), length: card.width * (0.15 + 0.07 * share))
    }
    for frame in 0..<32 {
        let share = (1 - cos(Double(frame) / 16 * .pi)) / 2
        for (finger, way) in [(1, -1.0), (2, 1)] {
            let place = centre + reach(share) * way + Point(-30, -20) * share
            if frame == 0 { app.screen.press(finger, at: place) } else { app.screen.move(finger, to: place) }
        }
        app.screen.lastChange(patience: 0.3, quiet: 0.1)
        try app.screen.screenshot().write(to: app.home["frame-\(100 + frame).ppm"])
    }
    try app.home.tool(
        "convert", "-delay", "6", "frame-*.ppm", "-resize", "900x", "+dither", "-layers", "optimize",
        output + "/pinch.gif")
    for finger in [1, 2] { app.screen.lift(finger) }
}

do {
    let home = try Scratch()
    let screen = try TouchScreen(Size(1440, 900))
    try FileManager.default.createDirectory(atPath: output, withIntermediateDirectories: true)
    try fillLibrary(in: home)
    let app = try App(["--fullscreen"], home: home, on: screen)
    try shoot(app, to: output + "/gallery.png")
    try app.tap("Summer.card.json")
    screen.tap(try app.find("card").point(at: [0.58, 0.5]))
    try shoot(app, to: output + "/editor.png")
    try recordPinch(in: app)
    app.process.stop()
    for name in ["night", "snow", "cat", "dog"] {
        try FileManager.default.copyItem(
            atPath: "\(assets)/pictures/\(name).svg", toPath: home.folder("Pictures") + "/\(name).svg")
    }
    try home.write("{}", to: ".config/cards/preferences.json")
    for (name, make) in [("collage", App.makeCollage), ("invitation", App.makeInvitation), ("table", App.makeBadges)] {
        let app = try App(["--fullscreen"], home: home, on: screen)
        defer { try? shoot(app, to: "\(output)/\(name).png") }
        try make(app)()
    }

    let kiosk = try App(["kiosk"], home: home, on: screen)
    try kiosk.tap("attract", "template birthday.card.json", "photo dog.svg")
    pause(7)
    try shoot(kiosk, to: output + "/kiosk.png")
}
