import Foundation
import Layout
import Rendering
import Storage

/// An editable copy of a card for somebody else: only the pictures that it uses, with nothing in them but pixels, and
/// of a table only the rows and columns that it uses.
package struct SharedCopy: Sendable {
    /// Each photo is whole in memory while it is stripped.
    private static let turns: DispatchSemaphore = DispatchSemaphore(value: 4)

    private let source: ExportSource

    package init(of source: ExportSource) {
        self.source = source
    }

    /// What the user should know will go along.
    package var notice: OutputCause? {
        guard let merge = source.merge else { return nil }
        let positions = Set(merge.design.columns.compactMap { try? merge.table.position(of: $0) })
        return .tableGoesAlong(rows: merge.rows.count, columns: positions.sorted().map { merge.table.columns[$0] })
    }

    /// Makes an archive or a folder at `path`, whole or not at all, with the card in it as `name`.
    package func write(to path: String, name: String, progress: JobProgress = JobProgress()) throws {
        guard !SafeFile.exists(path) else { throw Failure(OutputCause.alreadyThere).about(path) }
        let temporary = try TemporaryFolder(beside: path)
        defer { withExtendedLifetime(temporary) {} }
        let draft = temporary.path + "/draft"
        try SafeFile.makeFolder(draft + "/media")
        let names = try fill(draft, name: name, progress: progress)
        guard CardFile.isArchive(path) else { return try FileManager.default.moveItem(atPath: draft, toPath: path) }
        do { try Archive.pack(names, in: draft, into: draft + "/zip") } catch { throw error.about(path) }
        try FileManager.default.moveItem(atPath: draft + "/zip", toPath: path)
    }

    /// Returns the files that it has written.
    private func fill(_ folder: String, name: String, progress: JobProgress) throws -> [String] {
        let shown = source.shownSources.sorted()
        progress.expect(shown.count)
        let made = Dictionary(
            uniqueKeysWithValues: zip(
                shown,
                shown.mapInParallel { picture in Result { try strip(picture, into: folder, progress: progress) } }))
        var copies: [String: String] = [:]
        func copy(_ picture: String) throws -> String {
            let copy = try copies[picture] ?? made[picture]?.get() ?? strip(picture, into: folder, progress: progress)
            copies[picture] = copy
            return copy
        }
        var card = source.card
        var tables: [String] = []
        if let (gathered, table) = try source.merge?.gathered(keepsAll: false, copy: copy) {
            card = gathered
            tables = [name + ".csv"]
            try SafeFile.write(table.csv, to: "\(folder)/\(tables[0])")
        }
        card.data = tables.first
        card.icons = [:]
        // A cell may name an icon that the card's own words do not.
        for row in source.merge?.rows ?? [] {
            card.adoptIcons(of: source.merge?.card(for: row).pages.flatMap(\.elements) ?? [])
        }
        card.adoptIcons(of: card.pages.flatMap(\.elements))
        for picture in card.sources where tables.isEmpty || Field.all(in: picture).isEmpty { _ = try copy(picture) }
        try CardFile.create(card.replacingSources(by: copies), at: "\(folder)/\(name)\(CardFile.ending)")
        return [name + CardFile.ending] + tables + Set(copies.values).sorted()
    }

    /// Returns the copy's source.
    private func strip(_ picture: String, into folder: String, progress: JobProgress) throws -> String {
        SharedCopy.turns.wait()
        defer { SharedCopy.turns.signal() }
        try progress.step()
        let path = try source.pictures.path(of: picture)
        let stripped = Result { () throws(Picture.Trouble) in try Picture(path: path) }.mapError(\.failure)
            .flatMap { opened in Result { () throws(Failure) in try opened.stripped() } }
        let (data, ending) = try stripped.mapError { $0.about(path) }.get()
        let copy = "media/" + contentHash(of: data) + ending
        try SafeFile.write(data, to: "\(folder)/\(copy)")
        return copy
    }
}
