import Foundation
import Harness
import Layout
import Storage
import Testing

@Suite(.serialized) struct CommandLineTests {
    private let home: Scratch

    init() throws { home = try Scratch() }

    @Test(arguments: ["a.card.json", "export a.card.json -o a.png", "check a.card.json", "print a.card.json"])
    func aBrokenCardIsNamedAndLeftAlone(command: String) throws {
        try home.card([box("a", "bleu", 10, 10)])
        let before = home.text("a.card.json")
        let program = try home.cards(command)
        #expect(program.status == 1)
        #expect(program.errors == "a.card.json: pages[0].elements[0].fill: \"bleu\" is not a colour\n")
        #expect(home.text("a.card.json") == before && !home.files(in: "").contains("a.png"))
    }

    @Test(arguments: [
        "--wrong", "export a.card.json", "export -o a.png", "export a.card.json -o a.doc", "export a b -o c.png", "new",
        "new a --size big",
        "export a -o a.pdf --bleed 3", "export a -o a.pdf --sheet a9", "export a -o a.png --copies 2", "kiosk --idle 0",
        "import a",
    ])
    func wrongUsageExitsWithTwo(command: String) throws { #expect(try home.cards(command).status == 2) }

    @Test func helpTheManPageAndCompletionKnowEachCommandsOwnOptions() throws {
        #expect(try home.cards("export --help").output.contains("--bleed LENGTH"))
        #expect(try !home.cards("check --help").output.contains("--bleed"))
        #expect(try home.cards("--man").output.contains(".B \\-\\-bleed LENGTH"))
        #expect(try home.cards("--complete import a").output == "-o\n--force\n--help\n")
        #expect(try home.cards("--complete print --fold").output == "half\nquarter\ntop\n")
        #expect(try home.cards("--complete new --template").output.contains("thank-you\n"))
    }

    @Test func newAndImportReplaceNothingUnlessForced() throws {
        try home.succeed("new a.card.json --size 148x105mm")
        try home.saved { $0.size == Size(1748, 1240) && $0.pages[0].background == .white }
        let rwcard = Scratch.project + "/Tests/Samples/phone.rwcard"
        for command in ["new a.card.json --template postcard", "import \(rwcard) -o a.card.json"] {
            let before = home.text("a.card.json")
            #expect(try home.cards(command).status == 1 && home.text("a.card.json") == before)
            try home.succeed(command + " --force")
            #expect(home.text("a.card.json") != before)
        }
    }

    @Test func everyTemplateDrawsWithNoWarningButItsEmptySlots() throws {
        let folder = Scratch.project + "/Assets/templates/"
        let templates = try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasSuffix(".json") }.map
        { folder + $0 }
        let program = try home.run([App.program, "check", Scratch.project + "/Assets/welcome.card.json"] + templates)
        #expect(templates.count >= 10 && program.status == 0)
        #expect(program.errors.split(separator: "\n").filter { !$0.hasSuffix("slot is empty") } == [])
    }

    @Test func checkWarnsOfEachLikelyMistake() throws {
        try home.photo("p.jpg")
        try home.card([
            element(#""type": "image", "source": "p.jpg", "opacty": 1"#, 6000, 4500),
            element(#""type": "text", "text": "Hello", "font": "Nowhere Sans""#, 500, 200, at: [600, 0]),
        ])
        let program = try home.cards("check a.card.json")
        #expect(program.status == 0)
        for words in [
            #"did you mean "opacity""#, "60 pixels an inch", #""Nowhere Sans" is not installed"#, "runs off the card",
        ] { #expect(program.errors.contains(words)) }
        #expect(try home.cards("check --strict a.card.json").status == 1)
        #expect(try home.cards("export --strict a.card.json -o a.png").status == 1)
        #expect(!home.files(in: "").contains("a.png"))
    }

    @Test func oneBadCardDoesNotStopTheOthers() throws {
        try home.photo("p.jpg")
        try home.data("p.jpg").prefix(3000).write(to: URL(filePath: home["cut.jpg"]))
        try home.card(named: "one.card.json", [])
        try home.card(named: "two.card.json", [], [])
        try home.card(named: "cut.card.json", [element(#""type": "image", "source": "cut.jpg""#, 400, 300)])
        try home.card(named: "odd.card.json", [#"{"type": "video"}"#])
        let names = "one.card.json cut.card.json none.card.json odd.card.json two.card.json"
        let program = try home.cards("export \(names) -o out")
        #expect(program.status == 1 && ["cut.jpg", "none.card.json", "video"].allSatisfy(program.errors.contains))
        #expect(home.files(in: "out") == ["one.png", "two-1.png", "two-2.png"])
        #expect(try home.cards("export \(names) -o all.pdf").status == 1)
        #expect(try home.paper(of: "all.pdf").pages == 3)
        #expect(try home.cards("check cut.card.json").status == 1)
    }

    @Test func anExportReplacesNoCardNoPictureAndNoOtherExport() throws {
        try home.photo("p.jpg")
        try home.photo("media/other.jpg")
        try home.card([element(#""type": "image", "source": "p.jpg""#, 400, 300)], [])
        try home.card(named: "a-1.card.json", [])
        symlink(home["a.card.json"], home["link.png"])
        let before = home.files(in: "").map(home.data)
        for target in [
            "--page 1 -o p.jpg", "--page 1 -o media/other.jpg", "--page 1 -o link.png", "--format pdf -o a-1.card.json",
            "a-1.card.json -o out",
        ] {
            #expect(try home.cards("export a.card.json \(target)").status == 1, "\(target)")
        }
        #expect(home.files(in: "").filter { !$0.hasPrefix(".cache") }.map(home.data) == before)
    }

    @Test func aBadCardNeitherMultipliesAnotherNorExposesItsPhoto() throws {
        try home.photo("p.png")
        try home.card(size: Size(2000, 3000), [element(#""type": "image", "source": "p.png""#, 400, 300)])
        try home.card(named: "bad.card.json", size: Size(2000, 3000), [#"{"type": "video"}"#])
        let photo = home.data("p.png")
        #expect(
            try home.cards("export a.card.json bad.card.json --sheet a4 -o p.png").errors.contains("never replaces"))
        #expect(home.data("p.png") == photo)
        try home.card(named: "small.card.json", [#"{"type": "text", "text": "Once"}"#])
        try home.cards("export small.card.json bad.card.json --sheet a4 -o a.pdf")
        #expect(try home.tool("pdftotext", "a.pdf", "-").matches(of: /Once/).count == 1)
    }

    @Test func aCardGoesFromStandardInputToStandardOutput() throws {
        let program = try home.cards("export - -o - --dpi 150", input: home.card(backgrounds: ["green"], []))
        try program.bytes.write(to: URL(filePath: home["piped"]))
        let picture = try home.pixels("piped")
        #expect(picture.size == Size(600, 450) && picture[[5, 5]] == .green)
    }

    @Test func aCopyToShareHoldsOnlyItsPhotosAndNothingInThem() throws {
        try home.photo("media/p.jpg")
        try home.photo("media/unused.jpg")
        try home.write(
            #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><desc>PRIVATE-NOTE</desc><path d="M0 0h2v2H0"/></svg>"#,
            to: "s.svg")
        try home.card([
            element(#""type": "image", "source": "media/p.jpg""#, 1200, 900),
            element(#""type": "image", "source": "s.svg""#, 200, 100),
        ])
        try home.succeed("share a.card.json -o copy")
        #expect(home.files(in: "copy").count == 3)
        #expect(
            home.text("media/p.jpg").contains("PRIVATE-NOTE")
                && !home.files(in: "copy").contains { home.text("copy/" + $0).contains("PRIVATE-NOTE") })
        try home.succeed("export copy/a.card.json -o a.png")
        let picture = try home.pixels("a.png")
        #expect(
            picture[[300, 450]].isNear(.green) && picture[[550, 450]] == .black && picture[[650, 450]].isNear(.blue))
    }

    @Test func anExportOverTheLimitIsRefusedByName() throws {
        try home.card(size: Size(30_000, 30_000), [])
        let program = try home.cards("export a.card.json -o a.png")
        #expect(program.status == 1 && program.errors.contains("300 megapixels"))
    }

    @Test func checkGivesAllItsFindingsAtOnce() throws {
        let home = try Scratch()
        try home.card([
            "7", #"{"type": "shape", "fill": "bleu", "opacty": 1}"#, #"{"type": "image", "source": "../a.jpg"}"#,
            #"{"type": "image", "source": "gone.jpg"}"#, #"{"type": "text", "text": "a", "font": "No Such Face"}"#,
        ])
        let program = try home.cards("check a.card.json")
        let places = program.errors.split(separator: "\n").map {
            $0.replacing(/a.card.json: |pages\[0\].elements|: [^:]*$/, with: "")
        }
        #expect(
            places.sorted() == [
                "[0]", "[1].fill", "[2].source", "[3].source", "warning: [1].opacty", "warning: [4].font",
            ])
        #expect(program.status == 1)
    }

    @Test func aSharedDrawingOpensAgainHoweverMuchItGrew() throws {
        let home = try Scratch()
        try home.tool(
            "convert", "-seed", "1", "-size", "2400x1800", "xc:gray50", "+noise", "Random", "-quality", "30",
            "noise.jpg")
        let photo = home.data("noise.jpg").base64EncodedString()
        try home.drawing("<image width='400' height='300' href='data:image/jpeg;base64,\(photo)'/>", named: "a.svg")
        try home.card([element(#""type": "image", "source": "a.svg""#, 1200, 900)])
        try home.succeed("share a.card.json -o copy")
        try home.succeed("export copy/a.card.json --strict --dpi 30 -o a.png")
        #expect(try home.pixels("a.png").share(of: Color(rgb: 0x808080), tolerance: 40) > 0.9)
    }
}
