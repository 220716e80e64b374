import Foundation
import Harness
import Layout
import Storage

/// Each kind of content through the window, the kiosk and the command line, at a usual amount and at ten times that.
struct Features {
    private enum Kind: String, CaseIterable {
        case texts = "curved, outlined texts"
        case ink = "points of ink"
        case photos = "adjusted photos"
        case codes = "QR codes"

        var usualCount: Int { self == .ink ? 10_000 : 12 }

        /// The folded group and the slider in it that changes most of the look.
        var slider: (group: String?, id: String) {
            switch self {
            case .texts: ("spacing", "curve")
            case .photos: ("adjust", "brightness")
            case .ink, .codes: (nil, "opacity")
            }
        }
    }

    private static let screen: Size = Size(1920, 1080)

    let scenes: Scenes

    func run() throws {
        let columns = ["Open", "Drag", "Slider", "Kiosk: choose", "Preview", "PNG", "PDF", "Press", "Zip"]
        table("Kinds of content, in milliseconds", [""] + columns)
        for kind in Kind.allCases {
            for count in [kind.usualCount, 10 * kind.usualCount] {
                let path = try write(kind, count: count)
                let others = try timeKiosk(path) + timeCommands(path)
                row(["\(count) \(kind.rawValue)"] + (try timeWindow(path, kind)) + others)
            }
        }
    }

    /// The first element is large, in the middle and in front.
    private func write(_ kind: Kind, count: Int) throws -> String {
        var random = SeededGenerator(seed: scenes.seed)
        let card = Rect(center: .zero, size: Scenes.size)
        let elements = (0..<(kind == .ink ? 1 : count)).map { number in
            let width = number == 0 ? 700 : 1400 / Double(count).squareRoot()
            let spot = Point(.random(in: 0.1...0.9, using: &random), .random(in: 0.1...0.9, using: &random))
            let box = Transform(
                size: Size(width, width * (kind == .codes ? 1 : 0.75)),
                offset: number == 0 ? .zero : card.point(at: spot))
            return Element(id: "\(number)", content(kind, number: number, count: count), transform: box)
        }
        let name = try scenes.folder.folder("designs") + "/feature.card.json"
        for photo in scenes.photos { link(scenes.folder[photo], scenes.folder["designs/" + photo]) }
        let made = Card(size: Scenes.size, pages: [Page(elements: elements.reversed())])
        return try CardFile.create(made, at: name, replacing: true).path
    }

    private func content(_ kind: Kind, number: Int, count: Int) -> Element.Content {
        switch kind {
        case .texts:
            var text = TextContent("Table \(number) & friends")
            var style = TextRun.Style()
            style.font = "EB Garamond"
            style.isItalic = true
            text.runs = [TextRun(0..<5, style)]
            text.color = .gradient(Gradient(.linear, [.red, .purple]))
            text.outline = Border(width: 2)
            text.letterSpacing = 0.1
            text.curve = Angle(degrees: 60)
            return .text(text)
        case .ink:
            let place = { (step: Double) in Point(340 * sin(step / 37), 250 * sin(step / 23.3)) }
            let starts = stride(from: 0, to: count, by: 500)
            return .drawing(DrawingContent(starts.map { Stroke(points: ($0..<$0 + 500).map { place(Double($0)) }) }))
        case .photos:
            var image = ImageContent(source: scenes.photos[number % scenes.photos.count])
            image.filter = .sepia
            image.adjustments = Adjustments(contrast: 0.2, warmth: Double(number % 10) / 10)
            return .image(image)
        case .codes: return .code(CodeContent("https://example.org/\(number)"))
        }
    }

    private func timeWindow(_ path: String, _ kind: Kind) throws -> [String] {
        let screen = try TouchScreen(Features.screen)
        let (app, opening) = try App.timingStart(of: ["--fullscreen", path], on: screen)
        let centre = try app.find("card").center
        screen.press(1, at: centre)
        screen.glide([1: centre + [30, 30]])
        screen.lastChange(patience: 0.5, quiet: 0.5)
        let drag = try screen.frames(30) { screen.move(1, to: centre + [30 + 14 * $0, 30]) }
        screen.lift(1)
        screen.lastChange(patience: 0.5, quiet: 1)
        if let group = kind.slider.group { try app.tap("group " + group) }
        let slider = try app.find(kind.slider.id)
        screen.press(1, at: slider.point(at: [0.9, 0.5]))
        screen.move(1, to: slider.point(at: [0.8, 0.5]))
        screen.lastChange(patience: 0.5, quiet: 1)
        let slide = try screen.frames(10) { screen.move(1, to: slider.point(at: [0.8 - $0 * 0.02, 0.5])) }
        return [opening.description, drag.median.figure, slide.median.figure]
    }

    private func timeKiosk(_ path: String) throws -> [String] {
        let designs = SafeFile.folder(of: path)
        let app = try App(["kiosk", "--templates", designs], home: Scratch(), on: TouchScreen(Features.screen))
        app.screen.lastChange(patience: 1, quiet: 1)
        return try ["attract", "done"].map { try app.wait(forTapOn: $0, quiet: 2).description }
    }

    private func timeCommands(_ path: String) throws -> [String] {
        let jobs = [
            ["export", "-o", "out.png"], ["export", "-o", "out.pdf"], ["export", "--press", "-o", "out.pdf"],
            ["share", "-o", "out.card.zip"],
        ]
        return try jobs.map { try time([App.program] + $0 + [path], runs: 1).figure }
    }
}
