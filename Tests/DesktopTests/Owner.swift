import Desktop
import Harness
import Layout
import Pretend
import Storage

extension User {
    /// At the desktop, with the library in `home`: in the editor on `path`, or else in the gallery.
    convenience init(opening path: String? = nil, home: Scratch, size: Size = Size(1280, 800), blankLabels: Bool = true)
        throws
    {
        try self.init(at: size, blankLabels: blankLabels)
        try Desktop(on: host, library: home["library"], preferences: .load(from: home.root)).start(
            with: path.map { try CardFile($0) })
    }

    /// In the editor, on a card of 1200 × 900 with these elements.
    convenience init(editing elements: [String], home: Scratch) throws {
        try self.init(opening: home.card(keys: #""version": 2,"#, elements), home: home)
    }

    /// The card as it is on disk once the editor has saved it.
    func saved(in home: Scratch, as name: String = "a.card.json") throws -> Card {
        if let failure = host.finish() { throw failure }
        return try CardFile(home[name]).card
    }
}
