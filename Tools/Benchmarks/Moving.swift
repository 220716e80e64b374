import Foundation
import Harness
import Layout
import Storage

/// How smoothly each animation runs, with the collage open.
struct Moving {
    let scenes: Scenes

    func run() throws {
        let home = try Scratch()
        let collage = try CardFile(scenes.write(.collage))
        let path = try Library(home["library"], versions: nil).add(collage.card, picturesFrom: collage.folder).path
        let app = try App(
            ["--fullscreen", "--library", home["library"]], home: home, on: TouchScreen(Size(1920, 1080)))
        let screen = app.screen
        table("Animations at 1080p", ["", "First frame, ms", "Frames a second", "Longest gap, ms"])

        /// Only the first `seconds` count: after those, photos that come into focus are no animation.
        func measure(_ name: String, seconds: Double, _ action: () -> Void) {
            screen.lastChange(patience: 0, quiet: 0)
            let start = now
            action()
            var times: [Double] = []
            while let time = screen.lastChange(patience: 0.5, quiet: 0.003), time < (times.first ?? time) + seconds {
                times.append(time)
            }
            let gaps = zip(times.dropFirst(), times).map { ($0 - $1) * 1000 }
            let rate = Double(gaps.count) * 1000 / max(gaps.reduce(0, +), 1)
            row([name] + [((times.first ?? now) - start) * 1000, rate, gaps.max() ?? 0].map(\.figure))
            screen.lastChange(patience: 0.5, quiet: 0.5)
        }
        func tap(_ name: String, _ id: String, seconds: Double = 0.2) throws {
            screen.press(1, at: try app.find(id).center)
            screen.lastChange(patience: 0.1, quiet: 0.1)
            measure(name, seconds: seconds) { screen.lift(1) }
        }

        screen.lastChange(patience: 1, quiet: 1)
        try tap("The card opens", path)
        try tap("A panel changes", "tool shapes", seconds: 0.13)
        try tap("A new shape settles", "add star")
        try app.tap("tool photos")
        // The first layout waits for the subjects of the photos to be found.
        try app.tap("layout 0")
        screen.lastChange(patience: 3, quiet: 1)
        try tap("A collage is arranged", "layout 1")
        try tap("Undo", "undo")
        try tap("A menu opens", "more", seconds: 0.13)
        try app.tap("menu scrim")
        try tap("A sheet opens", "export", seconds: 0.13)
        try tap("A sheet closes", "cancel", seconds: 0.13)
        try tap("Zoom", "zoomOut")
        screen.press(1, at: [120, 200])
        screen.press(2, at: [120, 500])
        screen.glide([1: [320, 200], 2: [320, 500]])
        measure("A pan carries on", seconds: 0.3) { for finger in [1, 2] { screen.lift(finger) } }
        try app.tap("fit")
        screen.lastChange(patience: 0.5, quiet: 0.5)
        try tap("The card closes", "back")
    }
}
