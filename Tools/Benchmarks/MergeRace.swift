import Foundation
import Harness
import Layout
import Storage

/// The same 2,000 badges of 85 × 54 mm, ten to an A4 sheet, from Cards, gLabels and Typst.
struct MergeRace {
    private static let typst: String = """
        #set page("a4", margin: (x: 20mm, y: 13mm))
        #set text(font: "Inter")
        #let line(top, height, words) = place(dy: top, block(width: 100%, height: height, align(center + horizon, words)))
        #grid(columns: (85mm,) * 2, rows: 54mm, ..csv("guests.csv").slice(1).map(((name, company, _)) => {
          place(block(width: 100%, height: 8mm, fill: rgb("#2060C0")))
          line(10mm, 12mm, text(20pt, strong(name)))
          line(22mm, 8mm, text(11pt, company))
        }))
        """

    let scenes: Scenes

    func run() throws {
        let folder = scenes.folder
        let rows = try folder.writeGuests(2000, seed: scenes.seed)
        // Debian has no Typst.
        let typst = ProcessInfo.processInfo.environment["TYPST"]
        let source = try folder.write(MergeRace.typst, to: "race.typ")
        let output = folder["race.pdf"]
        table("2,000 badges as a PDF, in milliseconds and kilobytes", ["", "Cards", "gLabels", "Typst"])
        for hasCode in [false, true] {
            let card = try folder.write(card(hasCode: hasCode), to: "race.card.json")
            let labels = try folder.write(labels(of: rows, hasCode: hasCode), to: "race.glabels")
            let commands = [
                [App.program, "export", card, "--data", rows, "--sheet", "a4", "-o", output],
                ["glabels-3-batch", "-o", output, labels],
                hasCode ? nil : typst.map { [$0, "compile", "--no-pdf-tags", source, output] },
            ]
            let figures = try commands.map { command in
                guard let command else { return hasCode ? "has no codes" : "`TYPST` is not set" }
                let duration = try time(command, runs: 3)
                let badges = try folder.tool("pdftotext", output, "-").ranges(of: "Works").count
                guard badges == 2000 else { throw Mishap("\(command[0]) made \(badges) badges") }
                return "\(duration.figure), \(folder.data("race.pdf").count / 1000)"
            }
            row([hasCode ? "With a QR code" : "Two lines of text"] + figures)
        }
    }

    /// In tenths of a millimetre.
    private func card(hasCode: Bool) -> String {
        let elements = [
            element(##""type": "shape", "fill": "#2060C0""##, 850, 80, at: [0, -230]),
            element(#""type": "text", "text": "{{Name}}", "bold": true, "fontSize": 70.6"#, 850, 120, at: [0, -110]),
            element(#""type": "text", "text": "{{Company}}", "fontSize": 38.8"#, 850, 80, at: [0, -10]),
            element(#""type": "code", "value": "{{Link}}""#, 200, 200, at: [0, 150]),
        ]
        let list = elements.dropLast(hasCode ? 0 : 1).joined(separator: ",")
        return
            #"{"version": 2, "size": {"width": 850, "height": 540}, "dpi": 254, "pages": [{"elements": [\#(list)]}]}"#
    }

    private func labels(of rows: String, hasCode: Bool) -> String {
        let box = { (left: Double, top: Int, width: Int, height: Int) in
            #"x="\#(left)mm" y="\#(top)mm" w="\#(width)mm" h="\#(height)mm" a0="1" a1="0" a2="0" a3="1" a4="0" a5="0""#
        }
        let line = { (column: String, place: String, font: String) in
            #"<Object-text \#(place) justify="Center"><Span color="0xff" font_family="Inter" \#(font)>"#
                + #"<Field name="\#(column)"/></Span></Object-text>"#
        }
        let code =
            #"<Object-barcode \#(box(32.5, 32, 20, 20)) backend="libqrencode" style="IEC18004" field="Link" format="30" color="0xff"/>"#
        return """
            <Glabels-document xmlns="http://glabels.org/xmlns/3.0/">
            <Template brand="Any" part="1" size="A4"><Label-rectangle id="0" width="85mm" height="54mm">
            <Layout nx="2" ny="5" x0="20mm" y0="13mm" dx="85mm" dy="54mm"/></Label-rectangle></Template>
            <Objects id="0"><Object-box \(box(0, 0, 85, 8)) fill_color="0x2060c0ff"/>
            \(line("Name", box(0, 10, 85, 12), #"font_size="20" font_weight="Bold""#))
            \(line("Company", box(0, 22, 85, 8), #"font_size="11""#))\(hasCode ? code : "")</Objects>
            <Merge type="Text/Comma/Line1Keys" src="\(rows)"/></Glabels-document>
            """
    }
}
