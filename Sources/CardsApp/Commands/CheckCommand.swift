import Layout
import Rendering

/// `cards check`.
nonisolated enum CheckCommand {
    static func run(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--strict"])
        var batch = try Batch(arguments.operands, isLenient: true)
        for (file, inspection) in zip(batch.files, batch.sources.mapInParallel(inspect)) {
            // A value that could not be read has been named already.
            let places = Set(file.errors.map(place))
            let isNews = { (line: String) in !places.contains(place(of: line)) }
            let misfit = Result { () throws(Failure) in try PrintLayout().impose([file.card]) }.failure?.lines ?? []
            let warnings = Failure(file.warnings + (inspection.warnings + inspection.advice).filter(isNews)).about(
                "\(file.path): warning"
            ).lines
            let errors = Failure(file.errors + misfit + inspection.errors.filter(isNews)).about(file.path).lines
            if arguments.has("--strict") {
                batch.report(errors: warnings + errors)
            } else {
                batch.report(errors: errors, warnings: warnings)
            }
        }
        try batch.finish()
    }

    private static func place(of line: String) -> Substring { line.prefix { $0 != ":" } }

    private static func inspect(_ source: ExportSource) -> Inspection {
        // Only reading a photo to its end shows whether it is cut off.
        _ = Array(source.card.pages.flatMap(\.elements).sources).mapInParallel(source.pictures.readThrough)
        return Inspection(source.card, pages: Array(source.card.pages.indices), pictures: source.pictures)
    }
}
