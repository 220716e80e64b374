import Foundation
import Layout

/// The folder that a card lies in. The card may show pictures from inside it, and no others.
package struct CardFolder: Media, Hashable {
    /// An open folder, of which the kernel knows where it is now.
    private final class Anchor: Sendable {
        private let descriptor: Int32

        init(_ path: String) { descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) }
        deinit { close(descriptor) }

        var path: String? { SafeFile.realPath("/proc/self/fd/\(descriptor)") }
    }

    /// Where it was found.
    private let origin: String
    private var anchor: Anchor?
    private var unpacked: TemporaryFolder?

    package init(_ path: String) {
        origin = SafeFile.realPath(path) ?? path
    }

    /// Where it is. Only an anchored folder can move.
    package var root: String { anchor == nil || SafeFile.exists(origin) ? origin : anchor?.path ?? origin }

    package static func == (a: CardFolder, b: CardFolder) -> Bool { a.origin == b.origin }
    package func hash(into hasher: inout Hasher) { hasher.combine(origin) }

    /// The same folder, which is followed if it is renamed or moved on its disk.
    func anchored() -> CardFolder {
        var folder = self
        folder.anchor = Anchor(origin)
        return folder
    }

    /// The folder of the card file at `path`, or of the file that it links to.
    package init(around path: String) {
        self.init(SafeFile.folder(of: SafeFile.realPath(path) ?? path))
    }

    init(around path: String, keeping unpacked: TemporaryFolder) {
        self.init(around: path)
        self.unpacked = unpacked
    }

    /// Why `source` may not be used, if it may not. A file that is merely missing is not refused.
    package func refusal(of source: String) -> FileCause? {
        var shown: String { JSONValue.string(source).brief }
        if source.isEmpty || source.utf8.count >= PATH_MAX || source.utf8.contains(0) { return .notAFileName(shown) }
        let steps = source.utf8.split(separator: UInt8(ascii: "/"))
        if source.utf8.first == UInt8(ascii: "/") || steps.contains(where: { $0.elementsEqual("..".utf8) }) {
            return .outsideFolder(shown)
        }
        guard let real = SafeFile.realPath("\(root)/\(source)") else { return nil }
        return holds(real) ? nil : .linkOutsideFolder(shown)
    }

    package func path(of source: String) throws(Failure) -> String {
        if let cause = refusal(of: source) { throw Failure(cause) }
        if let real = SafeFile.realPath("\(root)/\(source)") { return real }
        // Another folder may have taken the name.
        guard let moved = anchor?.path, moved != root else { throw Failure(FileCause.missing("\"\(source)\"")) }
        return try CardFolder(moved).path(of: source)
    }

    /// Copies a picture, untouched, into `media/` under a hash of its content, and returns its source.
    package func add(contentsOf path: String) throws(Failure) -> String {
        let data = try SafeFile.read(path)
        let ending = SafeFile.name(of: path).lowercased().firstMatch(of: /\.[a-z0-9]{1,5}$/)?.0 ?? ""
        try makeMedia()
        // An earlier copy may since have been retouched, and so be another picture.
        let copy = SafeFile.freePath("\(root)/media/" + contentHash(of: data), ending: String(ending), orHolding: data)
        if !SafeFile.exists(copy) { try SafeFile.write(data, to: copy) }
        return "media/" + SafeFile.name(of: copy)
    }

    func makeMedia() throws(Failure) {
        try SafeFile.makeFolder("\(root)/media")
        if let cause = refusal(of: "media") { throw Failure(cause) }
    }

    /// How the source of a copy of the picture at `source` begins, in whichever folder.
    package func startOfCopy(of source: String) -> String? {
        (try? SafeFile.read(path(of: source))).map { "media/" + contentHash(of: $0) }
    }

    /// Whether `source` is a copy that `add` made, and still as it was then.
    func isOwnCopy(_ source: String) -> Bool {
        guard let hash = source.wholeMatch(of: /media\/([0-9a-f]{32})(\.[a-z0-9]+)?/)?.1,
            let data = try? SafeFile.read(path(of: source))
        else { return false }
        return contentHash(of: data) == hash
    }

    /// Copies the pictures of `elements` here from `origin`, and returns the elements with their new sources.
    /// A picture that is missing there stays missing.
    package func adopt(_ elements: [Element], from origin: CardFolder) throws(Failure) -> [Element] {
        let copies = try copies(of: elements.sources, from: origin)
        return elements.mapDeep { $0.replaceSources(by: copies) }
    }

    /// `card` with its pictures and its table copied here from `origin`.
    package func adopt(_ card: Card, from origin: CardFolder) throws(Failure) -> Card {
        var card = card.replacingSources(by: try copies(of: card.sources, from: origin))
        if let data = card.data, !isSame(as: origin) {
            card.data = try AttachedTable(data, in: origin).copy(into: self)
        }
        return card
    }

    private func isSame(as other: CardFolder) -> Bool { other.anchor?.path ?? other.root == root }

    private func copies(of sources: Set<String>, from origin: CardFolder) throws(Failure) -> [String: String] {
        guard !isSame(as: origin) else { return [:] }
        var copies: [String: String] = [:]
        for source in sources {
            if let path = try? origin.path(of: source) {
                copies[source] = try add(contentsOf: path)
            } else if SafeFile.exists("\(root)/\(source)"), !isOwnCopy(source) {
                // Otherwise a card from a stranger could show a picture here by guessing its name.
                copies[source] = "missing/" + SafeFile.name(of: source)
            }
        }
        return copies
    }

    /// Removes what saves and imports that were cut short have left here.
    func removeLeftovers() {
        for folder in [root, root + "/media"] { SafeFile.removeLeftovers(in: folder) }
    }

    private func holds(_ realPath: String) -> Bool {
        root == "/" || (realPath + "/").utf8.starts(with: (root + "/").utf8)
    }
}
