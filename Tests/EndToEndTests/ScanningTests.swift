import Foundation
import Harness
import Layout
import Testing

@Suite(.serialized) struct ScanningTests {
    @Test func zbarReadsEachKindThatItKnowsFromPNGAndPDF() throws {
        let home = try Scratch()
        let codes = [
            ("qr", "https://example.com/grüße?to=日本"), ("code128", "Ticket 0042"), ("code39", "SEAT-12"),
            ("ean13", "400638133393"), ("ean8", "96385074"), ("upcA", "036000291452"), ("itf", "12345678"),
        ]
        let elements = codes.enumerated().map { number, code in
            element(
                #""type": "code", "kind": "\#(code.0)", "value": "\#(code.1)""#, 700, 330,
                at: [Double(number % 2) * 800 - 400, Double(number / 2) * 420 - 630], turned: number == 0 ? 4 : 0)
        }
        try home.card(size: Size(1700, 1900), keys: #""version": 2,"#, elements)
        for ending in ["png", "pdf"] { try home.succeed("export a.card.json --strict -o a." + ending) }
        #expect(try home.tool("pdfimages", "-list", "a.pdf").split(separator: "\n").count == 2, "they are vectors")
        try home.tool("pdftoppm", "-r", "300", "-png", "-singlefile", "a.pdf", "pdf")
        let expected = [codes[0].1, "Ticket 0042", "SEAT-12", "4006381333931", "96385074", "0036000291452", "12345678"]
        for name in ["a.png", "pdf.png"] {
            #expect(
                try Set(home.tool("zbarimg", "-q", "--raw", "--nodbus", name).split(separator: "\n").map(String.init))
                    == Set(expected))
        }
    }

    @Test func styledTextStaysTextAndInkStaysVectorsInAPDF() throws {
        let home = try Scratch()
        let ink = #""type": "drawing", "strokes": [{"points": [[0, 0], [90, 40]]}]"#
        let gradient = #"{"gradient": "linear", "colors": ["red", "blue"]}"#
        try home.card(
            keys: #""version": 2,"#,
            [
                element(
                    #""type": "text", "text": ["Sun ", {"text": "&", "italic": true}, " *Moon*"], "emphasis": true, "outline": {}, "color": \#(gradient)"#,
                    800, 200, at: [0, -300]),
                element(#""type": "text", "text": "office", "font": "EB Garamond", "curve": 40"#, 600, 300),
                element(ink, 200, 100, at: [0, 300]),
            ])
        try home.succeed("export a.card.json --strict -o a.pdf")
        let words = try home.tool("pdftotext", "-raw", "a.pdf", "-").filter { !$0.isWhitespace }
        #expect(words.precomposedStringWithCompatibilityMapping == "Sun&Moonoffice")
        #expect(try home.tool("pdfimages", "-list", "a.pdf").split(separator: "\n").count == 2)
    }
}
