import Harness
import Layout
import Testing

/// Labels are measured in the PDF as poppler draws it, against their makers' published measures in millimetres.
@Suite(.serialized) struct StockTests {
    struct Product {
        let name: String
        let label: Size
        let columns: Int
        let first: Point
        let pitch: Size

        func place(_ number: Int) -> Rect {
            Rect(
                origin: first + Point(Double(number % columns) * pitch.width, Double(number / columns) * pitch.height),
                size: label)
        }
    }

    private static let inch: Double = 25.4
    private static let badges: Product = Product(
        name: "avery-5395", label: Size(3.375, 2 + 1.0 / 3) * inch, columns: 2, first: Point(0.688, 0.583) * inch,
        pitch: Size(3.75, 2.5) * inch)
    private static let products: [Product] = [
        badges,
        Product(
            name: "avery-l7163", label: Size(99.1, 38.1), columns: 2, first: Point(4.65, 15.15),
            pitch: Size(101.6, 38.1)),
        Product(
            name: "avery-5160", label: Size(2.625, 1) * inch, columns: 3, first: Point(0.1875, 0.5) * inch,
            pitch: Size(2.75, 1) * inch),
        Product(
            name: "a4,3x7,63.5x38.1mm,margin=7.25x15.15mm,gap=2.5x0mm", label: Size(63.5, 38.1), columns: 3,
            first: Point(7.25, 15.15), pitch: Size(66, 38.1)),
        Product(name: "strips-2x6", label: Size(2, 6) * inch, columns: 2, first: .zero, pitch: Size(2, 6) * inch),
    ]
    private static let colors: [Color] = [.red, .green, .blue]
    private let home: Scratch

    init() throws {
        home = try Scratch()
        try home.write("Colour\nred\ngreen\nblue", to: "t.csv")
    }

    private func card(for product: Product, isTurned: Bool = false, hasBack: Bool = false) throws {
        let size = (isTurned ? product.label.transposed : product.label) * (300 / StockTests.inch)
        let pages = [String](repeating: #"{"background": "{{Colour}}"}"#, count: hasBack ? 2 : 1).joined(separator: ",")
        try home.write(
            #"{"version": 2, "data": "t.csv", "size": {"width": \#(size.width.rounded()), "height": \#(size.height.rounded())}, "pages": [\#(pages)]}"#,
            to: "a.card.json")
    }

    /// Around each colour, in millimetres, to within a tenth.
    private func inked(page: Int = 1) throws -> [Rect] {
        try home.tool("pdftoppm", "-r", "254", "-f", "\(page)", "-singlefile", "a.pdf", "page")
        return try StockTests.colors.map { color in
            let box = try home.tool(
                "convert", "page.ppm", "-fuzz", "20%", "-fill", "white", "+opaque", color.hex, "-bordercolor", "white",
                "-border", "1",
                "-format", "%@", "info:")
            let numbers = box.split { !$0.isNumber }.compactMap { Double($0) }
            return Rect(x: numbers[2] - 1, y: numbers[3] - 1, width: numbers[0], height: numbers[1]) * 0.1
        }
    }

    private func expect(_ found: Rect, at wanted: Rect, place: SourceLocation = #_sourceLocation) {
        let gaps = zip(found.corners, wanted.corners).flatMap { [abs($0.x - $1.x), abs($0.y - $1.y)] }
        #expect(gaps.allSatisfy { $0 <= 0.2 }, "\(found) is not \(wanted)", sourceLocation: place)
    }

    @Test(arguments: products)
    func labelsLieWhereTheProductHasThem(product: Product) throws {
        let start = product.name == "strips-2x6" ? 0 : 3
        try card(for: product, isTurned: product.columns == 3)
        try home.succeed("export a.card.json --stock \(product.name) --start \(start + 1) -o a.pdf")
        for (number, found) in try inked().prefix(start == 0 ? 2 : 3).enumerated() {
            expect(found, at: product.place(start + number))
        }
        let paper = try home.page(1, of: "a.pdf", dpi: 50)
        #expect(paper.share(of: .black, tolerance: 120) == 0, "there are no crop marks")
    }

    @Test func bleedStopsHalfwayAndBacksAreMirroredAndNudgedApart() throws {
        let product = StockTests.badges
        try card(for: product, hasBack: true)
        try home.succeed(
            "export a.card.json --stock avery-5395 --bleed 3mm --nudge 1mm,0 --nudge-backs 0,-2mm -o a.pdf")
        // The gap below a label is a sixth of an inch.
        let first = product.place(0).expanded(by: 3)
        let bled = Rect(origin: first.origin, size: Size(first.width, first.height - 3 + StockTests.inch / 12))
        try expect(inked()[0], at: bled.moved(by: [1, 0]))
        try expect(inked(page: 2)[0], at: bled.moved(by: [8.5 * StockTests.inch - 2 * bled.center.x, -2]))
    }

    @Test func aCardOfAnotherSizeIsRefusedWithBothSizes() throws {
        try home.succeed("new a.card.json --size 90x55mm")
        #expect(
            try home.cards("export a.card.json --stock avery-5395 -o a.pdf").errors.contains(
                "90 × 55 mm, and those of Avery 5395 are 85.7 × 59.3 mm"))
        try home.succeed("new b.card.json --stock avery-5395")
        try home.succeed("export b.card.json --stock avery-5395 -o a.pdf")
        #expect(try home.cards("stocks avery 5395").output.hasPrefix("avery-5395\t"))
    }

    @Test func aTentHasItsBackUpsideDownAboveItsFront() throws {
        let mark = { (fill: String) in [box("mark", fill, 200, 100, at: [-400, -200])] }
        try home.card(size: Size(1000, 500), keys: #""fold": "top","#, mark("red"), mark("green"), mark("blue"), [])
        try home.succeed("export a.card.json -o a.pdf")
        let outside = try home.page(1, of: "a.pdf", dpi: 300)
        let inside = try home.page(2, of: "a.pdf", dpi: 300)
        #expect(
            outside[[100, 550]].isNear(.red) && inside[[900, 950]].isNear(.green) && inside[[900, 450]].isNear(.blue))
        try home.card(size: Size(1000, 500), keys: #""fold": "top","#, mark("red"), mark("green"))
        try home.succeed("export a.card.json -o a.pdf")
        #expect(
            try home.paper(of: "a.pdf").pages == 1 && home.page(1, of: "a.pdf", dpi: 300)[[900, 450]].isNear(.green))
    }

    @Test func aSheetOfAnySizeTakesMarginsAndGaps() throws {
        let strip = StockTests.products[4]
        try card(for: strip)
        try home.succeed("export a.card.json --sheet 4.5x6in --margin 0 --gap 0.5in --no-marks -o a.pdf")
        let found = try inked()
        expect(found[0], at: strip.place(0))
        expect(found[1], at: strip.place(1).moved(by: [StockTests.inch / 2, 0]))
    }
}
