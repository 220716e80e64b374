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
        let stem = folder.root + "/" + SafeFile.fileName(for: name ?? card.title ?? "Untitled")
        let path = SafeFile.freePath(stem, ending: CardFile.ending)
        // A card that once had this name, and was deleted by other means, is no earlier version of this one.
        versions?.forget(path)
        return try CardFile.create(card, at: path, picturesFrom: origin)
    }

    package func duplicate(_ entry: FileEntry) throws(Failure) {
        let file = try read(entry)
        var card = file.card
        card.title = file.name + " copy"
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
    /// no other card. Of a linked card, only the link goes.
    package func emptyTrash() throws(Failure) {
        let trashed = entries(inTrash: true)
        let cards = trashed.filter { !SafeFile.isLink($0.path) }
        let doomedVersions = cards.flatMap { versions?.files(of: $0.path) ?? [] }
        let sources = (cards + doomedVersions).flatMap {
            (try? CardFile($0.path, folder: folder))?.card.sources ?? []
        }
        var unused = Set(sources).filter(folder.isOwnCopy)
        for entry in entries() + Set(versions?.files() ?? []).subtracting(doomedVersions) where !unused.isEmpty {
            // Going by the text protects the pictures of damaged cards, and of elements of unknown types, too.
            let text = Data(try SafeFile.read(entry.path).filter { $0 != 0 })
            unused = unused.filter { text.range(of: Data(SafeFile.name(of: $0).utf8)) == nil }
        }
        for path in (trashed + doomedVersions).map(\.path) + unused.map({ "\(folder.root)/\($0)" }) {
            try SafeFile.check(unlink(path))
        }
    }
}
