import Foundation
import Layout

/// The folder of the user's cards. They share its `media/`, and so do those in its trash.
package struct Library: Sendable {
    package let folder: CardFolder
    /// Whether the folder had to be made, as on a first run.
    package let isNew: Bool

    package init(_ path: String) throws(Failure) {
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
        try CardFile(entry.path, folder: SafeFile.folder(of: entry.path) == trash ? folder : nil)
    }

    /// Adds a card under a file name made from its title, with its pictures copied from `origin`.
    @discardableResult
    package func add(_ card: Card, picturesFrom origin: CardFolder? = nil) throws(Failure) -> CardFile {
        let stem = folder.root + "/" + SafeFile.fileName(for: card.title ?? "Untitled")
        return try CardFile.create(card, at: SafeFile.freePath(stem, ending: CardFile.ending), picturesFrom: origin)
    }

    package func duplicate(_ entry: FileEntry) throws(Failure) {
        let file = try read(entry)
        var card = file.card
        card.title = file.name + " copy"
        try add(card, picturesFrom: file.folder)
    }

    /// Changes the title. The file keeps its name, which scripts may know it by.
    package func rename(_ entry: FileEntry, to title: String) throws(Failure) {
        let file = try read(entry)
        var card = file.card
        card.title = title
        let saver = Autosaver(file) { _ in }
        saver.save(card, revision: 1)
        if let failure = saver.flush() { throw failure }
    }

    /// Moves a card into the trash or back out of it, and returns it as it then is.
    @discardableResult
    package func move(_ entry: FileEntry, toTrash: Bool) throws(Failure) -> FileEntry? {
        try SafeFile.makeFolder(trash)
        let stem = (toTrash ? trash : folder.root) + "/" + CardFile.stem(of: entry.name)
        let path = SafeFile.freePath(stem, ending: CardFile.ending)
        try SafeFile.check(Glibc.rename(entry.path, path))
        return FileEntry(path)
    }

    /// Deletes the cards in the trash, and the copies of pictures that Cards made for them and for no other card.
    package func emptyTrash() throws(Failure) {
        let doomed = entries(inTrash: true)
        var unused = Set(doomed.flatMap { (try? read($0))?.card.pages.flatMap(\.elements).sources ?? [] })
        unused = unused.filter { source in
            guard let hash = source.wholeMatch(of: /media\/([0-9a-f]{32})(\.[a-z0-9]+)?/)?.1,
                let data = try? SafeFile.read(folder.path(of: source))
            else { return false }
            return contentHash(of: data) == hash
        }
        for entry in entries() where !unused.isEmpty {
            // Going by the text protects the pictures of damaged cards, and of elements of unknown types, too.
            let text = String(decoding: try SafeFile.read(entry.path).filter { $0 != 0 }, as: UTF8.self)
            unused = unused.filter { text.range(of: SafeFile.name(of: $0)) == nil }
        }
        for path in doomed.map(\.path) + unused.map({ "\(folder.root)/\($0)" }) { try SafeFile.check(unlink(path)) }
    }
}
