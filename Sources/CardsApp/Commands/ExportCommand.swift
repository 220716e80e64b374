import Foundation
import Layout
import Rendering
import Storage

/// `cards export`.
nonisolated enum ExportCommand {
    /// Cards that are laid out together, and the files that they go to.
    private struct Job: Sendable {
        let sources: [ExportSource]
        let stem: String
    }

    static func run(_ words: [String]) throws {
        let arguments = try Arguments(words, flags: ["--strict"], options: ["-o", "--format"] + Exporter.options)
        guard let output = arguments["-o"], !output.isEmpty else { throw UsageError("say where to write, with -o") }
        let given = try arguments.value("--format", expected: "png, jpeg, webp or pdf", Exporter.Format.init(name:))
        let typed = URL(filePath: output).pathExtension
        let (named, isMany) = (Exporter.Format(name: typed), arguments.operands.count > 1)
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
        var batch = try Batch(arguments.operands)
        let ending = isFolder ? format.ending : typed.isEmpty ? "" : "." + typed
        let jobs =
            isFolder
            ? batch.sources.map {
                Job(
                    sources: [$0],
                    stem: output + (output.hasSuffix("/") ? "" : "/") + SafeFile.name(of: CardFile.stem(of: $0.name)))
            }
            : [Job(sources: batch.sources, stem: String(output.dropLast(ending.count)))].filter { !$0.sources.isEmpty }
        let precious = Set(
            batch.files.flatMap { file in
                [SafeFile.realPath(file.path)]
                    + file.card.pages.flatMap(\.elements).sources.map { try? file.folder.path(of: $0) }
            }.compactMap { $0 })
        try checkTargets(of: jobs, ending: ending, exporter: exporter, sparing: precious)
        let progress = Batch.progress(counting: isFolder ? "cards" : "pages")
        if isFolder { progress.expect(jobs.count) }
        let outcomes = jobs.mapInParallel { job in
            var outcome = exporter.render(job.sources, progress: isFolder ? JobProgress() : progress)
            for (data, suffix) in zip(outcome.files, Exporter.suffixes(count: outcome.files.count)) {
                do throws(Failure) {
                    if isFolder { try SafeFile.makeFolder(output) }
                    // With a card left out there may be fewer files than were checked, under other names.
                    try refuse(job.stem + suffix + ending, ifAmong: precious)
                    try write(data, to: job.stem + suffix + ending)
                } catch {
                    outcome.errors += error.about(job.stem + suffix + ending).lines
                }
            }
            if isFolder { try? progress.step() }
            return (outcome.errors, outcome.warnings)
        }
        for (errors, warnings) in outcomes { batch.report(errors: errors, warnings: warnings) }
        try batch.finish()
    }

    /// Fails, before anything is written, if two files would have one name or one would replace somebody's work.
    private static func checkTargets(of jobs: [Job], ending: String, exporter: Exporter, sparing precious: Set<String>)
        throws
    {
        var owners: [String: String] = [:]
        for job in jobs {
            let count = exporter.format == .pdf ? 1 : exporter.imposePossible(job.sources.map(\.card))?.sides.count ?? 1
            if job.stem == "-", count > 1 {
                throw UsageError("standard output takes one picture: choose it with --page, or make a PDF")
            }
            for path in Exporter.suffixes(count: count).map({ job.stem + $0 + ending }) where path != "-" {
                if let other = owners.updateValue(job.sources[0].name, forKey: path) {
                    throw Failure("\(other) and \(job.sources[0].name) would both be written to \(path)")
                }
                do { try refuse(path, ifAmong: precious) } catch { throw error.about(path) }
            }
        }
    }

    private static func refuse(_ path: String, ifAmong precious: Set<String>) throws(Failure) {
        guard path != "-", let real = SafeFile.realPath(path), precious.contains(real) || belongsToACard(real) else {
            return
        }
        throw Failure("an export never replaces a card or one of its pictures")
    }

    /// Whether `path` is a card, or lies in the `media` folder beside one.
    private static func belongsToACard(_ path: String) -> Bool {
        let folder = SafeFile.folder(of: path)
        let neighbours = SafeFile.name(of: folder) == "media" ? Assets.files(in: SafeFile.folder(of: folder)) : []
        return path.hasSuffix(".json") || neighbours.contains { $0.path.hasSuffix(CardFile.ending) }
    }

    private static func write(_ data: Data, to path: String) throws(Failure) {
        guard path == "-" else { return try SafeFile.write(data, to: path) }
        do { try FileHandle.standardOutput.write(contentsOf: data) } catch {
            throw Failure("standard output cannot be written")
        }
    }
}
