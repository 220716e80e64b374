import Foundation
import Harness
import Layout
import Testing

/// Tables on the command line, with poppler reading what comes out.
@Suite(.serialized) struct MergingTests {
    private let home: Scratch

    init() throws {
        home = try Scratch()
    }

    private func badge(_ extra: String..., keys: String = "", back: [String]? = nil) throws {
        let name = element(#""type": "text", "text": "{{Name}}", "fontSize": 80"#, 800, 110, at: [0, -150])
        let keys = #""version": 2, \#(keys)"#
        let size = Size(1000, 600)
        if let back {
            try home.card(size: size, keys: keys, [name] + extra, back)
        } else {
            try home.card(size: size, keys: keys, [name] + extra)
        }
    }

    private func words(in name: String) throws -> [String] {
        try home.tool("pdftotext", "-raw", name, "-").split(whereSeparator: \.isWhitespace).map(String.init)
    }

    @Test func aLongMergeHasEveryRowInOrderItsCodesAndEachPhotoOnce() throws {
        try home.photo("logo.jpg")
        let logo = element(#""type": "image", "source": "logo.jpg""#, 1000, 600)
        let name = element(#""type": "text", "text": "{{Name}}", "fontSize": 80"#, 800, 110, at: [0, -150])
        let code = element(#""type": "code", "value": "id {{Name}}""#, 300, 300, at: [0, 100], turned: 20)
        try home.card(size: Size(1000, 600), keys: #""version": 2,"#, [logo, name, code])
        let names = (1...230).map { "Guest\($0)" }
        try home.write((["Name"] + names).joined(separator: "\n"), to: "t.csv")
        try home.succeed("export a.card.json --data t.csv --sheet a4 -o a.pdf")
        try home.tool("qpdf", "--check", "a.pdf")
        #expect(try words(in: "a.pdf") == names)

        let pictures = try home.tool("pdfimages", "-list", "a.pdf").split(separator: "\n").dropFirst(2)
        #expect(Set(pictures.map { $0.split(separator: " ")[10] }).count == 1)
        let last = try home.paper(of: "a.pdf").pages
        try home.tool("pdftoppm", "-png", "-r", "200", "-f", "\(last)", "-singlefile", "a.pdf", "last")
        #expect(try home.tool("zbarimg", "-q", "--raw", "last.png").contains("id Guest230\n"))
    }

    @Test func aCommandEndsWellWhileOtherThreadsStillTidyUp() throws {
        try badge()
        try home.write((["Name"] + (1...400).map { "Guest\($0)" }).joined(separator: "\n"), to: "t.csv")
        for _ in 0..<10 { try home.succeed("export a.card.json --data t.csv -o a.pdf") }
        #expect(try home.paper(of: "a.pdf").pages == 400)
    }

    @Test func badRowsAreNamedAndLeftOut() throws {
        try home.photo("people/al.jpg")
        try badge(
            element(#""type": "image", "source": "{{Photo}}""#, 200, 200, at: [-300, 100]),
            element(
                #""type": "code", "kind": "ean8", "value": "{{Code}}", "showIf": "Code""#, 400, 200, at: [200, 100]),
            box("band", "{{Team}}", 900, 20))
        let long = String(repeating: "Long ", count: 7)
        let rows = [
            "Al,al.jpg,9638507,red", "Bo,bo.jpg,,red", "Cy,al.jpg,12,red", "Di,al.jpg,,bleu", "\(long),al.jpg,,red",
            "Ed,../a.card.json,,red",
        ]
        try home.write((["Name,Photo,Code,Team"] + rows).joined(separator: "\n"), to: "people/t.csv")

        let check = try home.cards("check a.card.json --data people/t.csv")
        let lines = check.errors.split(separator: "\n")
        let expected = [
            (5, "overflows"), (2, "is missing"), (3, "takes 7 digits"), (4, "\"bleu\" is not a colour"),
            (6, "leads outside"),
        ]
        #expect(check.status == 1 && lines.count == expected.count, "\(lines)")
        for (line, (row, cause)) in zip(lines, expected) {
            #expect(line.contains("row \(row) (") && line.contains(cause))
        }

        #expect(try home.cards("export a.card.json --data people/t.csv -o a.pdf").status == 1)
        #expect(try home.paper(of: "a.pdf").pages == 2)
    }

    @Test(arguments: ["a.pdf", "pictures/"]) func whatIsWrongWithEveryRowIsSaidOnce(output: String) throws {
        try badge(
            element(#""type": "image", "source": "gone.png""#, 100, 100),
            element(#""type": "shape", "fill": "{{Colour}}""#, 100, 100, at: [300, 100]))
        try home.write("Name,Colour\nAl,red\nBo,bleu\nCy,red", to: "t.csv")
        let lines = try home.cards("export a.card.json --data t.csv -o " + output).errors.split(separator: "\n")
        try #require(lines.count == 2, "\(lines)")
        #expect(lines[0] == #"a.card.json: pages[0].elements[1].source: "gone.png" is missing"#)
        #expect(lines[1].hasPrefix("a.card.json: row 2 ("))
    }

    @Test func rowsQuantitiesAndTheBackGoOntoSheets() throws {
        try badge(keys: #""data": "t.csv","#, back: [element(#""type": "text", "text": "Back""#, 300, 100)])
        try home.write("Name;Copies\nAl;2\nBo;0\nCy;\nDi;9", to: "t.csv")
        try home.succeed("export a.card.json --rows 1-3 --quantity copies --sheet a4 -o a.pdf")
        #expect(try words(in: "a.pdf") == ["Al", "Al", "Cy", "Back", "Back", "Back"])
    }

    @Test func aCellStaysTextInAFilesName() throws {
        try badge()
        try home.write("Name\n../../up\n$(touch x); -rf\nAl\nal\n...\n--help", to: "t.csv")
        try home.succeed("export a.card.json --data t.csv -o out --name {{Name}} --dpi 20")
        #expect(home.files(in: "out") == ["Al.png", "a-5.png", "al 2.png", "help.png", "touch x -rf.png", "up.png"])
    }

    @Test func aRowsFileNeverReplacesItsPhoto() throws {
        try home.photo("photos/Al.jpg")
        try badge(element(#""type": "image", "source": "photos/{{Name}}.jpg""#, 200, 200))
        try home.write("Name\nAl", to: "t.csv")
        let before = home.data("photos/Al.jpg")
        #expect(try home.cards("export a.card.json --data t.csv -o photos --name {{Name}} --format jpeg").status == 1)
        #expect(home.data("photos/Al.jpg") == before)
    }

    @Test func anArchiveHoldsOnlyWhatIsUsedAndEveryCommandTakesIt() throws {
        try home.photo("photos/Al.jpg")
        try badge(element(#""type": "image", "source": "photos/{{Name}}.jpg""#, 200, 200), keys: #""data": "t.csv","#)
        try home.write("Name,Salary\nAl,91000\nBo,77000", to: "t.csv")
        let share = try home.cards("share a.card.json --rows 1 -o b.card.zip")
        #expect(share.status == 0 && share.output.contains("table goes along"))
        let all = String(decoding: try home.run(["unzip", "-p", "b.card.zip"]).bytes, as: UTF8.self)
        #expect(all.contains("\"Al\"") && !["Salary", "91000", "\"Bo\"", "PRIVATE-NOTE"].contains(where: all.contains))

        try home.succeed("check b.card.zip --strict")
        try home.succeed("export a.card.json --rows 1 -o a.png")
        try home.succeed("export b.card.zip -o b.png")
        #expect(try home.pixels("a.png").difference(from: home.pixels("b.png")) < 0.001)
        #expect(try home.cards("share a.card.json --rows 1 -o b.card.zip").status == 1)
    }

    @Test(arguments: [
        ("z.writestr('../escaped', 'x')", "leads outside the archive"),
        ("z.writestr('/tmp/escaped', 'x')", "leads outside the archive"),
        ("z.writestr('b.card.json', '{}')", "holds 2 cards"),
        ("z.writestr('big', 'x'); z.getinfo('big').file_size = 2_000_000_000", "over the limit of 1000 MB"),
        ("z.writestr('big', 'x' * 99999); z.getinfo('big').file_size = 5", "larger than it says"),
    ])
    func anArchiveThatMisbehavesIsRefused(script: String, cause: String) throws {
        let start =
            "import zipfile; z = zipfile.ZipFile('a.card.zip', 'w', 8); z.writestr('a.card.json', '{\"pages\": [{}]}')"
        try home.tool("python3", "-c", "\(start); \(script); z.close()")
        let check = try home.cards("check a.card.zip", adding: ["TMPDIR": home.folder("tmp")])
        #expect(check.status == 1 && check.errors.contains(cause), "\(check.errors)")
        #expect(home.files(in: "tmp") == [])
    }
}
