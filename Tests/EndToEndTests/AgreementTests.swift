import Chance
import Foundation
import Harness
import Layout
import Testing

/// A PNG and a PDF of one card look alike, and neither has a line that the design does not have.
@Suite(.serialized) struct AgreementTests {
    /// Each found a limit of Cairo's or librsvg's.
    private static let telling: Set<UInt64> = [48, 61, 85, 104, 108, 110, 113, 114, 140, 150, 159, 190, 340]

    private let home: Scratch

    init() throws {
        home = try Scratch()
    }

    private func writePictures() throws {
        try home.tool(
            "convert", "-size", "240x180", "gradient:orange-blue", "-fill", "white", "-draw", "circle 70,60 70,90",
            "photo.jpg")
        try home.tool("convert", "-size", "200x200", "radial-gradient:green-none", "PNG32:glow.png")
        let stops = "<stop stop-color='gold'/><stop offset='1' stop-color='navy'/>"
        try home.drawing(
            "<linearGradient id='g'>\(stops)</linearGradient><a href='https://example.com'><rect width='300' height='300' fill='url(#g)'/></a><circle cx='300' cy='150' r='100' opacity='0.5'/>",
            named: "plain.svg")
        try home.drawing(
            "<radialGradient id='g' r='0.3' spreadMethod='reflect'>\(stops)</radialGradient><rect width='400' height='300' fill='url(#g)'/><a href='https://example.com'><text y='90' font-size='80'>Shop</text></a>",
            named: "rich.svg")
        try FileManager.default.copyItem(
            atPath: Scratch.project + "/Assets/stickers/bear.svg", toPath: home["sticker.svg"])
    }

    private func randomElement(_ random: inout SeededGenerator, depth: Int = 0) -> Element {
        let id = "\(random.next())"
        let isExtreme = random.oneIn(6)
        func value(_ usual: Double, _ extremes: [Double]) -> Double {
            isExtreme && random.oneIn(3) ? random.pick(extremes) : usual
        }
        func color() -> Color { random.pick(Color.palette).opacity(random.pick([1, 1, 1, 0.5, 0])) }
        var element = Element(id: id, .shape(ShapeContent(random.pick(Shape.frames), fill: color())))
        switch random.pick(depth < 2 ? [0, 1, 1, 2, 3] : [0, 1, 2]) {
        case 0: element.shape?.cornerRadius = random.oneIn(2) ? nil : value(random.number(0...60), [0, 1e6])
        case 1:
            var image = ImageContent(
                source: random.pick(["photo.jpg", "glow.png", "plain.svg", "rich.svg", "sticker.svg", nil]))
            image.fit = random.pick([.cover, .contain])
            image.frame = random.oneIn(2) ? .rectangle : random.pick(Shape.frames)
            image.isFlipped = random.oneIn(2)
            let share = value(random.pick([1, 0.5]), [0.0001, 0.02])
            image.crop = Rect(origin: random.point(in: Rect(size: Size(square: 1 - share))), size: Size(square: share))
            element.content = .image(image)
        case 2:
            var text = TextContent(random.pick(["Many happy returns 🎂", "Two\nlines", "שלום abc", "日本", ""]))
            text.font = random.pick(["Inter", "Inter Light", "EB Garamond", "Dancing Script"])
            text.isBold = random.oneIn(2)
            text.isItalic = random.oneIn(3)
            text.color = .color(color())
            text.alignment = random.pick(TextContent.Alignment.allCases)
            text.fontSize = random.oneIn(2) ? nil : value(random.number(20...90), [0.001, 1e6])
            text.wraps = random.oneIn(2)
            text.prompt = random.oneIn(3) ? "Your name" : nil
            element.content = .text(text)
        default: element = Element(id: id, grouping: (0..<2).map { _ in randomElement(&random, depth: depth + 1) })
        }
        if element.group == nil {
            let sides = (0..<2).map { _ in value(random.number(60...400), [0.001, 5000, 1e6]) }
            element.transform.size = Size(sides[0], sides[1])
        }
        element.transform.offset = random.point(in: Rect(center: .zero, size: Size(500, 400) * (depth == 0 ? 1 : 0.3)))
        element.transform.rotation = Angle(
            degrees: value(random.pick([0, 0, 90, random.number(-180...180)]), [1e-9, 45, 1e6]))
        element.opacity = value(random.pick([1, 1, 0.6]), [0, 0.001, 0.999])
        element.hasShadow = random.oneIn(4)
        element.isLocked = random.oneIn(4)
        element.border = random.oneIn(3) ? Border(color: color(), width: value(random.number(2...30), [0, 1e6])) : nil
        return element
    }

    @Test(arguments: Set(seeds(24)).union(telling).sorted())
    func aRandomCardIsAlikeAsPNGAndPDF(seed: UInt64) throws {
        try writePictures()
        var random = SeededGenerator(seed: seed)
        let page = Page(
            background: random.pick([.white, .yellow, Color.blue.opacity(0.3)]),
            elements: (0..<7).map { _ in randomElement(&random) })
        let dpi = random.pick([300, 300, 100, 1000])
        var card = Card(title: "Any", size: Size(600, 450), dpi: Double(dpi), pages: [page])
        // From a generator of its own, so that a seed keeps the card that it was chosen for.
        var dresser = SeededGenerator(seed: ~seed)
        if !AgreementTests.telling.contains(seed) {
            card = dresser.dressed(card, icons: ["sticker.svg", "photo.jpg", "rich.svg"])
        }
        try home.save(card)
        let options = random.pick(["", " --bleed 0.1in"])
        for ending in ["png", "pdf"] { try home.succeed("export a.card.json -o a.\(ending)" + options) }
        try home.tool("qpdf", "--check", "a.pdf")
        try home.tool("pdftocairo", "-png", "-r", "\(dpi)", "-singlefile", "a.pdf", "pdf")
        // Two rasterisers put an edge up to a pixel apart, which a blur forgives.
        try home.tool("mogrify", "-background", "white", "-flatten", "-blur", "0x2.5", "a.png", "pdf.png")
        let share = try home.pixels("a.png").difference(from: home.pixels("pdf.png"), tolerance: 48)
        #expect(share == 0)
    }

    @Test(arguments: seeds(12))
    func darkTilesThatTouchLeaveNoPaleLine(seed: UInt64) throws {
        try home.tool("convert", "-size", "300x200", "xc:#0A0A3C", "PNG24:navy.png")
        try home.drawing("<rect width='400' height='300' fill='#0A0A3C'/>", named: "navy.svg")
        var random = SeededGenerator(seed: seed)
        let size = Size(random.number(300...700).rounded(), random.number(300...700).rounded())
        let isTurned = random.oneIn(3)
        let area = Rect(center: .zero, size: isTurned ? Size(square: 1100) : size)
        let cuts = (0..<2).map { _ in [0, random.number(0.2...0.45), random.number(0.55...0.8), 1] }
        var tiles = (0..<9).map { number -> Element in
            let corners = [0, 1].map { Point(cuts[0][number % 3 + $0], cuts[1][number / 3 + $0]) }
            let content: Element.Content = random.pick([
                .shape(ShapeContent(fill: Color(rgb: 0x0A0A3C))), .image(ImageContent(source: "navy.png")),
                .image(ImageContent(source: "navy.svg")),
            ])
            return Element(id: "\(number)", content, transform: Transform(area.part(Rect(around: corners))))
        }
        tiles.shuffle(using: &random)
        if random.oneIn(3) { tiles = [Element(id: "all", grouping: tiles)] }
        let turn = Motion(rotation: Angle(degrees: isTurned ? random.number(-90...90) : 0), shift: .zero)
        try home.save(Card(size: size, pages: [Page(elements: tiles.map { $0.moved(by: turn) })]))
        let options = isTurned ? "" : random.pick(["", " --bleed 3mm"])
        try home.succeed("export a.card.json -o a.pdf" + options)
        for dpi in [72, 300, Int(random.number(30...700))].map(String.init) {
            try home.succeed("export a.card.json --dpi \(dpi) -o own.png" + options)
            try home.tool("pdftoppm", "-png", "-r", dpi, "-singlefile", "a.pdf", "splash")
            try home.tool("pdftocairo", "-png", "-r", dpi, "-singlefile", "a.pdf", "cairo")
            // This one fades the last row and column, which lie partly off the page, whatever is drawn there.
            try home.tool("mogrify", "-gravity", "SouthEast", "-chop", "1x1", "cairo.png")
            for name in ["own.png", "splash.png", "cairo.png"] {
                try home.tool("convert", name, "-channel", "R", "-separate", "-threshold", "9%", "pale.png")
                let pale = try home.pixels("pale.png").places(of: .white)
                // A viewer may leave a dot where four corners meet.
                let hasLine =
                    pale.count > 100 || pale.contains { a in pale.contains { (2..<3).contains($0.distance(to: a)) } }
                #expect(name == "own.png" ? pale.isEmpty : !hasLine, "\(name) at \(dpi) dpi: \(pale.prefix(9))")
            }
        }
    }
}
