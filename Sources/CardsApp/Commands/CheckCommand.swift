import Layout
import Rendering

/// `cards check`.
nonisolated enum CheckCommand {
    static func run(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--strict"])
        var batch = try Batch(arguments.operands)
        for (source, inspection) in zip(batch.sources, batch.sources.mapInParallel(inspect)) {
            let misfit = Result { () throws(Failure) in try PrintLayout().impose([source.card]) }.failure?.lines ?? []
            let warnings = Failure(source.warnings + inspection.warnings + inspection.advice).about(
                "\(source.name): warning"
            ).lines
            let errors = Failure(misfit + inspection.errors).about(source.name).lines
            if arguments.has("--strict") {
                batch.report(errors: warnings + errors)
            } else {
                batch.report(errors: errors, warnings: warnings)
            }
        }
        try batch.finish()
    }

    private static func inspect(_ source: ExportSource) -> Inspection {
        // Only reading a photo to its end shows whether it is cut off.
        _ = Array(source.card.pages.flatMap(\.elements).sources).mapInParallel(source.pictures.readThrough)
        return Inspection(source.card, pages: Array(source.card.pages.indices), pictures: source.pictures)
    }
}
