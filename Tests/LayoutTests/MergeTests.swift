import Layout
import Testing

struct MergeTests {
    private let table: Table = Table(
        columns: ["Name", "Street ", "City", "Team", "VIP", "Copies"],
        rows: [
            ["Zoë", "1 Mill Lane", "Leeds", "#F00", "yes", "2"],
            ["{{City}}", "", "York", "bleu", "No", ""],
            ["Bartholomew", "", "", "none", "0", "0"],
        ])

    private func card(_ contents: Element.Content...) -> Card {
        Card(pages: [Page(elements: contents.enumerated().map { Element(id: "\($0)", $1) })])
    }

    private func words(_ text: String, row: Int) throws -> String? {
        try Merge(card(.text(TextContent(text))), with: table).card(for: row).allElements[0].text?.text
    }

    private func cause(_ attempt: () throws -> Merge) -> MergeCause? {
        (Result(catching: attempt).failure as? Failure)?.findings.first?.cause as? MergeCause
    }

    @Test(arguments: [
        ("Dear {{ name }}!", 0, "Dear Zoë!"), ("{{NAME}}", 1, "{{City}}"), ("{{{Name}}}", 0, "{Zoë}"),
        ("{{}} {{ }} {Name} {{Name}", 0, "{{}} {{ }} {Name} {{Name}"),
        ("{{Name}}\n{{Street}}\n{{City}}", 1, "{{City}}\nYork"),
        ("{{Name}}\n{{Street}}\n{{City}}", 2, "Bartholomew"),
        ("{{Street}} {{City}}\n{{Street}}\n\n{{Name}}", 2, "\nBartholomew"),
        ("At {{Street}}\n{{City}}", 2, "At "), ("{{Street}}", 2, ""),
    ])
    func fieldsBecomeCellsAndEmptyLinesGo(text: String, row: Int, expected: String) throws {
        #expect(try words(text, row: row) == expected)
    }

    @Test func aRunStaysOnItsField() throws {
        var bold = TextRun.Style()
        bold.weight = 700
        var text = TextContent("{{Street}}\nTo {{Name}} of {{City}}")
        text.runs = [TextRun(14..<22, bold)]
        let merge = try Merge(card(.text(text)), with: table)
        #expect(merge.card(for: 0).allElements[0].text?.runs == [TextRun(15..<19, bold)])
        #expect(merge.card(for: 2).allElements[0].text?.runs == [TextRun(3..<14, bold)])
    }

    @Test func fieldsWorkInColoursCodesAndPictures() throws {
        let design = card(
            .shape(ShapeContent(fill: Color(field: "{{Team}}"))), .code(CodeContent("x/{{City}}")),
            .image(ImageContent(source: "maps/{{City}}.png")))
        let rows = try (0..<3).map(Merge(design, with: table).card).map(\.allElements)
        #expect(rows.map { $0[0].shape?.fill.mean } == [Color(rgb: 0xFF0000), Color(field: "bleu"), .clear])
        #expect(rows.map { $0[1].code?.value } == ["x/Leeds", "x/York", "x/"])
        #expect(rows.map { $0[2].image?.source } == ["maps/Leeds.png", "maps/York.png", nil])
    }

    @Test func showIfLeavesOutWhereTheCellSaysNo() throws {
        var design = card(.image(ImageContent(source: "star.svg")))
        design.pages[0].elements[0].showIf = "vip"
        #expect(try (0..<3).map(Merge(design, with: table).card).map(\.sources) == [["star.svg"], [], []])
    }

    @Test func rowsAndQuantitiesAreChosen() throws {
        var design = card(.text(TextContent("{{Name}}")))
        #expect(try Merge(design, with: table, rows: RowChoice("3, 1-")).rows == [2, 0, 1])
        #expect(cause { try Merge(design, with: table, rows: RowChoice("2-4")) } == .noRow(4, count: 3))
        #expect(["", "0", "3-1", "a", "1-2-3", "-2", "1 2"].compactMap(RowChoice.init).isEmpty)
        design.quantity = "Copies"
        let merge = try Merge(design, with: table)
        #expect(merge.rows == [0, 1] && merge.rows.map(merge.quantity) == [2, 1])
        design.quantity = "City"
        #expect(cause { try Merge(design, with: table) } == .notAQuantity("Leeds"))
    }

    @Test func aColumnThatIsMissingOrRepeatedIsNamed() {
        let design = card(.text(TextContent("{{Nmae}}")))
        #expect(cause { try Merge(design, with: table) } == .noColumn("Nmae", nearest: "Name"))
        let twice = Table(columns: ["nmae", "NMAE"], rows: [["a"]])
        #expect(cause { try Merge(design, with: twice) } == .repeatedColumn("Nmae"))
    }

    @Test func theLongestRowIsFound() {
        #expect(table.longestRow(in: card(.text(TextContent("{{Name}}"))).allElements) == 2)
        #expect(table.longestRow(in: card(.text(TextContent("{{Name}} {{Street}}"))).allElements) == 0)
    }

    @Test func rowsShareTheirBackAndNeverFillASheet() throws {
        var design = card(.text(TextContent("{{Name}}")))
        design.size = Size(750, 1050)
        design.pages.append(Page())
        var layout = PrintLayout()
        layout.sheet = Paper.a4.size
        let merge = try Merge(design, with: table)
        let cards = { (numbers: [Int]) in
            try layout.impose(runs: [PrintRun(merge, numbers: numbers, commonNumber: 0)]).sides.map {
                $0.placements.map(\.face.card)
            }
        }
        #expect(try cards([0, 1, 1, 2]) == [[0, 1, 1, 2], [0, 0, 0, 0]])
        #expect(try cards([2]) == [[2], [0]])
    }
}
