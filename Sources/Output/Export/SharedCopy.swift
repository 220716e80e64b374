import Foundation
import Layout
import Rendering
import Storage

/// An editable copy of a card for somebody else: only the pictures that it uses, with nothing in them but pixels.
package enum SharedCopy {
    /// Makes `folder`, whole or not at all, with the card in it as `name`.
    package static func write(
        _ card: Card, picturesFrom origin: CardFolder, to folder: String, name: String,
        progress: JobProgress = JobProgress()
    ) throws {
        guard !SafeFile.exists(folder) else { throw Failure(OutputCause.folderExists).about(folder) }
        let draft = SafeFile.folder(of: folder) + "/.cards-\(UUID().uuidString).tmp"
        try SafeFile.makeFolder(draft + "/media")
        defer { try? FileManager.default.removeItem(atPath: draft) }
        var card = card
        card.icons = [:]
        card.adoptIcons(of: card.pages.flatMap(\.elements))
        let sources = card.sources
        progress.expect(sources.count)
        var copies: [String: String] = [:]
        for source in sources {
            let (data, ending) = try stripped(origin.path(of: source))
            let copy = "media/" + contentHash(of: data) + ending
            try SafeFile.write(data, to: "\(draft)/\(copy)")
            copies[source] = copy
            try progress.step()
        }
        let shared = card.replacingSources(by: copies)
        try CardFile.create(shared, at: "\(draft)/\(name)\(CardFile.ending)")
        try FileManager.default.moveItem(atPath: draft, toPath: folder)
    }

    private static func stripped(_ path: String) throws(Failure) -> (data: Data, ending: String) {
        do { return try Picture.verified(at: path).stripped() } catch {
            throw error.about(path)
        }
    }
}
