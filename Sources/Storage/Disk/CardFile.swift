import Foundation
import Layout

/// A card as it was read from a file.
package struct CardFile: Equatable, Sendable {
    package static let ending: String = ".card.json"

    /// As the user gave it.
    package let path: String
    package private(set) var folder: CardFolder
    package var card: Card
    /// Only a lenient reading has errors among them, and then its card is fit only to be looked over.
    package let findings: [Finding]
    let bytes: Data

    /// Reads the card at `path`, or in the archive there, and never changes it. Errors name the file, the place and the cause.
    package init(_ path: String, folder: CardFolder? = nil, isLenient: Bool = false) throws(Failure) {
        let found =
            try CardFile.isArchive(path)
            ? CardFile.unpack(path) : (CardFile.bytes(at: path), folder ?? CardFolder(around: path))
        try self.init(found.0, path: path, folder: found.1, isLenient: isLenient)
    }

    /// Reads a card that came from elsewhere, such as standard input.
    package init(_ bytes: Data, path: String, folder: CardFolder, isLenient: Bool = false) throws(Failure) {
        do {
            let reading = try CardReader.read(bytes, isLenient: isLenient, refusal: folder.refusal)
            card = reading.card
            findings = reading.findings
        } catch {
            throw error.about(path)
        }
        self.path = path
        self.folder = folder
        self.bytes = bytes
    }

    /// Writes a new card file. If the card's pictures lie in `origin`, they are copied beside it.
    @discardableResult
    package static func create(
        _ card: Card, at path: String, picturesFrom origin: CardFolder? = nil, replacing: Bool = false
    ) throws(Failure) -> CardFile {
        let checkIsFree = { () throws(Failure) in
            if !replacing, SafeFile.exists(path) || SafeFile.isLink(path) { throw Failure(FileCause.alreadyExists) }
        }
        do throws(Failure) {
            guard !isArchive(path) else { throw Failure(FileCause.notForAnArchive) }
            try checkIsFree()
            let adopted = try CardFolder(around: path).adopt(card, from: origin ?? CardFolder(around: path))
            // Copying pictures takes long enough for another program to take the name.
            try SafeFile.write(CardWriter.checkedData(for: adopted), to: path, lastStep: checkIsFree)
        } catch {
            throw error.about(path)
        }
        return try CardFile(path)
    }

    /// The same card, whose pictures are found even after their folder has been renamed or moved.
    package func anchored() -> CardFile {
        var file = self
        file.folder = folder.anchored()
        return file
    }

    /// Deletes the file, if it still holds what was read.
    package func removeIfUnchanged() {
        if (try? CardFile.bytes(at: path)) == bytes { unlink(path) }
    }

    /// Where the pictures of the card's front are, or would be.
    package var frontPictures: [String] { card.pages[0].elements.sources.sorted().map { "\(folder.root)/\($0)" } }

    /// The pictures that the card shows and that are not there.
    package var missingSources: Set<String> {
        card.pages.flatMap(\.elements).sources.filter { Field.all(in: $0).isEmpty && (try? folder.path(of: $0)) == nil }
    }

    /// What the file holds, if that is not more than a card may.
    static func bytes(at path: String) throws(Failure) -> Data {
        do {
            return try SafeFile.read(path, limit: Limits.fileBytes)
        } catch {
            throw error.about(path)
        }
    }

    package static func isNamedLikeOne(_ path: String) -> Bool { stem(of: path) != path }

    /// `path` without the ending of a card or an archive.
    package static func stem(of path: String) -> String {
        let endings = [ending, ".json", Archive.ending, ".zip", ".rwcard"]
        return String(path.dropLast(endings.first(where: path.lowercased().hasSuffix)?.count ?? 0))
    }

    /// The card's title, or else its file's name.
    package var name: String {
        card.title.flatMap { $0.isEmpty ? nil : $0 } ?? SafeFile.name(of: CardFile.stem(of: path))
    }
}
