import Foundation
import Layout
import Rendering
import Storage

/// The stickers and templates that come with Cards.
package nonisolated enum Assets {
    package static let root: String = Installation.assets

    /// The order in which templates are offered. Any others follow.
    private static let templateOrder: [String] = [
        "birthday", "thank-you", "postcard", "summer", "love", "invitation", "photo-grid", "new-baby", "holiday",
        "congratulations", "name-badge", "business-card",
    ]

    package static var templates: [FileEntry] {
        let rank = { (entry: FileEntry) in
            (templateOrder.firstIndex(of: CardFile.stem(of: entry.name)) ?? .max, entry.name)
        }
        return FileEntry.files(in: root + "/templates").filter { $0.path.hasSuffix(CardFile.ending) }.sorted {
            rank($0) < rank($1)
        }
    }

    /// Those that suit a photo printer's paper.
    package static var kioskTemplates: [FileEntry] {
        templates.filter { !["name-badge", "business-card"].contains(CardFile.stem(of: $0.name)) }
    }

    package static var welcomeCard: String { root + "/welcome.card.json" }
}
