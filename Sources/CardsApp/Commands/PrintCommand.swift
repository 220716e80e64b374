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
        if exporter.layout.sheet == nil { exporter.layout.copies = exporter.layout.copies ?? 1 }
        let job = try PrintJob(
            batch.sources, by: exporter,
            on: exporter.layout.sheet ?? printer.tray.usual?.size ?? UserFolders.paper.size,
            printer: printer)
        let (number, outcome) = job.send(title: batch.files[0].name, progress: Batch.progress(counting: "pages"))
        batch.report(errors: outcome.errors, warnings: outcome.warnings)
        if let number {
            print("Sent to \(printer.name) as job \(number).")
            if job.leavesBacks {
                print("These are the fronts. \(PrintJob.refeeding) Then run this again with --side backs.")
            }
        }
        try batch.finish()
    }
}
