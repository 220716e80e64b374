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
    }
}
