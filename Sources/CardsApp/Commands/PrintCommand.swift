import Layout
import Rendering
import Storage

/// `cards print`.
nonisolated enum PrintCommand {
    static func run(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--strict"], options: ["--printer"] + Exporter.options)
        var exporter = try Exporter(arguments, format: .pdf)
        var batch = try Batch(arguments.operands)
        guard !batch.sources.isEmpty else { return try batch.finish() }
        let printer = try Printer.named(arguments["--printer"])
        let paper = exporter.layout.sheet ?? printer.paper ?? Paper.local.size
        if exporter.layout.sheet == nil { exporter.layout.copies = exporter.layout.copies ?? 1 }
        exporter.layout.sheet = paper
        let needsSecondPass =
            !printer.printsBothSides && (try? exporter.impose(batch.sources.map(\.card)))?.isTwoSided == true
        if needsSecondPass { exporter.layout.pass = .fronts }
        let outcome = exporter.render(batch.sources, progress: Batch.progress(counting: "pages"))
        batch.report(errors: outcome.errors, warnings: outcome.warnings)
        for document in outcome.files {
            let job = try printer.print(
                document, title: batch.files[0].name,
                ticket: Printer.Ticket(paper: paper, isTwoSided: outcome.isTwoSided))
            print("Sent to \(printer.name) as job \(job).")
            if needsSecondPass {
                print(
                    "It prints one side at a time, so these are the fronts. \(Printer.refeeding) Then run this again with --side backs."
                )
            }
        }
        try batch.finish()
    }
}

nonisolated extension Paper {
    static var local: Paper { UserFolders.usesLetterPaper ? .letter : .a4 }
}

nonisolated extension Printer {
    static let refeeding: String =
        "Put the sheets back so that the blank side is printed, with the same edge leading as before: "
        + "usually printed side up in a drawer, and printed side down in a rear feeder. Try one sheet first."
}
