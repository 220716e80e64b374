import Foundation
import Layout
import Rendering
import Storage

/// Which files a batch of cards is written to.
package struct ExportPlan: Sendable {
    package enum Destination: Equatable, Sendable {
        /// Several sides as pictures get numbered names.
        case file(String)
        /// Each card gets files of its own, named after it. So does each row of a table, by a pattern with fields, unless
        /// the rows go on sheets.
        case folder(String, rowName: String? = nil)
        case standardOutput
    }

    /// Cards that are laid out together, and their files' path without number and ending.
    private struct Job: Sendable {
        let sources: [ExportSource]
        let stem: String
    }

    private let destination: Destination
    private let exporter: Exporter
    /// In a folder, those of each card of the batch.
    private let jobsByCard: [[Job]]
    private let ending: String
    private let precious: PreciousFiles

    /// Throws, before anything is written, if two files would have one name or one would replace somebody's work.
    package init(_ batch: Batch, to destination: Destination, by exporter: Exporter) throws(Failure) {
        self.destination = destination
        self.exporter = exporter
        let together = { (stem: String) in batch.sources.isEmpty ? [] : [Job(sources: batch.sources, stem: stem)] }
        switch destination {
        case .standardOutput:
            ending = ""
            jobsByCard = [together("-")]
        case .file(let path):
            let typed = URL(filePath: path).pathExtension
            ending = typed.isEmpty ? "" : "." + typed
            jobsByCard = [together(String(path.dropLast(ending.count)))]
        case .folder(let path, let rowName):
            ending = exporter.format.ending
            let folder = path.hasSuffix("/") ? path : path + "/"
            jobsByCard = try batch.sources.map { source throws(Failure) in
                let stem = SafeFile.name(of: CardFile.stem(of: source.name))
                let parts = try source.split(as: stem, rowName: rowName, by: exporter)
                return parts.map { Job(sources: [$0.source], stem: folder + $0.name) }
            }
        }
        precious = PreciousFiles(batch.sources)
        try checkTargets()
    }

    private var jobs: [Job] { Array(jobsByCard.joined()) }

    /// What will be written, if no card turns out to be bad.
    package var paths: [String] { jobs.flatMap(paths) }

    /// Counts a step of `progress` for each card of a folder, and otherwise for each side.
    package func write(progress: JobProgress = JobProgress()) -> [Finding] {
        guard case .folder = destination else {
            return jobs.flatMap { write(exporter.render($0.sources, progress: progress), of: $0) }
        }
        progress.expect(jobs.count)
        let findings = jobs.mapInParallel { job in
            exporter.render(job.sources)
        } thenWaitingFor: { job, outcome in
            defer { try? progress.step() }
            return write(outcome, of: job)
        }
        var rest = findings[...]
        return jobsByCard.flatMap { jobs in
            defer { rest = rest.dropFirst(jobs.count) }
            return Array(rest.prefix(jobs.count).joined()).gathered(rowCount: jobs.count)
        }
    }

    /// Writes one card into `folder` under names that nothing has yet, and returns the paths. The pictures of a table's
    /// rows get a folder of their own.
    package static func writeAnew(
        _ source: ExportSource, named name: String, into folder: String, by exporter: Exporter, progress: JobProgress
    ) throws(Failure) -> [String] {
        let stem = folder + "/" + name
        guard let merge = source.merge, exporter.format != .pdf, exporter.layout.sheet == nil else {
            return try writeAnew(exporter.render([source], progress: progress).get(), as: stem, by: exporter)
        }
        let own = SafeFile.freePath(stem, ending: "")
        let rowName = merge.design.allElements.compactMap(\.text?.text).flatMap(Field.all).first.map {
            Field.text(for: $0.column)
        }
        let parts = try source.split(as: name, rowName: rowName, by: exporter)
        try SafeFile.makeFolder(own)
        progress.expect(parts.count)
        let written = parts.mapInParallel { part in
            Result { () throws(Failure) in
                try progress.step()
                return try exporter.render([part.source]).get()
            }
        } thenWaitingFor: { part, files in
            Result { () throws(Failure) in try writeAnew(files.get(), as: own + "/" + part.name, by: exporter) }
        }
        return try written.map { paths throws(Failure) in try paths.get() }.flatMap { $0 }
    }

    private static func writeAnew(_ files: [Data], as stem: String, by exporter: Exporter) throws(Failure) -> [String] {
        let paths = Exporter.suffixes(count: files.count).map {
            SafeFile.freePath(stem + $0, ending: exporter.format.ending)
        }
        for (data, path) in zip(files, paths) { try SafeFile.write(data, to: path) }
        return paths
    }

    private func paths(of job: Job) -> [String] {
        let count = exporter.format == .pdf ? 1 : exporter.imposePossible(job.sources)?.sides.count ?? 1
        return paths(of: job, count: count)
    }

    private func paths(of job: Job, count: Int) -> [String] {
        Exporter.suffixes(count: count).map { job.stem + $0 + ending }
    }

    private func checkTargets() throws(Failure) {
        guard destination != .standardOutput else {
            if paths.count > 1 { throw Failure(OutputCause.severalToStandardOutput) }
            return
        }
        var owners: [String: String] = [:]
        for job in jobs {
            let name = job.sources[0].name
            for path in paths(of: job) {
                if let other = owners.updateValue(name, forKey: path) {
                    throw Failure(OutputCause.sameName(other, name, path: path))
                }
                if precious.contains(path) { throw Failure(OutputCause.wouldReplaceWork).about(path) }
            }
        }
    }

    private func write(_ outcome: Exporter.Outcome, of job: Job) -> [Finding] {
        outcome.findings
            + zip(outcome.files, paths(of: job, count: outcome.files.count)).flatMap { data, path in
                Result { () throws(Failure) in try write(data, to: path) }.failure?.findings.about(path) ?? []
            }
    }

    private func write(_ data: Data, to path: String) throws(Failure) {
        guard destination != .standardOutput else {
            do { return try FileHandle.standardOutput.write(contentsOf: data) } catch {
                throw Failure(OutputCause.standardOutputFailed)
            }
        }
        if case .folder(let folder, _) = destination { try SafeFile.makeFolder(folder) }
        // With a card left out there may be fewer files than were checked, under other names.
        if precious.contains(path) { throw Failure(OutputCause.wouldReplaceWork) }
        try SafeFile.write(data, to: path)
    }
}
