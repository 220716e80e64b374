import Foundation
import Layout
import Rendering

/// Turns cards into files, for the command line, the window and the kiosk alike.
package struct Exporter: Sendable {
    package enum Format: Hashable, Sendable {
        case image(ImageFormat)
        case pdf

        package init?(name: String) {
            let name = name.lowercased()
            guard
                let format = name == "pdf"
                    ? .pdf : ImageFormat(rawValue: name == "jpg" ? "jpeg" : name).map(Format.image)
            else { return nil }
            self = format
        }

        package var ending: String {
            if case .image(let format) = self { format.ending } else { ".pdf" }
        }
    }

    package struct Outcome: Sendable {
        /// One document, or a picture for each side. Empty if no card could be drawn.
        package var files: [Data] = []
        package var isTwoSided: Bool = false
        /// How many sheets of paper they take.
        package var sheets: Int = 0
        /// Each is about its card, by name.
        package var findings: [Finding] = []

        /// The files, if nothing went wrong.
        package func get() throws(Failure) -> [Data] {
            guard findings.errors.isEmpty else { throw Failure(findings.errors) }
            return files
        }
    }

    /// Up to this many cards are looked over before any is drawn, so that a bad one costs no time.
    private static let fewCards: Int = 64

    package var format: Format
    package var layout: PrintLayout
    package var dpi: Double?
    /// Whether a warning is a failure.
    package var isStrict: Bool
    /// Set for a PDF/X-4 in the inks of that press.
    package var press: Press?

    package init(
        format: Format = .image(.png), layout: PrintLayout = PrintLayout(), dpi: Double? = nil, isStrict: Bool = false
    ) {
        self.format = format
        self.layout = layout
        self.dpi = dpi
        self.isStrict = isStrict
    }

    package func impose(_ cards: [Card]) throws(Failure) -> Imposition { try fullLayout.impose(cards) }

    package func impose(_ deck: Deck) throws(Failure) -> Imposition { try fullLayout.impose(runs: deck.runs()) }

    /// As pictures, a folded card's pages come one by one unless they go on a sheet.
    private var fullLayout: PrintLayout {
        var layout = layout
        layout.unfolds = format == .pdf || layout.sheet != nil
        return layout
    }

    /// What goes between a name and its ending for each of `count` files.
    package static func suffixes(count: Int) -> [String] { count == 1 ? [""] : (0..<count).map { "-\($0 + 1)" } }

    /// The layout of those of `sources` that can be laid out at all.
    package func imposePossible(_ sources: [ExportSource]) -> Imposition? {
        try? impose(Deck(sources.filter { (try? impose([$0.card])) != nil }))
    }

    /// Lays `sources` out together. A card or a row that cannot be drawn whole is named and left out.
    package func render(_ sources: [ExportSource], progress: JobProgress = JobProgress()) -> Outcome {
        let deck = Deck(sources)
        let review = Review(deck, for: self)
        if deck.count <= Exporter.fewCards { review.lookAtTheRest() }
        // Drawing may show up more bad cards, and then it takes another go.
        while case let failed = review.failed, case let runs = deck.runs(without: failed), !runs.isEmpty {
            do {
                let imposition = try fullLayout.impose(runs: runs)
                let files = try paint(imposition.sides, of: deck, review: review, progress: progress)
                review.lookAtTheRest()
                guard review.failed == failed else { continue }
                let notes = imposition.notes.map { Finding($0, .warning) }.about(sources[0].name)
                return Outcome(
                    files: files, isTwoSided: imposition.isTwoSided,
                    sheets: imposition.sides.count / (imposition.isTwoSided ? 2 : 1), findings: review.findings + notes)
            } catch {
                return Outcome(findings: review.findings + error.findings.about(sources[0].name))
            }
        }
        return Outcome(findings: review.findings)
    }

    /// What `render` would find wrong. If it `isThorough`, every picture is read to its end, and advice is given too.
    /// A window that is to go on answering meanwhile needs a core spared.
    package func inspect(_ source: ExportSource, isThorough: Bool = false, sparingACore: Bool = false) -> [Finding] {
        if isThorough { _ = Array(source.shownSources).mapInParallel(source.pictures.readThrough) }
        let review = Review(Deck([source]), for: self, isThorough: isThorough)
        review.lookAtTheRest(sparingACore: sparingACore)
        return review.findings
    }

    private func paint(_ sides: [Imposition.Side], of deck: Deck, review: Review, progress: JobProgress)
        throws(Failure) -> [Data]
    {
        let painter = SheetPainter(deck, dpi: dpi)
        progress.expect(sides.count)
        guard case .image(let image) = format else {
            return [try SheetWriter(sides, sheets: painter, press: press, review: review, progress: progress).pdf()]
        }
        return try sides.map { side throws(Failure) in
            let file = try image.encode(painter.image(of: side), dpi: painter.resolution)
            PainterPool.shared.withPainter { painter in
                for face in Set(side.placements.map(\.face)) {
                    review.look(atPage: face.page, of: face.card, with: painter)
                }
            }
            try progress.step()
            return file
        }
    }
}
