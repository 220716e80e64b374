import Foundation
import Layout
import Testing

@testable import Storage

struct TableTests {
    private static let clean: Table = Table(
        columns: ["Name", "City", "Note"],
        rows: [["Zoë Müller", "Köln", "a, b; c"], ["José", "Málaga", "two\nlines"], ["Al", "", ""]])
    private let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    private func table(_ data: Data, naming wanted: [String] = []) throws -> TableFile {
        try data.write(to: URL(filePath: box["t"]))
        return try TableFile(box["t"], naming: wanted)
    }

    private func cause(_ text: String, naming wanted: [String] = []) -> TableCause? {
        (Result { try table(Data(text.utf8), naming: wanted) }.failure as? Failure)?.findings.first?.cause
            as? TableCause
    }

    private func run(_ name: String, _ words: String...) throws {
        try Process.run(URL(filePath: "/usr/bin/" + name), arguments: words).waitUntilExit()
    }

    private static func text(_ separator: String, _ ending: String) -> String {
        [
            ["Name", "City", "Note"], ["Zoë Müller", "Köln", "\"a, b; c\""],
            ["José", "Málaga", "\"two\(ending)lines\""], ["Al"],
        ]
        .map { $0.joined(separator: separator) + ending }.joined()
    }

    @Test(arguments: [",", ";", "\t", " , "], ["\n", "\r\n", "\r"])
    func everySeparatorAndLineEndingReadsAlike(separator: String, ending: String) throws {
        let text = TableTests.text(separator, ending)
        let untidy = "\u{FEFF}Guests, 2027; final\(ending)\(ending)" + text + separator + ending + ending
        #expect(try table(Data(text.utf8)).table == TableTests.clean)
        #expect(try table(Data(untidy.utf8), naming: ["name"]).table == TableTests.clean)
        #expect(try table(Data(("Guests" + ending + text).utf8)).table == TableTests.clean)
    }

    @Test(arguments: [
        ("CP1252", "\r\n"), ("MACINTOSH", "\r"), ("MACINTOSH", "\r\n"), ("UTF-16", "\r\n"),
    ])
    func excelsOwnEncodingsReadAlike(encoding: String, ending: String) throws {
        try Data(TableTests.text(";", ending).utf8).write(to: URL(filePath: box["in"]))
        try run("iconv", "-f", "UTF-8", "-t", encoding, "-o", box["out"], box["in"])
        let file = try TableFile(box["out"])
        #expect(file.table == TableTests.clean)
        #expect(file.notes.count == (encoding == "UTF-16" ? 0 : 1))
    }

    @Test func oneColumnKeepsItsCommasAndItsQuotes() throws {
        let text = "Name\nSmith, John\n5\" nails\n"
        #expect(try table(Data(text.utf8), naming: ["Name"]).table.rows == [["Smith, John"], ["5\" nails"]])
    }

    @Test func whatIsAmbiguousOrPastALimitIsRefused() {
        #expect(cause("Name,Firm\nAl,Smith, Inc\n", naming: ["Name", "Firm"]) == .tooManyCellsInRow)
        #expect(cause("Name,Firm\n\"Al,Mill\nBo,\"Forge\"\n") == .strayQuote(near: "Al,Mill\nBo,\"Forge"))
        #expect(cause("Name,Firm\n") == .noRows && cause("") == .noRows)
        #expect(cause("GIF89a\u{0}\u{1}") == .notATable)
        #expect(cause(String(repeating: "a\n", count: 250_100)) == .tooManyRows)
        #expect(cause(String(repeating: "a,", count: 1001) + "\n1") == .tooManyColumns)
        #expect(cause("a\n\"" + String(repeating: "b", count: 300_000)) == .cellTooLong)
    }

    @Test func aWrittenTableHoldsNoFormulaAndReadsBack() throws {
        let cells = ["=1+1", "@a", "-2", "+44 20", "'=x", "'tis", "say \"hi\"\nthere"]
        let written = Table(columns: ["A"], rows: cells.map { [$0] })
        #expect(try table(written.csv).table == written)
        #expect(String(decoding: written.csv, as: UTF8.self).matches(of: /"[=@+]/).isEmpty)
    }

    @Test(arguments: ["xlsx", "xls", "ods"])
    func aWorkbooksCellsAreAsDisplayed(ending: String) throws {
        let cell = { (row: Int, column: Int, value: String) in
            let type = value.hasPrefix("=") ? "" : "ValueType='\(Double(value) == nil ? 60 : 40)'"
            return "<gnm:Cell Row='\(row)' Col='\(column)' \(type)>\(value)</gnm:Cell>"
        }
        let rows = [
            ["Guest list"], [], ["Name", "Zip", "Day", "EAN", "Twice"],
            ["Zoë", "123", "46450", "4006381333931", "=-B4*2"],
            ["Hidden", "1"], ["Al", "7"],
        ]
        let cells = rows.enumerated().flatMap { row, values in
            values.enumerated().map { cell(row + 1, $0, $1.replacing("B4", with: "B5")) }
        }
        let styles = [(1, "00000"), (2, "d mmmm yyyy")].map {
            "<gnm:StyleRegion startCol='\($0)' endCol='\($0)' startRow='4' endRow='9'><gnm:Style Format='\($1)'/></gnm:StyleRegion>"
        }
        let xml = """
            <?xml version="1.0" encoding="UTF-8"?>
            <gnm:Workbook xmlns:gnm="http://www.gnumeric.org/v10.dtd">
            <gnm:SheetNameIndex><gnm:SheetName>Pay</gnm:SheetName><gnm:SheetName>Al's list</gnm:SheetName>
            <gnm:SheetName>More</gnm:SheetName></gnm:SheetNameIndex><gnm:Sheets>
            <gnm:Sheet Visibility="GNM_SHEET_VISIBILITY_HIDDEN"><gnm:Name>Pay</gnm:Name><gnm:Cells>\(cell(0, 0, "x"))</gnm:Cells></gnm:Sheet>
            <gnm:Sheet><gnm:Name>Al's list</gnm:Name><gnm:Styles>\(styles.joined())</gnm:Styles>
            <gnm:Rows><gnm:RowInfo No="5" Unit="12" Hidden="1"/></gnm:Rows><gnm:Cells>\(cells.joined())</gnm:Cells></gnm:Sheet>
            <gnm:Sheet><gnm:Name>More</gnm:Name><gnm:Cells>\(cell(0, 0, "A") + cell(1, 0, "b"))</gnm:Cells></gnm:Sheet>
            </gnm:Sheets></gnm:Workbook>
            """
        try Data(xml.utf8).write(to: URL(filePath: box["in.gnumeric"]))
        let path = box["guests." + ending]
        try run("ssconvert", "--recalc", box["in.gnumeric"], path)
        if ending == "xlsx" {
            // Gnumeric leaves out that a sheet is hidden.
            let script = """
                import sys, zipfile
                old = zipfile.ZipFile(sys.argv[1])
                parts = {name: old.read(name) for name in old.namelist()}
                with zipfile.ZipFile(sys.argv[1], "w") as new:
                    for name, data in parts.items():
                        new.writestr(name, data.replace(b'<sheet name="Pay"', b'<sheet state="hidden" name="Pay"'))
                """
            try run("python3", "-c", script, path)
        }

        let file = try TableFile(path)
        #expect(
            file.table.rows == [
                ["Zoë", "00123", "4 March 2027", "4006381333931", "-246"], ["Al", "00007", "", "", ""],
            ])
        #expect(file.worksheets == ["Al's list", "More"])
        #expect(file.notes.map { $0.cause as? TableCause } == [.hiddenRows(1)])
        #expect(try TableFile(path, worksheet: "more").table == Table(columns: ["A"], rows: [["b"]]))
    }

    @Test func aRowOfTotalsIsPointedOut() throws {
        let notes = try table(Data("Name,Due\nAl,2\nJo,3\nTotal,5\n".utf8)).notes
        #expect(notes.map { $0.cause as? TableCause } == [.totalsRow(3)])
    }
}
