import Foundation
import Harness
import Layout
import Storage

/// Everything that somebody waits for in the editor, on usual cards and on cards ten times as large.
struct Editing {
    private static let screen: Size = Size(1920, 1080)

    let scenes: Scenes

    func run(_ kinds: [Scenes.Kind]) throws {
        let results = try kinds.map { kind in
            var results: [(name: String, figure: String)] = []
            do { try measure(kind, into: &results) } catch {
                throw Mishap("\(kind), after \"\(results.last?.name ?? "")\": \(error)")
            }
            return results
        }
        table("Milliseconds to the first frame → to the last", [""] + kinds.map(\.rawValue))
        for (number, result) in results[0].enumerated() { row([result.name] + results.map { $0[number].figure }) }
    }

    /// Five people each turn and stretch an element of the crowd.
    func runFivePinches() throws {
        let path = try scenes.write(.crowd)
        let spots = try CardFile(path).card.pages[0].elements.reversed().filter {
            $0.image != nil && $0.transform.size.width > 130
        }
        let chosen = spots.map(\.transform.offset).reduce(into: [Point]()) { taken, spot in
            if taken.count < 5, taken.allSatisfy({ $0.distance(to: spot) > 450 }) { taken.append(spot) }
        }
        let app = try App(["--fullscreen", path], home: Scratch(), on: TouchScreen(Editing.screen))
        app.screen.lastChange(patience: 2, quiet: 1)
        let centres = try chosen.map { try app.point($0, onCardOf: Scenes.size) }
        let reach = { (step: Double) in
            Point(angle: Angle(degrees: step), length: 20 + min(step, 60) * 0.7 + 8 * sin(step / 7))
        }
        func move(_ hand: Int, step: Double) {
            app.screen.move(2 * hand, to: centres[hand] - reach(step))
            app.screen.move(2 * hand + 1, to: centres[hand] + reach(step))
        }
        let landings = try centres.indices.map { hand in
            try app.screen.wait(quiet: 0.2) {
                app.screen.press(2 * hand, at: centres[hand] - reach(0))
                app.screen.press(2 * hand + 1, at: centres[hand] + reach(0))
                move(hand, step: 15)
            }.first
        }
        let frames = try app.screen.frames(240) { step in for hand in centres.indices { move(hand, step: 15 + step) } }
        table(
            "\(centres.count) pinches at once on the crowd, in milliseconds",
            ["Slowest first frame", "Frame, median", "Frame, p99"])
        row([(landings.max() ?? 0).figure, frames.median.figure, frames.p99.figure])
    }

    /// One stroke goes on and on over the collage.
    func runPen() throws {
        let app = try App(["--fullscreen", scenes.write(.collage)], home: Scratch(), on: TouchScreen(Editing.screen))
        app.screen.lastChange(patience: 2, quiet: 1)
        try app.tap("tool pen")
        let card = try app.find("card")
        let place = { (step: Double) in card.point(at: [0.5 + 0.45 * sin(step / 37), 0.5 + 0.45 * cos(step / 23)]) }
        table("A stroke of the pen, in milliseconds", ["Samples so far", "Frame, median", "Frame, p99"])
        app.screen.press(1, at: place(0))
        var count = 0
        for length in [0, 1000, 10_000] {
            for step in count..<length {
                app.screen.move(1, to: place(Double(step)))
                pause(0.0005)
            }
            app.screen.lastChange(patience: 0.3, quiet: 0.3)
            let frames = try app.screen.frames(200) { app.screen.move(1, to: place(Double(length) + $0)) }
            row(["\(length)", frames.median.figure, frames.p99.figure])
            count = length + 200
        }
    }

    private func measure(_ kind: Scenes.Kind, into results: inout [(name: String, figure: String)]) throws {
        let path = try scenes.write(kind, pages: 2)
        let screen = try TouchScreen(Editing.screen)
        func note(_ name: String, _ action: () throws -> Void) throws {
            results.append((name, try screen.wait(quiet: 1, for: action).description))
        }
        func noteFrames(_ name: String, move: (Double) -> Void) throws {
            results.append((name + ", median frame", try screen.frames(30, move: move).median.figure))
        }
        // The word that says whether the card is saved changes long after the edit shows.
        screen.ignored = Rect(size: Size(600, 56))
        let (app, opening) = try App.timingStart(of: ["--fullscreen", path], on: screen)
        results.append(("Open", opening.description))
        func noteTap(_ name: String, on id: String) throws {
            results.append((name, try app.wait(forTapOn: id, quiet: 1).description))
        }
        func rest() { screen.lastChange(patience: 0.5, quiet: 1) }
        let centre = try app.find("card").center
        try note("Touch down and move") {
            screen.press(1, at: centre)
            screen.move(1, to: centre + [20, 20])
        }
        try noteFrames("Drag") {
            screen.move(1, to: centre + Point(20 + $0 * 13, 20).rotated(by: Angle(degrees: $0 * 20)) * 0.3)
        }
        screen.move(1, to: centre + [30, 30])
        rest()
        let before = FileEntry(path)
        let released = now
        results.append(("Release", try screen.wait(quiet: 0.1) { screen.lift(1) }.first.figure))
        try waitUntil("the save") { FileEntry(path) != before }
        results.append(("Saved after", ((now - released) * 1000).figure))
        rest()
        let slider = try app.find("opacity")
        screen.press(1, at: slider.point(at: [0.9, 0.5]))
        screen.move(1, to: slider.point(at: [0.8, 0.5]))
        rest()
        try noteFrames("Slider") { screen.move(1, to: slider.point(at: [0.8 - $0 * 0.02, 0.5])) }
        screen.lift(1)
        rest()
        try noteTap("Undo", on: "undo")
        try noteTap("Zoom", on: "zoomIn")
        try screen.send("mousemove \(centre.words) keydown space")
        screen.press(1, at: centre)
        screen.move(1, to: centre + [12, 0])
        rest()
        try noteFrames("Pan") { screen.move(1, to: centre + Point(12 + $0 * 4, $0 * 2)) }
        screen.lift(1)
        try screen.send("keyup space")
        try app.tap("fit")
        rest()
        try app.tap("more")
        try noteTap("Select all", on: "menu selectAll")
        try note("Start dragging all") {
            screen.press(1, at: centre)
            screen.move(1, to: centre + [20, 20])
        }
        try noteFrames("Drag all") {
            screen.move(1, to: centre + Point(20 + $0 * 13, 20).rotated(by: Angle(degrees: $0 * 20)) * 0.3)
        }
        screen.lift(1)
        rest()
        try noteTap("Change page", on: "page 1")
        try app.tap("tool text", "addText")
        rest()
        try noteTap("Type a letter", on: "key h")
        try app.tap("key done")
        rest()
        try note("Resize the window") { screen.resizeWindow(to: Size(1600, 1000)) }
        results.append(("Memory at the end, MB", app.process.memory.figure))
    }
}
