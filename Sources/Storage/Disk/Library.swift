import Foundation
import Layout

/// The folder of the user's cards. They share its `media/`, and so do those in its trash.
package struct Library: Sendable {
    package let folder: CardFolder
    /// Whether the folder had to be made, as on a first run.
    package let isNew: Bool
    private let versions: Versions?

    package init(_ path: String, versions: Versions? = Versions()) throws(Failure) {
        self.versions = versions
        isNew = !SafeFile.exists(path)
        do {
            try SafeFile.makeFolder(path)
            _ = try FileEntry.all(in: path)
        } catch {
            throw error.about(path)
        }
        folder = CardFolder(path)
    }

    private var trash: String { folder.root + "/.trash" }

    /// The cards, newest first.
    package func entries(inTrash: Bool = false) -> [FileEntry] {
        ((try? FileEntry.all(in: inTrash ? trash : folder.root)) ?? []).filter {
            !$0.isFolder && $0.path.hasSuffix(".json")
        }
    }

    /// Reads a card of the library or of its trash.
    package func read(_ entry: FileEntry) throws(Failure) -> CardFile {
        let isInTrash = SafeFile.folder(of: entry.path) == trash && !SafeFile.isLink(entry.path)
        return try CardFile(entry.path, folder: isInTrash ? folder : nil)
    }

    /// Adds a card under a file name made from `name` or its title, with its pictures copied from `origin`.
    @discardableResult
    package func add(_ card: Card, named name: String? = nil, picturesFrom origin: CardFolder? = nil) throws(Failure)
        -> CardFile
    {
        let stem = folder.root + "/" + SafeFile.fileName(for: name ?? card.title ?? tr("Untitled"))
        let path = SafeFile.freePath(stem, ending: CardFile.ending)
        // A card that once had this name, and was deleted by other means, is no earlier version of this one.
        versions?.forget(path)
        return try CardFile.create(card, at: path, picturesFrom: origin)
    }

    package func duplicate(_ entry: FileEntry) throws(Failure) {
        let file = try read(entry)
        var card = file.card
        card.title = tr("\(file.name) copy")
        try add(card, picturesFrom: file.folder)
    }

    /// Changes the title. The file keeps its name, which scripts may know it by. If it had comments, it is kept as
    /// it was under the name that is returned.
    @discardableResult
    package func rename(_ entry: FileEntry, to title: String) throws(Failure) -> String? {
        let file = try read(entry)
        var card = file.card
        card.title = title
        var rewriter = Rewriter(file, versions: versions)
        var kept: String?
        do {
            try rewriter.write(card) { if case .keptOriginal(let name) = $0 { kept = name } }
        } catch {
            throw error.about(entry.path)
        }
        return kept
    }

    /// Moves a card into the trash or back out of it, and returns it as it then is.
    @discardableResult
    package func move(_ entry: FileEntry, toTrash: Bool) throws(Failure) -> FileEntry? {
        try SafeFile.makeFolder(trash)
        let stem = (toTrash ? trash : folder.root) + "/" + CardFile.stem(of: entry.name)
        let path = SafeFile.freePath(stem, ending: CardFile.ending)
        let real = SafeFile.realPath(entry.path) ?? entry.path
        if SafeFile.isLink(entry.path) {
            // A relative link would lead nowhere from another folder.
            try SafeFile.check(symlink(real, path))
            try SafeFile.check(unlink(entry.path))
        } else {
            try SafeFile.check(Glibc.rename(entry.path, path))
            versions?.move(from: real, to: path)
        }
        return FileEntry(path)
    }

    /// Deletes the cards in the trash, their versions, and the copies of pictures that Cards made for them and for
    /// no other card. Copies of tables that no card uses go too. Of a linked card, only the link goes.
    package func emptyTrash() throws(Failure) {
        let trashed = entries(inTrash: true)
        let cards = trashed.filter { !SafeFile.isLink($0.path) }
        let doomedVersions = cards.flatMap { versions?.files(of: $0.path) ?? [] }
        let sources = (cards + doomedVersions).flatMap {
            (try? CardFile($0.path, folder: folder))?.card.sources ?? []
        }
        let survivors = entries() + Set(versions?.files() ?? []).subtracting(doomedVersions)
        let tables = FileEntry.files(in: folder.root + "/media").filter { AttachedTable.isCopy("media/" + $0.name) }
        let spareNames = try unmentioned(Set(tables.map { "media/" + $0.name }), in: survivors)
        let spareTables = tables.filter { spareNames.contains("media/" + $0.name) }
        // A table that came in an archive names its pictures.
        let named = spareTables.flatMap { table in
            let text = String(decoding: (try? SafeFile.read(table.path)) ?? Data(), as: UTF8.self)
            return text.split { $0 == "," || $0 == "\"" || $0.isNewline }.filter { $0.hasPrefix("media/") }.map(
                String.init)
        }
        let pictures = Set(sources + named).filter(folder.isOwnCopy)
        let unused = try unmentioned(pictures, in: survivors + Set(tables).subtracting(spareTables)).union(spareNames)
        for path in (trashed + doomedVersions).map(\.path) + unused.map({ "\(folder.root)/\($0)" }) {
            try SafeFile.check(unlink(path))
        }
    }

    /// Going by the text protects what damaged cards use, and elements of unknown types, too.
    private func unmentioned(_ sources: Set<String>, in files: [FileEntry]) throws(Failure) -> Set<String> {
        var rest = sources
        for file in files where !rest.isEmpty {
            let text = Data(try SafeFile.read(file.path).filter { $0 != 0 })
            rest = rest.filter { text.range(of: Data(SafeFile.name(of: $0).utf8)) == nil }
        }
        return rest
    }
}
