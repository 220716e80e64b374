import Foundation
import Layout
import Rendering
import Storage

/// The cards that a command was given. One that cannot be read is named, and does not stop the others.
package struct Batch: Sendable {
    package let files: [CardFile]
    package let sources: [ExportSource]
    /// Why the others could not be read.
    package let errors: [Finding]

    /// `-` stands for standard input. With `isLenient`, a card with errors is among the files too, if anything of it
    /// can be made out.
    package init(_ paths: [String], table: TableChoice = TableChoice(), isLenient: Bool = false) {
        let results = paths.mapInParallel { path in
            Result { () throws(Failure) in try Batch.read(path, isLenient: isLenient) }
        }
        files = results.compactMap { try? $0.get() }
        let common = PixelCache.forExport()
        let stores = Dictionary(
            uniqueKeysWithValues: Set(files.map(\.folder)).map { ($0, PictureStore($0, pixels: common)) })
        let merged = files.map { file in
            Result { () throws(Failure) in try table.merged(file, pixels: common) }.mapError { $0.about(file.path) }
        }
        sources = zip(files, merged).compactMap { file, merged in
            guard case .success(let merged) = merged, let store = stores[file.folder] else { return nil }
            return merged ?? ExportSource(name: file.path, card: file.card, pictures: store, findings: file.findings)
        }
        errors = (results.map(\.failure) + merged.map(\.failure)).flatMap { $0?.findings ?? [] }
    }

    /// All that is wrong with the cards, or may be, with every picture read to its end.
    package func check(for exporter: Exporter = Exporter(format: .pdf)) -> [Finding] {
        errors + sources.mapInParallel { exporter.inspect($0, isThorough: true) }.joined()
    }

    private static func read(_ path: String, isLenient: Bool) throws(Failure) -> CardFile {
        guard path == "-" else { return try CardFile(path, isLenient: isLenient) }
        let bytes = try? FileHandle.standardInput.read(upToCount: Limits.fileBytes + 1)
        return try CardFile(bytes ?? Data(), path: "standard input", folder: CardFolder("."), isLenient: isLenient)
    }
}
