import Foundation
import Harness
import Layout
import Storage
import Testing

/// JSON for an element with the given keys and box.
func element(_ keys: String, _ width: Double, _ height: Double, at offset: Point = .zero, turned: Double = 0) -> String
{
    """
    {\(keys), "transform": {"size": {"width": \(width), "height": \(height)}, "rotation": \(turned),
     "offset": {"x": \(offset.x), "y": \(offset.y)}}}
    """
}

func box(_ id: String, _ fill: String, _ width: Double, _ height: Double, at offset: Point = .zero) -> String {
    element(#""id": "\#(id)", "type": "shape", "fill": "\#(fill)""#, width, height, at: offset)
}

extension Scratch {
    /// Writes a card with a page for each list of elements.
    @discardableResult
    func card(
        named name: String = "a.card.json", size: Size = Size(1200, 900), keys: String = "", backgrounds: [String] = [],
        _ pages: [String]...
    ) throws -> String {
        let list = pages.enumerated().map { number, elements in
            #"{"background": "\#(number < backgrounds.count ? backgrounds[number] : "white")", "elements": [\#(elements.joined(separator: ","))]}"#
        }
        return try write(
            #"{\#(keys) "size": {"width": \#(size.width), "height": \#(size.height)}, "pages": [\#(list.joined(separator: ","))]}"#,
            to: name)
    }

    func save(_ card: Card, as name: String = "a.card.json") throws {
        try CardWriter.data(for: card).write(to: URL(filePath: self[name]))
    }

    @discardableResult
    func drawing(_ body: String, width: Int = 400, height: Int = 300, named name: String) throws -> String {
        try write("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 \(width) \(height)'>\(body)</svg>", to: name)
    }

    /// A JPEG of 1200 × 900, red on the left and blue on the right, with a green spot in the red and a private note.
    @discardableResult
    func photo(_ name: String) throws -> String {
        try folder((name as NSString).deletingLastPathComponent)
        try tool(
            "convert", "-size", "1200x900", "xc:#FF3B30", "-fill", "#007AFF", "-draw", "rectangle 600,0 1200,900",
            "-fill", "#34C759", "-draw", "circle 300,450 300,530", "-set", "comment", "PRIVATE-NOTE", "jpeg:" + name)
        return self[name]
    }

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

    /// Waits until the saved card is as `isExpected` says.
    @discardableResult
    func saved(
        _ name: String = "a.card.json", at place: SourceLocation = #_sourceLocation, where isExpected: (Card) -> Bool
    ) throws -> Card {
        try waitFor("the card of line \(place.line), not \(text(name))") {
            let card = try CardFile(self[name]).card
            return isExpected(card) ? card : nil
        }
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

/// The seeds of a property test. `CARDS_SEEDS` asks for more of them.
func seeds(_ count: Int) -> Range<UInt64> {
    0..<(ProcessInfo.processInfo.environment["CARDS_SEEDS"].flatMap { UInt64($0) } ?? UInt64(count))
}

extension Card {
    subscript(id: String) -> Transform { allElements.first { $0.id == id }?.transform ?? Transform(size: .zero) }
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
