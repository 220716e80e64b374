import Foundation
import Harness
import Layout
import Testing

/// PDFs as poppler reads them, and prints as a real scheduler takes them.
@Suite(.serialized) struct PaperTests {
    private let home: Scratch

    init() throws {
        home = try Scratch()
        try home.photo("p.jpg")
    }

    private func embeddedPictures(of name: String) throws -> [Pixels] {
        try home.folder("found")
        try home.tool("pdfimages", "-png", name, "found/\(name)")
        return try home.files(in: "found").filter { $0.hasPrefix(name) }.map { try home.pixels("found/" + $0) }
    }

    @Test func aPDFIsThePictureAtTrueSizeWithRealText() throws {
        let sticker = try String(contentsOfFile: Scratch.project + "/Assets/stickers/sun.svg", encoding: .utf8)
        try home.write(sticker, to: "sun.svg")
        try home.card(
            backgrounds: ["#FDF0D5"],
            [
                element(
                    #""type": "image", "source": "p.jpg", "frame": "hexagon", "flipped": true, "shadow": true, "border": {"width": 20}"#,
                    500, 400, at: [-300, -200], turned: 12),
                element(
                    #""type": "text", "text": "Several lines of text that wrap\nand break", "fontSize": 60, "font": "EB Garamond""#,
                    600, 300, at: [200, 250], turned: -5),
                element(#""type": "shape", "shape": "star", "opacity": 0.5"#, 300, 300, at: [-100, -100]),
            ],
            [
                element(#""type": "image", "source": "sun.svg", "fit": "contain""#, 500, 500),
                element(#""type": "shape", "shape": "heart""#, 200, 200),
            ])
        try home.succeed("export a.card.json -o a.pdf")
        try home.succeed("export a.card.json -o a.png")
        #expect(try home.paper(of: "a.pdf") == (2, Size(288, 216)))
        for page in 1...2 {
            #expect(
                try home.page(page, of: "a.pdf", dpi: 300).difference(from: home.pixels("a-\(page).png"), tolerance: 80)
                    < 0.003)
        }
        #expect(try home.tool("pdftotext", "-raw", "a.pdf", "-").contains("Several"))
        let fonts = try home.tool("pdffonts", "a.pdf").split(separator: "\n").dropFirst(2)
        #expect(!fonts.isEmpty && fonts.allSatisfy { $0.contains(/yes +\w+ +yes/) })
        #expect(
            try home.tool("pdfimages", "-list", "-f", "2", "a.pdf").split(separator: "\n").count == 2,
            "the second page is all vectors")
    }

    @Test(arguments: [
        [element(#""type": "image", "source": "p.jpg", "crop": {"x": 0.4}"#, 720, 900)],
        [element(#""type": "image", "source": "p.jpg""#, 1200, 900, at: [-420, 0])],
        [
            element(#""type": "image", "source": "p.jpg", "frame": "diamond", "flipped": true"#, 1200, 900),
            box("lid", "black", 220, 220, at: [300, 0]),
        ],
        [
            element(#""type": "image", "source": "p.jpg""#, 1200, 900),
            element(#""type": "text", "text": "😀""#, 340, 340, at: [-300, 0]),
        ],
        [
            #"{"type": "group", "opacity": 0.8, "elements": [\#(element(#""type": "image", "source": "p.jpg""#, 1200, 900)), \#(box("lid", "black", 220, 220, at: [-300, 0]))]}"#
        ],
    ])
    func whatIsCroppedOrCoveredIsNotInThePDF(elements: [String]) throws {
        try home.card(elements)
        try home.succeed("export a.card.json -o a.pdf")
        let pictures = try embeddedPictures(of: "a.pdf")
        #expect(pictures.contains { $0.share(of: .blue) > 0.1 })
        #expect(pictures.allSatisfy { $0.share(of: .green, tolerance: 10) == 0 })
        #expect(!home.text("a.pdf").contains("PRIVATE-NOTE"))
    }

    /// Cairo's subsetting loses parts of letters, depending on which others there are.
    @Test(arguments: ["Dancing Script", "Inter", "EB Garamond", "Noto Sans"])
    func everyLetterInAPDFIsWhole(font: String) throws {
        for words in ["Much love, Jack", "Nicole", "Town and postcode 日本"] {
            try home.card(
                size: Size(1200, 300), [element(#""type": "text", "text": "\#(words)", "font": "\#(font)""#, 1100, 250)]
            )
            for ending in ["pdf", "png"] { try home.succeed("export a.card.json -o a.\(ending)") }
            try home.tool("pdftoppm", "-r", "300", "-singlefile", "a.pdf", "a")
            // Poppler puts each letter on a whole pixel.
            try home.tool("mogrify", "-blur", "0x2", "a.ppm", "a.png")
            #expect(try home.pixels("a.ppm").difference(from: home.pixels("a.png"), tolerance: 110) == 0, "\(words)")
        }
    }

    @Test func whatShowsThroughStaysAndCoveredWordsGo() throws {
        try home.card([
            element(#""type": "image", "source": "p.jpg""#, 1200, 900),
            box("veil", "#FFFFFF80", 220, 220, at: [-300, 0]),
            element(#""type": "text", "text": "SECRET\n\nplain", "fontSize": 60"#, 400, 300, at: [300, 0]),
            box("bar", "black", 400, 110, at: [300, -75]),
        ])
        try home.succeed("export a.card.json -o a.pdf")
        #expect(try embeddedPictures(of: "a.pdf").contains { $0.share(of: .green) > 0.01 })
        #expect(try home.tool("pdftotext", "a.pdf", "-").split(whereSeparator: \.isWhitespace) == ["plain"])
    }

    @Test func manyBadgesShareSheetsAndOnePhoto() throws {
        let names = try (1...25).map { number in
            try home.card(
                named: "\(number).card.json", size: Size(1004, 650),
                [
                    element(#""type": "image", "source": "p.jpg""#, 600, 450),
                    element(#""type": "text", "text": "Guest \#(number)", "fontSize": 80"#, 800, 200),
                ])
        }
        try home.succeed("export \(names.joined(separator: " ")) --sheet a4 -o all.pdf")
        #expect(try home.paper(of: "all.pdf") == (3, Size(595, 842)))
        #expect(
            try home.tool("pdftotext", "-raw", "all.pdf", "-").matches(of: /Guest (\d+)/).compactMap { Int($0.1) }
                == Array(1...25))
        let pictures = try home.tool("pdfimages", "-list", "all.pdf").split(separator: "\n").dropFirst(2).map {
            $0.split(separator: " ")
        }
        #expect(pictures.count == 25 && Set(pictures.map { [$0[3], $0[10]] }).count == 1 && pictures[0][3] == "600")
    }

    @Test func bleedCarriesOnWhateverReachesTheEdge() throws {
        try home.card(
            backgrounds: ["yellow"],
            [
                element(#""type": "image", "source": "p.jpg""#, 1200, 300, at: [0, -300]),
                box("band", "purple", 1200, 100, at: [0, 200]),
            ])
        try home.succeed("export a.card.json --bleed 0.1in -o a.png")
        try home.succeed("export a.card.json --bleed 0.1in -o a.pdf")
        for picture in [try home.pixels("a.png"), try home.page(1, of: "a.pdf", dpi: 300)] {
            #expect(abs(picture.width - 1260) <= 1 && abs(picture.height - 960) <= 1)
            let expected: [(Point, Color)] = [
                ([2, 2], .red), ([30, 30], .red), ([1257, 2], .blue), ([1257, 200], .blue), ([2, 680], .purple),
                ([1257, 680], .purple), ([2, 957], .yellow), ([330, 180], .green),
            ]
            for (place, color) in expected { #expect(picture[place].isNear(color), "\(place)") }
        }
    }

    @Test func bleedDoesNotUncoverWhatIsCovered() throws {
        try home.card(
            size: Size(880, 900),
            [element(#""type": "image", "source": "p.jpg""#, 880, 900), box("lid", "black", 200, 200, at: [-300, 0])])
        try home.succeed("export a.card.json --bleed 20mm -o a.png")
        #expect(try home.pixels("a.png").share(of: .green) == 0)
    }

    /// The corner that is top left on the front is top right on the back, so both spots must be on the same paper.
    @Test(arguments: [Size(1004, 650), Size(650, 1004), Size(1800, 1200)])
    func backsLineUpWithFronts(size: Size) throws {
        let corner = Point(size.width / 2 - 150, 150 - size.height / 2)
        try home.card(
            size: size, [box("a", "red", 300, 300, at: [-corner.x, corner.y])], [box("b", "red", 300, 300, at: corner)])
        try home.succeed("export a.card.json --sheet letter --copies 3 --bleed 2mm -o a.pdf")
        let (front, back) = (try home.page(1, of: "a.pdf", dpi: 40), try home.page(2, of: "a.pdf", dpi: 40))
        let places = stride(from: 0.0, to: 440, by: 2).flatMap { y in
            stride(from: 0.0, to: 340, by: 2).map { Point($0, y) }
        }
        let red = places.filter { front[$0].isNear(.red) }
        #expect(red.count > 600)
        #expect(Double(red.count { back[Point(339 - $0.x, $0.y)].isNear(.red) }) > 0.93 * Double(red.count))
    }

    @Test func aSheetHasAMarkForEveryCut() throws {
        try home.card(size: Size(1050, 600), backgrounds: ["green"], [])
        try home.succeed("export a.card.json --sheet letter -o a.pdf")
        let sheet = try home.page(1, of: "a.pdf", dpi: 200)
        let isMarked = { (place: Point) in sheet.part(Rect(center: place, size: Size(square: 4))).share(of: .white) < 1
        }
        for x in [150.0, 850, 1550] { #expect(isMarked([x, 75]) && isMarked([x, 2125])) }
        for y in stride(from: 100.0, through: 2100, by: 400) { #expect(isMarked([125, y]) && isMarked([1575, y])) }
        #expect(
            !isMarked([500, 75])
                && sheet.part(Rect(x: 155, y: 105, width: 1390, height: 1990)).share(of: .green, tolerance: 70) > 0.995)
    }

    @Test func foldedCardsPutEachPageWhereFoldingWantsIt() throws {
        let top = [box("top", "black", 600, 150, at: [0, -375])]
        try home.card(
            size: Size(600, 900), keys: #""fold": "half","#, backgrounds: ["red", "green", "blue", "yellow"], top, top,
            top, top)
        try home.succeed("export a.card.json -o half.pdf")
        let (outside, inside) = (try home.page(1, of: "half.pdf", dpi: 30), try home.page(2, of: "half.pdf", dpi: 30))
        #expect(
            [outside[[30, 50]], outside[[90, 50]], inside[[30, 50]], inside[[90, 50]]] == [
                .yellow, .red, .green, .blue,
            ])
        try home.succeed("export a.card.json --fold quarter -o quarter.pdf")
        let sheet = try home.page(1, of: "quarter.pdf", dpi: 30)
        #expect(
            [sheet[[30, 10]], sheet[[90, 10]], sheet[[30, 170]], sheet[[90, 170]]] == [.blue, .green, .yellow, .red])
        #expect(sheet[[30, 82]] == .black && sheet[[90, 98]] == .black, "the inside is upside down")
        try home.card(named: "big.card.json", size: Size(1500, 2100), [], [])
        #expect(
            try home.cards("export big.card.json --fold quarter --sheet a4 -o big.pdf").errors.contains("shrunk to 77%")
        )
        try home.card(named: "huge.card.json", size: Size(4000, 4000), [])
        #expect(try home.cards("export huge.card.json --sheet a4 -o huge.pdf").errors.contains("does not fit"))
    }

    @Test func printingIsAtTrueSizeOnBothSidesOrInTwoPasses() throws {
        let printers = try PrintServer()
        try home.card(backgrounds: ["red", "blue"], [], [])
        try home.succeed("print a.card.json", adding: printers.environment)
        try waitUntil("the print") { printers.printed.count == 1 }
        #expect(try home.paper(of: printers.printed[0]) == (2, Size(595, 842)))
        #expect(abs(try home.page(1, of: printers.printed[0], dpi: 50).share(of: .red) - 12 / (8.27 * 11.69)) < 0.004)
        #expect(["sides=two-sided-long-edge", "print-scaling=none"].allSatisfy(printers.options(ofJob: 1).contains))
        #expect(
            try home.cards("print a.card.json --printer simple", adding: printers.environment).output.contains(
                "--side backs"))
        try home.succeed("print a.card.json --printer simple --side backs", adding: printers.environment)
        try waitUntil("both passes") { printers.printed.count == 3 }
        for (path, color) in zip(printers.printed.dropFirst(), [Color.red, .blue]) {
            #expect(
                try home.paper(of: path) == (1, Size(612, 792))
                    && home.page(1, of: path, dpi: 20).share(of: color) > 0.1)
        }
        let unknown = try home.cards("print a.card.json --printer nowhere", adding: printers.environment)
        #expect(unknown.status == 1 && unknown.errors.contains("nowhere"))
    }

    @Test func aPDFWithBleedHasTrueBoxesAndItsFontsOwnNames() throws {
        let texts = ["Inter", "Dancing Script", "Noto Sans"].enumerated().map {
            element(#""type": "text", "text": "Word", "font": "\#($1)""#, 600, 200, at: [0, Double($0 - 1) * 250])
        }
        try home.card(texts)
        try home.succeed("export a.card.json --bleed 0.125in -o a.pdf")
        let boxes = try home.tool("pdfinfo", "-box", "a.pdf").replacing(/\ +/, with: " ")
        #expect(
            [
                "MediaBox: 0.00 0.00 306.00 234.00", "BleedBox: 0.00 0.00 306.00 234.00",
                "TrimBox: 9.00 9.00 297.00 225.00",
            ].allSatisfy(boxes.contains), "\(boxes)")
        let fonts = try home.tool("pdffonts", "a.pdf").matches(of: /[A-Z]{6}\+(\S+)/).map(\.1)
        #expect(Set(fonts) == ["Inter-Regular", "DancingScript", "NotoSans-Regular"], "\(fonts)")
    }

    @Test func aCoveredStickerOfOursStaysVectorsAndSoDoesAWholeDrawingOfTheUsers() throws {
        try FileManager.default.copyItem(atPath: Scratch.project + "/Assets/stickers/sun.svg", toPath: home["renamed"])
        try home.drawing("<circle cx='200' cy='150' r='100'/>", named: "own.svg")
        try home.card([
            element(#""type": "image", "source": "renamed""#, 400, 400, at: [-300, 0]),
            box("lid", "black", 200, 200, at: [-300, 0]),
            element(#""type": "image", "source": "own.svg""#, 400, 300, at: [300, 0]),
        ])
        try home.succeed("export a.card.json -o a.pdf")
        #expect(try embeddedPictures(of: "a.pdf").isEmpty && home.page(1, of: "a.pdf", dpi: 30)[[90, 45]] == .black)
    }
}
