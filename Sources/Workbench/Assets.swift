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

    /// The first of the user's languages that Cards speaks.
    package static func language(for locale: UserLocale) -> Language {
        let codes = locale.languages.map { String($0.prefix(while: \.isLetter)) }
        return codes.first { $0 == "en" || SafeFile.exists(catalogue(of: $0)) }.map(language) ?? .english
    }

    private static func catalogue(of code: String) -> String { "\(root)/languages/\(Language(code: code).family).po" }

    /// With whatever translations Cards has for it.
    package static func language(_ code: String) -> Language {
        Language(
            code: code, translations: Catalogue.translations(at: catalogue(of: code)))
    }
}

nonisolated extension CardFile {
    /// One that comes with Cards has its words in `language`. Anybody else's stays as it is.
    package func translated(into language: Language = .current) -> CardFile {
        guard path.hasPrefix(Assets.root + "/"), language.family != "en" else { return self }
        let translate = { (english: String) in language.translation(of: english, context: "template") ?? english }
        var file = self
        file.card = card.mapElements { element in
            guard var text = element.text else { return }
            text.text = translate(text.text)
            text.prompt = text.prompt.map(translate)
            // Spacing would part letters that are written joined, and they have no italic.
            if language.isRightToLeft {
                text.letterSpacing = 0
                text.isItalic = false
            }
            element.text = text
        }
        file.card.title = card.title.map(translate)
        return file
    }
}
