import Foundation
import Layout
import Rendering
import Storage

/// A card to export, with where its pictures are.
nonisolated struct ExportSource: Sendable {
    /// What messages call it.
    let name: String
    let card: Card
    let folder: CardFolder
}

/// Turns cards into files, for the command line and the window alike.
nonisolated struct Exporter: Sendable {
    var format: ImageFormat = .png
    /// Counted from 0; nil for every page.
    var page: Int?
    var dpi: Double?
    /// Whether a warning is a failure.
    var isStrict: Bool = false

    func pages(of card: Card) throws(Failure) -> [Int] {
        guard let page else { return Array(card.pages.indices) }
        guard page < card.pages.count else {
            throw Failure("there is no page \(page + 1); the card has \(card.pages.count)")
        }
        return [page]
    }

    /// The files for a card's pages: `stem.png` for one, `stem-1.png` and so on for several.
    func paths(for card: Card, stem: String, ending: String) throws(Failure) -> [String] {
        let numbers = try pages(of: card)
        return numbers.map { stem + (numbers.count == 1 ? "" : "-\($0 + 1)") + ending }
    }

    /// One file's content for each page, and the warnings. A card that cannot be drawn whole gives nothing.
    func render(_ source: ExportSource, warnings known: [String] = []) throws(Failure) -> (
        files: [Data], warnings: [String]
    ) {
        let (card, pictures) = (
            source.card, PictureStore(source.folder, budget: 512 << 20, largestBitmap: Limits.imagePixels)
        )
        let (numbers, dpi) = (try pages(of: card), dpi ?? card.dpi)
        let files = try numbers.map { number throws(Failure) in
            try format.encode(
                PageImage.paint(card.pages[number], size: card.size, scale: dpi / card.dpi, pictures: pictures),
                dpi: dpi)
        }
        let inspection = Inspection(card, pages: numbers, pictures: pictures)
        let problems = inspection.errors + (isStrict ? known + inspection.warnings : [])
        guard problems.isEmpty else { throw Failure(problems) }
        return (files, known + inspection.warnings)
    }
}
