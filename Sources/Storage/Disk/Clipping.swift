import Foundation
import Layout

/// Copied elements. The system's clipboard holds only text, so it gets a small card, and the pictures wait in a
/// folder of their own. Pasting reads no other folder, so text from a stranger cannot pull in private pictures.
package struct Clipping: Sendable {
    private static let title: String = "Cards clipboard"
    private let path: String

    package init(folder: String = UserFolders.cache + "/clipboard") {
        path = folder
    }

    /// Puts the elements' pictures aside, in place of those copied before, and returns the text for the clipboard.
    package func copy(_ elements: [Element], from origin: CardFolder) throws(Failure) -> String {
        try? FileManager.default.removeItem(atPath: path)
        try SafeFile.makeFolder(path, isPrivate: true)
        let page = Page(elements: try CardFolder(path).adopt(elements, from: origin))
        var card = Card(title: Clipping.title, pages: [page])
        card.adoptIcons(of: page.elements)
        return String(decoding: CardWriter.data(for: card), as: UTF8.self)
    }

    /// The elements that `text` describes, with their pictures copied to `destination`; nil for any other text.
    package func paste(_ text: String, into destination: CardFolder) throws(Failure) -> [Element]? {
        guard let file = try? CardFile(Data(text.utf8), path: "", folder: CardFolder(path)),
            file.card.title == Clipping.title
        else { return nil }
        return try destination.adopt(file.card.pages[0].elements, from: file.folder)
    }
}
