import Foundation
import Layout
import Output
import Rendering
import Storage

/// `cards export`.
nonisolated enum ExportCommand {
    static func run(_ arguments: Arguments) throws {
        guard let output = arguments["-o"], !output.isEmpty else { throw UsageError(tr("say where to write, with -o")) }
        let given = try arguments.value("--format", expected: tr("png, jpeg, webp or pdf"), Exporter.Format.init(name:))
        let typed = URL(filePath: output).pathExtension
        let named = Exporter.Format(name: typed)
        let isMany = arguments.operands.count > 1 || arguments.has("--data") || arguments.has("--name")
        let isFolder =
            output != "-" && (output.hasSuffix("/") || FileEntry(output)?.isFolder == true || isMany && named == nil)
        guard let format = given ?? (isFolder || output == "-" ? .image(.png) : named) else {
            throw UsageError(tr("end the name in .png, .jpg, .webp or .pdf, or give --format"))
        }
        if !isFolder, let named, named != format {
            throw UsageError(tr("--format does not agree with the ending .\(typed)"))
        }
        let exporter = try Exporter(arguments, format: format, isOneByOne: isFolder)
        let needs = [("--start", "--stock"), ("--margin", "--sheet"), ("--gap", "--sheet")]
        for (option, needed) in needs where arguments.has(option) && !arguments.has(needed) {
            throw UsageError(option, needs: needed)
        }
        if let name = arguments["--name"], !isFolder || name.contains("/") {
            throw UsageError(tr("--name is the name of each row's file, in the folder that -o names"))
        }

        let batch = try arguments.batch()
        if format != .pdf, exporter.layout.sheet == nil {
            if arguments.has("--copies") { throw UsageError(tr("--copies needs --sheet, or a PDF")) }
            let hasRows = batch.sources.contains { $0.merge?.rows.count ?? 1 > 1 }
            if arguments.operands.count > 1 || hasRows, !isFolder {
                throw UsageError(tr("several cards go into a folder, a PDF or a --sheet"))
            }
        }
        let destination: ExportPlan.Destination =
            output == "-" ? .standardOutput : isFolder ? .folder(output, rowName: arguments["--name"]) : .file(output)
        let plan: ExportPlan
        do {
            plan = try ExportPlan(batch, to: destination, by: exporter)
        } catch {
            if error.findings.first?.cause as? OutputCause == .severalToStandardOutput {
                throw UsageError(error.description)
            }
            return try report(batch.errors + error.findings)
        }
        if let press = exporter.press { complain([tr("Colours are converted for \(press.name).")]) }
        try report(batch.errors + plan.write(progress: .onTerminal(counting: isFolder ? "cards" : "pages")))
    }
}
