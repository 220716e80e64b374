import Foundation
import Harness
import Layout

/// Cards and Qt on the same screen, with the same card in the same place, under the same fingers.
struct Race {
    private struct Figures {
        var opening: Double
        var reopening: Double
        var median: Double
        var p99: Double
        var processor: Double
        var memory: Double
        var idle: Double
    }

    private static let moves: Int = 120

    private let scenes: Scenes
    private let peer: String

    init(_ scenes: Scenes) throws {
        self.scenes = scenes
        peer = scenes.folder["QtCanvas"]
        let flags = try scenes.folder.tool("pkg-config", "--cflags", "--libs", "Qt6Widgets", "Qt6Concurrent").split(
            whereSeparator: \.isWhitespace)
        let compiler = try scenes.folder.run(
            ["g++", "-O2", "-std=c++17", "-fPIC", Scratch.project + "/Tools/Benchmarks/QtCanvas.cpp", "-o", peer]
                + flags.map(String.init))
        guard compiler.status == 0 else { throw Mishap(compiler.errors) }
    }

    func run() throws {
        let columns: [(String, KeyPath<Figures, Double>)] = [
            ("Move, median", \.median), ("Move, p99", \.p99), ("Processor a move", \.processor), ("Opening", \.opening),
            ("Opening again", \.reopening), ("Memory, MB", \.memory), ("Processor, 2 s idle", \.idle),
        ]
        table("Cards / Qt, in milliseconds", ["Scene"] + columns.map(\.0))
        let heats: [(Scenes.Kind, Size)] = [
            (.collage, Size(1920, 1080)), (.collage, Size(3840, 2160)), (.poster, Size(1920, 1080)),
            (.crowd, Size(1920, 1080)),
        ]
        for (kind, size) in heats {
            let screen = try TouchScreen(size)
            let path = try scenes.write(kind)
            let card = try App(["--fullscreen", path], home: Scratch(), on: screen).find("card")
            let theirs = try measure(
                [peer, path, "\(card.minX)", "\(card.minY)", "\(card.width)"], card: card, on: screen)
            let ours = try measure([App.program, "--fullscreen", path], card: card, on: screen)
            row(
                ["\(kind), \(Int(size.height))p"]
                    + columns.map { "\(ours[keyPath: $1].figure) / \(theirs[keyPath: $1].figure)" })
        }
        let path = try scenes.write(.collage)
        let files = scenes.folder
        table("The collage as a PNG", ["", "Milliseconds", "Kilobytes"])
        row([
            "Cards", try time([App.program, "export", path, "-o", files["ours.png"]]).figure,
            "\(files.data("ours.png").count / 1000)",
        ])
        row(["Qt", try time([peer, path, files["qt.png"]]).figure, "\(files.data("qt.png").count / 1000)"])
    }

    private func measure(_ command: [String], card: Rect, on screen: TouchScreen) throws -> Figures {
        var program: Program?
        func open(in home: Scratch) throws -> Double {
            program?.stop()
            screen.lastChange(patience: 0.1, quiet: 0.1)
            return try screen.wait(quiet: 1) {
                program = try Program(command, environment: home.environment.merging(["DISPLAY": screen.name]) { $1 })
            }.last
        }
        let homes = try (0..<3).map { _ in try Scratch() }
        let opening = try homes.map(open).median
        let reopening = try homes.map(open).median
        let fresh = try Scratch()
        _ = try open(in: fresh)
        guard let program else { throw Mishap("nothing runs") }
        defer {
            for finger in [1, 2] { screen.lift(finger) }
            withExtendedLifetime(fresh) { _ = program.stop(SIGKILL) }
        }
        pause(2.5)
        let resting = program.processorSeconds
        guard screen.lastChange(patience: 2, quiet: 0) == nil else { throw Mishap("the screen changed while idle") }
        let idle = program.processorSeconds - resting
        let place = { (move: Double) in
            card.center + Point(angle: Angle(degrees: 15 + move / 2), length: card.width * (0.1 + 0.02 * sin(move / 9)))
        }
        screen.press(1, at: card.center)
        screen.press(2, at: card.center + Point(card.width * 0.09, 0))
        screen.glide([2: place(0)])
        screen.lastChange(patience: 2, quiet: 0.4)
        let before = program.processorSeconds
        let times = try (1...Race.moves).map { move in
            defer { pause(0.02) }
            return try screen.wait(quiet: 0.012) { screen.move(2, to: place(Double(move))) }.last
        }
        return Figures(
            opening: opening, reopening: reopening, median: times.median, p99: times.p99,
            processor: (program.processorSeconds - before) * 1000 / Double(Race.moves), memory: program.memory,
            idle: idle * 1000)
    }
}
