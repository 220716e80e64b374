import Foundation
import Harness
import Layout
import Storage
import Testing

extension Scratch {
    @discardableResult
    func cards(_ line: String, input: String = "/dev/null", adding extra: [String: String] = [:]) throws -> Program {
        try run([App.program] + line.split(separator: " ").map(String.init), input: input, adding: extra)
    }

    /// Runs a command that must succeed.
    func succeed(_ line: String, adding extra: [String: String] = [:], at place: SourceLocation = #_sourceLocation)
        throws
    {
        let program = try cards(line, adding: extra)
        try #require(program.status == 0, "cards \(line): \(program.errors)", sourceLocation: place)
    }

    /// The number of pages of a PDF and the size of the first, in points, as poppler reads them.
    func paper(of name: String) throws -> (pages: Int, size: Size) {
        let report = try tool("pdfinfo", name)
        let (pages, size) = (
            try #require(report.firstMatch(of: /Pages: +(\d+)/)),
            try #require(report.firstMatch(of: /Page size: +([\d.]+) x ([\d.]+)/))
        )
        return (Int(pages.1) ?? 0, Size((Double(size.1) ?? 0).rounded(), (Double(size.2) ?? 0).rounded()))
    }
}

extension App {
    /// The editor, filling a screen, on a card of 1200 × 900 with these elements.
    convenience init(editing elements: [String], home: Scratch? = nil, screen: Size = Size(1280, 800)) throws {
        let home = try home ?? Scratch()
        try self.init(["--fullscreen", try home.card(elements)], home: home, on: TouchScreen(screen))
        try self.screen.send("mousemove 640 20")
        settle()
    }

    func at(_ x: Double, _ y: Double) throws -> Point { try point(Point(x, y), onCardOf: Size(1200, 900)) }

    /// Waits until the screen is about `color` at a place on the card.
    func see(_ color: Color, at place: Point) throws {
        let spot = try at(place.x, place.y)
        try waitUntil("\(color.hex) at \(place), not \(screen.screenshot()[spot].hex)") {
            screen.screenshot()[spot].isNear(color)
        }
    }

    func drag(from start: Point, to end: Point, holding key: String? = nil) throws {
        let (down, up) = key.map { ("keydown \($0)", "keyup \($0)") } ?? ("", "")
        let (from, to) = (try at(start.x, start.y), try at(end.x, end.y))
        try screen.send(
            "mousemove \(from.words) \(down) mousedown 1 sleep 0.03 mousemove \(((from + to) / 2).words) sleep 0.03 mousemove \(to.words) sleep 0.03 mouseup 1 \(up)"
        )
        settle()
    }
}
