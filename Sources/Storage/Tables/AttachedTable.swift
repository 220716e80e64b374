import Foundation
import Layout

/// The table that a card's `data` names. A copy that Cards has made follows the file that it was made of.
///
/// That file's path is kept with the user, under the copy's name, which cannot be guessed. So a stranger's card can
/// neither name a private table nor learn where one lies.
package struct AttachedTable: Equatable, Sendable {
    private static let start: String = "media/table-"

    private let source: String
    private let folder: CardFolder

    package init(_ source: String, in folder: CardFolder) {
        self.source = source
        self.folder = folder
    }

    /// Returns the `data` by which a card in `folder` has the table at `path`.
    package static func attach(_ path: String, to folder: CardFolder) throws(Failure) -> String {
        let real = SafeFile.realPath(path) ?? path
        if real.hasPrefix(folder.root + "/") { return String(real.dropFirst(folder.root.count + 1)) }
        let data = try SafeFile.read(path, limit: TableFile.mostBytes)
        let ending = TableFile.isNamedLikeOne(path) ? URL(filePath: path).pathExtension.lowercased() : "csv"
        let source = try add(data, ending: ending, to: folder)
        let record = AttachedTable(source, in: folder).record
        try SafeFile.makeFolder(SafeFile.folder(of: record), isPrivate: true)
        try SafeFile.write(
            Data((SafeFile.folder(of: path) + "/" + SafeFile.name(of: path)).utf8), to: record, isPrivate: true)
        return source
    }

    /// Returns the `data` of a copy that has no original.
    package static func add(_ data: Data, ending: String = "csv", to folder: CardFolder) throws(Failure) -> String {
        let source = start + contentHash(of: Data(UUID().uuidString.utf8)) + "." + ending
        try folder.makeMedia()
        try SafeFile.write(data, to: "\(folder.root)/\(source)", isPrivate: true)
        return source
    }

    static func isCopy(_ source: String) -> Bool { source.wholeMatch(of: /media\/table-[0-9a-f]{32}\.[a-z]+/) != nil }

    /// The user's own file, whether or not it is still there.
    package var original: String? {
        AttachedTable.isCopy(source) ? (try? SafeFile.read(record)).map { String(decoding: $0, as: UTF8.self) } : nil
    }

    /// What the user knows it as.
    package var name: String { original.map(SafeFile.name) ?? (AttachedTable.isCopy(source) ? "Table" : source) }

    /// The file whose changes matter.
    package var followed: String { original ?? "\(folder.root)/\(source)" }

    /// Reads the original if it is there, and then brings the copy up to date.
    package func read(worksheet: String?, naming wanted: [String]) throws(Failure) -> TableFile {
        guard let original, SafeFile.exists(original) else {
            var file = try TableFile(folder.path(of: source), worksheet: worksheet, naming: wanted)
            if let original { file.notes.append(Finding(TableCause.originalGone(original), .warning)) }
            return file
        }
        do throws(Failure) {
            return try TableFile(original, worksheet: worksheet, naming: wanted) { data in
                guard let copy = try? folder.path(of: source), (try? SafeFile.read(copy)) != data else { return }
                try? SafeFile.write(data, to: copy)
            }
        } catch {
            throw error.about(original)
        }
    }

    /// Returns the `data` by which a card in `other` has the same table.
    func copy(into other: CardFolder) throws(Failure) -> String {
        // Otherwise a card from a stranger could have a table there by guessing its name.
        guard let path = try? folder.path(of: source) else { return "missing/" + SafeFile.name(of: source) }
        guard AttachedTable.isCopy(source) else { return try AttachedTable.attach(path, to: other) }
        try other.makeMedia()
        try SafeFile.write(SafeFile.read(path), to: "\(other.root)/\(source)", isPrivate: true)
        return source
    }

    private var record: String { UserFolders.state + "/tables/" + SafeFile.name(of: source) + ".path" }
}
