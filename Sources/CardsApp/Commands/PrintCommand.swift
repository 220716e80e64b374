import Layout
import Output
import Rendering
import Storage

/// `cards print`.
nonisolated enum PrintCommand {
    static func run(_ arguments: Arguments) throws {
        var exporter = try Exporter(arguments, format: .pdf)
        let batch = try arguments.batch()
        guard !batch.sources.isEmpty else { return try report(batch.errors) }
        let printer = try Cups().printer(named: arguments["--printer"])
        if exporter.layout.sheet == nil { exporter.layout.copies = exporter.layout.copies ?? 1 }
        if exporter.layout.sheet == nil, let own = batch.sources[0].card.stock {
            exporter.layout.stock = try Stocks.stock(named: own)
        }
        if arguments.has("--start"), exporter.layout.stock == nil { throw UsageError("--start", needs: "--stock") }
        let paper = exporter.layout.sheet ?? printer.tray.usual?.size ?? UserLocale.current.paper.size
        let job = try PrintJob(batch.sources, by: exporter, on: paper, printer: printer)
        let (number, findings) = job.send(
            title: batch.files[0].name, through: Cups(), progress: .onTerminal(counting: "pages"))
        if let number {
            print(tr("Sent to \(printer.name) as job \(number)."))
            if job.leavesBacks {
                print(tr("These are the fronts. \(PrintJob.refeeding) Then run this again with --side backs."))
            }
        }
        try report(batch.errors + findings)
    }
}
