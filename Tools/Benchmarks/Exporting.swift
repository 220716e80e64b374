import Harness
import Layout
import Storage

/// Whole commands, from start to exit.
struct Exporting {
    let scenes: Scenes

    func run() throws {
        let formats = ["png", "jpg", "webp", "pdf"]
        let folder = scenes.folder
        table("Export, in milliseconds", [""] + formats)
        for kind in [Scenes.Kind.collage, .album, .giant, .crowd, .throng] {
            let path = try scenes.write(kind)
            row(
                [kind.rawValue]
                    + (try formats.map {
                        try time([App.program, "export", path, "-o", folder["out.\($0)"]], runs: 3).figure
                    }))
        }
        table(
            "Name badges from a table, in milliseconds",
            ["Rows", "A PDF of A4 sheets", "With a QR code each", "For a press", "PNG files"])
        let badge = try CardFile(Scratch.project + "/Assets/templates/name-badge.card.json")
        var card = badge.card.mapElements { if $0.text?.text == "Your name" { $0.text?.text = "{{Name}}" } }
        let plain = try CardFile.create(card, at: folder["badge.card.json"], picturesFrom: badge.folder).path
        card.pages[0].elements.append(Element(id: "code", .code(CodeContent("https://example.org/{{Name}}"))))
        let coded = try CardFile.create(card, at: folder["coded.card.json"], picturesFrom: badge.folder).path
        for count in [200, 2000, 20_000] {
            let rows = try folder.write(
                (["Name"] + (0..<count).map { "Guest \($0)" }).joined(separator: "\n"), to: "guests.csv")
            let sheets = ["--sheet", "a4", "-o", folder["badges.pdf"]]
            let jobs = [
                [plain] + sheets, [coded] + sheets, [plain, "--press"] + sheets, [plain, "-o", folder["pictures/"]],
            ]
            let times = try jobs.prefix(count > 2000 ? 3 : 4).map {
                try time([App.program, "export", "--data", rows] + $0, runs: 1)
            }
            row(["\(count)"] + times.map(\.figure))
        }
    }
}
