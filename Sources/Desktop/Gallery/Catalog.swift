import Controls
import Dispatch
import Foundation
import Layout
import Storage
import Workbench

/// The cards of a library and what is known of each. Listing is quick; the files are read in the background.
final class Catalog {
    nonisolated struct Summary: Sendable {
        let title: String
        /// Nil if the card is damaged.
        let size: Size?
        /// Its title and texts, folded for searching.
        let words: String
        let frontPictures: [String]
        /// Differs whenever its front may look different.
        var version: String

        init(_ entry: FileEntry, in library: Library) {
            let file = try? library.read(entry).translated()
            title = file?.name ?? CardFile.stem(of: entry.name)
            size = file?.card.size
            frontPictures = file?.frontPictures ?? []
            version = entry.version(with: frontPictures)
            words = Summary.fold(
                ([title] + (file?.card.allElements.compactMap(\.body.words) ?? [])).joined(separator: " "))
        }

        static func fold(_ text: String) -> String {
            text.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
        }
    }

    let library: Library
    private(set) var cards: [FileEntry] = []
    private(set) var trash: [FileEntry] = []
    private(set) var summaries: [FileEntry: Summary] = [:]
    private(set) var templates: [FileEntry] = []
    /// Set while one of the cards is being read for the editor.
    var isOpening: Bool = false
    private var lastSearch: (query: String, found: [FileEntry])?
    private var isReading: Bool = false
    private let mailbox: Mailbox

    init(_ library: Library, mailbox: Mailbox) {
        self.library = library
        self.mailbox = mailbox
    }

    func refresh() {
        cards = library.entries()
        trash = library.entries(inTrash: true)
        lastSearch = nil
        templates = Assets.ownAndBuiltInTemplates
        let present = Set(cards + trash + templates)
        summaries = summaries.filter { present.contains($0.key) }
        readOn()
        mailbox.perform(on: .global()) { [summaries] in
            summaries.map { ($0, $0.version(with: $1.frontPictures)) }
        } then: { [weak self] result in
            for (entry, version) in (try? result.get()) ?? [] { self?.summaries[entry]?.version = version }
        }
    }

    /// The cards that have each word of `query` in their title or texts.
    func cards(matching query: String) -> [FileEntry] {
        if let lastSearch, lastSearch.query == query { return lastSearch.found }
        let words = Summary.fold(query).split(whereSeparator: \.isWhitespace)
        let found =
            words.isEmpty
            ? cards : cards.filter { entry in words.allSatisfy { summaries[entry]?.words.contains($0) == true } }
        lastSearch = (query, found)
        return found
    }

    /// Reads a screenful at a time, from the top.
    private func readOn() {
        let batch = Array((templates + cards + trash).lazy.filter { self.summaries[$0] == nil }.prefix(48))
        guard !isReading, !batch.isEmpty else { return }
        isReading = true
        mailbox.perform(on: .global()) { [library] in
            batch.map { Summary($0, in: library) }
        } then: { [weak self] result in
            guard let self else { return }
            summaries.merge(zip(batch, (try? result.get()) ?? [])) { _, fresh in fresh }
            isReading = false
            lastSearch = nil
            readOn()
        }
    }
}
