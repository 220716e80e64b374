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
    package init(_ paths: [String], isLenient: Bool = false) {
        let results = paths.mapInParallel { path in
            Result { () throws(Failure) in try Batch.read(path, isLenient: isLenient) }
        }
        files = results.compactMap { try? $0.get() }
        errors = results.flatMap { $0.failure?.findings ?? [] }
        let common = PixelCache.forExport()
        let stores = Dictionary(
            uniqueKeysWithValues: Set(files.map(\.folder)).map { ($0, PictureStore($0, pixels: common)) })
        sources = files.compactMap { file in
            stores[file.folder].map {
                ExportSource(name: file.path, card: file.card, pictures: $0, findings: file.findings)
            }
        }
    }

    /// All that is wrong with the cards, or may be, with every picture read to its end.
    package func check() -> [Finding] { errors + sources.mapInParallel(Batch.check).joined() }

    private static func check(_ source: ExportSource) -> [Finding] {
        let card = source.card
        _ = Array(card.pages.flatMap(\.elements).sources).mapInParallel(source.pictures.readThrough)
        let misfit = Result { () throws(Failure) in try PrintLayout().impose([card]) }.failure?.findings ?? []
        // A value that could not be read has been named already.
        let unread = Set(source.findings.errors.map(\.place))
        let found = Inspection(card, pages: Array(card.pages.indices), pictures: source.pictures).findings
        return (source.findings + misfit + found.filter { !unread.contains($0.place) }).about(source.name)
    }

    private static func read(_ path: String, isLenient: Bool) throws(Failure) -> CardFile {
        guard path == "-" else { return try CardFile(path, isLenient: isLenient) }
        let bytes = try? FileHandle.standardInput.read(upToCount: Limits.fileBytes + 1)
        return try CardFile(bytes ?? Data(), path: "standard input", folder: CardFolder("."), isLenient: isLenient)
    }
}
