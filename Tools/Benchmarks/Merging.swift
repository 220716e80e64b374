import Foundation
import Harness
import Layout
import Storage

/// The name badge template with a table: whole commands, and stepping through the rows in the window.
struct Merging {
    private let folder: Scratch
    private let seed: UInt64
    private let plain: String
    private let coded: String

    init(_ scenes: Scenes) throws {
        folder = scenes.folder
        seed = scenes.seed
        let badge = try CardFile(Scratch.project + "/Assets/templates/name-badge.card.json")
        var card = badge.card.mapElements { if $0.text?.text == "Your name" { $0.text?.text = "{{Name}}" } }
        plain = try CardFile.create(card, at: folder["badge.card.json"], picturesFrom: badge.folder).path
        card.pages[0].elements.append(Element(id: "code", .code(CodeContent("{{Link}}"))))
        coded = try CardFile.create(card, at: folder["coded.card.json"], picturesFrom: badge.folder).path
    }

    func run() throws {
        table(
            "Name badges from a table, in milliseconds",
            [
                "Rows", "A PDF of A4 sheets", "From XLSX", "On pre-cut sheets", "For a press", "A code over each",
                "PNG files",
            ])
        for count in [200, 2000, 20_000] {
            let rows = try folder.writeGuests(count, seed: seed)
            try folder.tool("ssconvert", rows, "guests.xlsx")
            let sheets = ["--sheet", "a4", "-o", "badges.pdf"]
            let jobs = [
                [rows, plain] + sheets, [folder["guests.xlsx"], plain] + sheets,
                [rows, plain, "--stock", "sheetlabels-sl573", "-o", "badges.pdf"], [rows, plain, "--press"] + sheets,
                [rows, coded] + sheets, [rows, plain, "-o", "pictures/"],
            ]
            let times = try jobs.prefix(count > 2000 ? 4 : 6).map {
                try time([App.program, "export", "--data"] + $0, runs: 1)
            }
            row(["\(count)"] + times.map(\.figure))
        }
        try timeWindow()
    }

    private func timeWindow() throws {
        let taps: KeyValuePairs<String, String> = [
            "The table's drawer": "tool table", "Next row": "nextRow", "The longest": "longestRow",
            "Add a field": "field Company", "The export sheet": "export",
        ]
        table("Their rows in the window, in milliseconds", ["Rows", "Open"] + taps.map(\.key))
        for count in [2000, 20_000] {
            var card = try CardFile(plain).card
            card.data = try SafeFile.name(of: folder.writeGuests(count, seed: seed))
            let path = try CardFile.create(card, at: folder["rows.card.json"], replacing: true).path
            let screen = try TouchScreen(Size(1920, 1080))
            screen.ignored = Rect(size: Size(600, 56))
            let (app, opening) = try App.timingStart(of: ["--fullscreen", path], on: screen)
            row(["\(count)", opening.description] + (try taps.map { try app.wait(forTapOn: $0.value).description }))
        }
    }
}

extension Scratch {
    /// A table of made-up words, with the columns Name, Company and Link.
    func writeGuests(_ count: Int, seed: UInt64) throws -> String {
        var random = SeededGenerator(seed: seed)
        func word() -> String {
            let length = Int.random(in: 3...8, using: &random)
            let letters = (0..<length).compactMap {
                ($0.isMultiple(of: 2) ? "bdghklmnprstv" : "aeiouéö").randomElement(using: &random)
            }
            return String(letters).capitalized
        }
        let rows = (0..<count).map { "\(word()) \(word()),\(word()) Works,https://example.org/\($0)/\(word().count)" }
        return try write((["Name,Company,Link"] + rows).joined(separator: "\n"), to: "guests.csv")
    }
}
