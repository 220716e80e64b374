import Foundation
import Layout
import Rendering

/// A card to export, with its pictures.
package struct ExportSource: Sendable {
    /// What messages call it.
    package let name: String
    package let card: Card
    package let pictures: PictureStore
    /// From reading its file.
    package let findings: [Finding]

    package init(name: String, card: Card, pictures: PictureStore, findings: [Finding] = []) {
        self.name = name
        self.card = card
        self.pictures = pictures
        self.findings = findings
    }
}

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

    package var format: Format
    package var layout: PrintLayout
    package var dpi: Double?
    /// Whether a warning is a failure.
    package var isStrict: Bool

    package init(
        format: Format = .image(.png), layout: PrintLayout = PrintLayout(), dpi: Double? = nil, isStrict: Bool = false
    ) {
        self.format = format
        self.layout = layout
        self.dpi = dpi
        self.isStrict = isStrict
    }

    /// As pictures, a folded card's pages come one by one unless they go on a sheet.
    package func impose(_ cards: [Card]) throws(Failure) -> Imposition {
        var layout = layout
        layout.unfolds = format == .pdf || layout.sheet != nil
        return try layout.impose(cards)
    }

    /// What goes between a name and its ending for each of `count` files.
    package static func suffixes(count: Int) -> [String] { count == 1 ? [""] : (0..<count).map { "-\($0 + 1)" } }

    /// The layout of those of `cards` that can be laid out at all.
    package func imposePossible(_ cards: [Card]) -> Imposition? {
        try? impose(cards.filter { (try? impose([$0])) != nil })
    }

    /// Lays `sources` out together. A card that cannot be drawn whole is named and left out.
    package func render(_ sources: [ExportSource], progress: JobProgress = JobProgress()) -> Outcome {
        var outcome = Outcome()
        var good = sources
        // A photo that is damaged past its header shows only once it has been drawn, so it may take a second go.
        while !good.isEmpty {
            let findings = good.mapInParallel(inspect)
            outcome.findings += findings.flatMap(\.errors)
            good = zip(good, findings).filter { $1.errors.isEmpty }.map(\.0)
            guard !good.isEmpty else { break }
            let warnings = findings.filter(\.errors.isEmpty).joined()
            do {
                let imposition = try impose(good.map(\.card))
                let files = try paint(imposition.sides, of: good, progress: progress)
                if good.contains(where: hasDamagedPhoto) { continue }
                outcome.findings += warnings + imposition.notes.map { Finding($0, .warning) }.about(good[0].name)
                outcome.files = files
                outcome.isTwoSided = imposition.isTwoSided
                outcome.sheets = imposition.sides.count / (imposition.isTwoSided ? 2 : 1)
            } catch {
                outcome.findings += warnings + error.findings.about(good[0].name)
            }
            break
        }
        return outcome
    }

    /// What `render` would find wrong with a card, but for damage that only drawing shows.
    package func inspect(_ source: ExportSource) -> [Finding] {
        do {
            _ = try impose([source.card])
            let inspection = Inspection(
                source.card, pages: try layout.pages(of: source.card), pictures: source.pictures)
            let findings = inspection.findings.errors + source.findings + inspection.findings.warnings
            return (isStrict ? findings.asErrors : findings).about(source.name)
        } catch {
            return error.findings.about(source.name)
        }
    }

    private func paint(_ sides: [Imposition.Side], of sources: [ExportSource], progress: JobProgress = JobProgress())
        throws(Failure) -> [Data]
    {
        let painter = SheetPainter(sources.map { ($0.card, $0.pictures) }, dpi: dpi)
        progress.expect(sides.count)
        guard case .image(let image) = format else {
            return [
                try painter.pdf(of: sides, title: sources.count == 1 ? sources[0].card.title : nil, progress: progress)
            ]
        }
        return try sides.map { side throws(Failure) in
            let file = try image.encode(painter.image(of: side), dpi: painter.resolution)
            try progress.step()
            return file
        }
    }

    private func hasDamagedPhoto(_ source: ExportSource) -> Bool {
        let pages = (try? layout.pages(of: source.card)) ?? []
        return pages.flatMap { source.card.pages[$0].elements }.sources.contains {
            source.pictures.failure(of: $0) != nil
        }
    }
}

extension [Finding] {
    fileprivate var asErrors: [Finding] {
        map { finding in
            var finding = finding
            finding.severity = .error
            return finding
        }
    }
}
