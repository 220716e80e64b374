import Foundation
import Layout
import Output
import Rendering
import Storage

/// `cards export`.
nonisolated enum ExportCommand {
    static func run(_ arguments: Arguments) throws {
        guard let output = arguments["-o"], !output.isEmpty else { throw UsageError("say where to write, with -o") }
        let given = try arguments.value("--format", expected: "png, jpeg, webp or pdf", Exporter.Format.init(name:))
        let typed = URL(filePath: output).pathExtension
        let named = Exporter.Format(name: typed)
        let isMany = arguments.operands.count > 1
        let isFolder =
            output != "-" && (output.hasSuffix("/") || FileEntry(output)?.isFolder == true || isMany && named == nil)
        guard let format = given ?? (isFolder || output == "-" ? .image(.png) : named) else {
            throw UsageError("end the name in .png, .jpg, .webp or .pdf, or give --format")
        }
        if !isFolder, let named, named != format {
            throw UsageError("--format does not agree with the ending .\(typed)")
        }
        let exporter = try Exporter(arguments, format: format, isOneByOne: isFolder)
        if format != .pdf, exporter.layout.sheet == nil {
            if arguments.has("--copies") { throw UsageError("--copies needs --sheet, or a PDF") }
            if isMany, !isFolder { throw UsageError("several cards go into a folder, a PDF or a --sheet") }
        }
        let batch = try arguments.batch()
        let destination: ExportPlan.Destination =
            output == "-" ? .standardOutput : isFolder ? .folder(output) : .file(output)
        let plan: ExportPlan
        do {
            plan = try ExportPlan(batch, to: destination, by: exporter)
        } catch {
            if error.findings.first?.cause as? OutputCause == .severalToStandardOutput {
                throw UsageError(error.description)
            }
            return try report(batch.errors + error.findings)
        }
        try report(batch.errors + plan.write(progress: .onTerminal(counting: isFolder ? "cards" : "pages")))
    }
}
