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
        table("Name badges in one command, in milliseconds", ["Cards", "PNG files", "One PDF of A4 sheets"])
        let badge = try CardFile(Scratch.project + "/Assets/templates/name-badge.card.json")
        try folder.folder("badges")
        let paths = try (0..<2000).map { number in
            var card = badge.card
            card.pages[0].elements = card.pages[0].elements.mapDeep {
                if $0.text?.text == "Your name" { $0.text?.text = "Guest \(number)" }
            }
            return try CardFile.create(card, at: folder["badges/\(number).card.json"], picturesFrom: badge.folder).path
        }
        for count in [200, 2000] {
            let command = [App.program, "export"] + paths.prefix(count)
            row(
                ["\(count)"]
                    + (try [["-o", folder["pictures/"]], ["--sheet", "a4", "-o", folder["badges.pdf"]]].map {
                        try time(command + $0, runs: 1).figure
                    }))
        }
    }
}
