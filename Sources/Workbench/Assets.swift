import Foundation
import Layout
import Rendering
import Storage

/// The stickers and templates that come with Cards.
package nonisolated enum Assets {
    package static let root: String = Installation.assets

    /// The order in which templates are offered. Any others follow.
    private static let templateOrder: [String] = [
        "birthday", "thank-you", "postcard", "summer", "love", "wedding", "invitation", "photo-grid", "photo-strip",
        "new-baby", "holiday",
        "congratulations", "place-card", "ticket", "game-card", "name-badge", "address-label", "business-card",
    ]

    package static var templates: [FileEntry] {
        let rank = { (entry: FileEntry) in
            (templateOrder.firstIndex(of: CardFile.stem(of: entry.name)) ?? .max, entry.name)
        }
        return FileEntry.files(in: root + "/templates").filter { $0.path.hasSuffix(CardFile.ending) }.sorted {
            rank($0) < rank($1)
        }
    }

    /// The user's own come first, the newest first.
    package static var ownAndBuiltInTemplates: [FileEntry] {
        ((try? FileEntry.all(in: UserFolders.templates)) ?? []).filter { $0.path.hasSuffix(CardFile.ending) }
            + templates
    }

    package static var stickers: [FileEntry] { FileEntry.files(in: root + "/stickers") }
    package static var welcomeCard: String { root + "/welcome.card.json" }

    /// With whatever translations Cards has for it.
    package static func language(_ code: String) -> Language {
        Language(
            code: code, translations: Catalogue.translations(at: "\(root)/languages/\(Language(code: code).family).po"))
    }
}
