import Foundation
import Harness
import Layout

extension [Double] {
    var median: Double { sorted()[count / 2] }
    var p99: Double { sorted()[count * 99 / 100] }
}

/// Prints a row of a Markdown table.
func row(_ cells: [String]) {
    try? FileHandle.standardOutput.write(contentsOf: Data("| \(cells.joined(separator: " | ")) |\n".utf8))
}

func table(_ title: String, _ columns: [String]) {
    try? FileHandle.standardOutput.write(contentsOf: Data("\n\(title)\n\n".utf8))
    row(columns)
    row(columns.map { _ in "---" })
}

extension Double {
    var figure: String { text(decimals: self < 20 ? 1 : 0) }
}

/// Milliseconds until pixels first change, and until they stop.
struct Wait: CustomStringConvertible {
    let first: Double
    let last: Double

    var description: String { last < first + 8 ? last.figure : "\(first.figure) → \(last.figure)" }
}

extension TouchScreen {
    /// How long the screen takes to answer `action`. It counts as finished after `quiet` seconds without a change.
    func wait(patience: Double = 30, quiet: Double = 0.7, for action: () throws -> Void) throws -> Wait {
        lastChange(patience: 0, quiet: 0)
        let start = now
        try action()
        guard let first = lastChange(patience: patience, quiet: 0) else { throw Mishap("the screen did not change") }
        return Wait(
            first: (first - start) * 1000, last: ((lastChange(patience: quiet, quiet: quiet) ?? first) - start) * 1000)
    }

    /// Milliseconds for each of `count` frames, with each move sent as soon as the last has been drawn.
    /// A few moves may change nothing, where a guide holds what is dragged.
    func frames(_ count: Int, move: (Double) -> Void) throws -> [Double] {
        let times = (1...count).compactMap { step in try? wait(patience: 3, quiet: 0.002) { move(Double(step)) }.last }
        guard times.count >= count * 9 / 10 else { throw Mishap("\(times.count) of \(count) moves showed") }
        return times
    }
}

extension App {
    /// With empty caches.
    static func timingStart(of words: [String], on screen: TouchScreen) throws -> (app: App, wait: Wait) {
        let start = now
        let app = try App(words, home: Scratch(), on: screen)
        let first = now
        let last = screen.lastChange(patience: 2, quiet: 2) ?? first
        return (app, Wait(first: (first - start) * 1000, last: (last - start) * 1000))
    }

    /// From the lifting of a finger that has been on the control for a moment.
    func wait(forTapOn id: String, quiet: Double = 0.7) throws -> Wait {
        screen.press(1, at: try find(id).center)
        screen.lastChange(patience: 0.1, quiet: 0.05)
        return try screen.wait(quiet: quiet) { screen.lift(1) }
    }
}

/// The median of five runs of a whole command, in milliseconds, each with empty caches.
func time(_ words: [String], runs: Int = 5) throws -> Double {
    try (0..<runs).map { _ in
        let home = try Scratch()
        let start = now
        let program = try home.run(words, adding: ["QT_QPA_PLATFORM": "offscreen"])
        guard program.status == 0 else { throw Mishap(program.errors) }
        return (now - start) * 1000
    }.median
}
