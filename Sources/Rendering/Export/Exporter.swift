import Foundation
import Layout

/// A card to export, with its pictures.
package struct ExportSource: Sendable {
    /// What messages call it.
    package let name: String
    package let card: Card
    package let pictures: PictureStore
    /// From reading its file.
    package let warnings: [String]

    package init(name: String, card: Card, pictures: PictureStore, warnings: [String] = []) {
        self.name = name
        self.card = card
        self.pictures = pictures
        self.warnings = warnings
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
            if case .image(let format) = self { format == .jpeg ? ".jpg" : ".\(format)" } else { ".pdf" }
        }
    }

    package struct Outcome: Sendable {
        /// One document, or a picture for each side. Empty if no card could be drawn.
        package var files: [Data] = []
        package var isTwoSided: Bool = false
        /// These two begin with the card's name.
        package var warnings: [String] = []
        package var errors: [String] = []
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
        var (outcome, good) = (Outcome(), sources)
        // A photo that is damaged past its header shows only once it has been drawn, so it may take a second go.
        while !good.isEmpty {
            let findings = good.mapInParallel(inspect)
            outcome.errors += findings.flatMap(\.errors)
            outcome.warnings = findings.filter(\.errors.isEmpty).flatMap(\.warnings) + outcome.warnings
            good = zip(good, findings).filter { $1.errors.isEmpty }.map(\.0)
            guard !good.isEmpty else { break }
            do {
                let imposition = try impose(good.map(\.card))
                let files = try paint(imposition.sides, of: good, progress: progress)
                if good.contains(where: hasDamagedPhoto) {
                    outcome.warnings = []
                    continue
                }
                outcome.warnings += imposition.notes.map { "\(good[0].name): warning: \($0)" }
                (outcome.files, outcome.isTwoSided) = (files, imposition.isTwoSided)
            } catch {
                outcome.errors += error.about(good[0].name).lines
            }
            break
        }
        return outcome
    }

    /// The files for `sides`, with no checks.
    package func paint(_ sides: [Imposition.Side], of sources: [ExportSource], progress: JobProgress = JobProgress())
        throws(Failure) -> [Data]
    {
        let press = Press(sources.map { ($0.card, $0.pictures) }, dpi: dpi)
        progress.expect(sides.count)
        guard case .image(let image) = format else {
            return [
                try press.pdf(of: sides, title: sources.count == 1 ? sources[0].card.title : nil, progress: progress)
            ]
        }
        return try sides.map { side throws(Failure) in
            let file = try image.encode(press.image(of: side), dpi: press.resolution)
            try progress.step()
            return file
        }
    }

    /// Throws if the card cannot even be laid out.
    package func inspection(of source: ExportSource) throws(Failure) -> Inspection {
        _ = try impose([source.card])
        return Inspection(source.card, pages: try layout.pages(of: source.card), pictures: source.pictures)
    }

    private func hasDamagedPhoto(_ source: ExportSource) -> Bool {
        let pages = (try? layout.pages(of: source.card)) ?? []
        return pages.flatMap { source.card.pages[$0].elements }.sources.contains {
            source.pictures.failure(of: $0) != nil
        }
    }

    private func inspect(_ source: ExportSource) -> (errors: [String], warnings: [String]) {
        do {
            let inspection = try inspection(of: source)
            let warnings = source.warnings + inspection.warnings
            return (
                Failure(inspection.errors + (isStrict ? warnings : [])).about(source.name).lines,
                Failure(warnings).about("\(source.name): warning").lines
            )
        } catch {
            return (error.about(source.name).lines, [])
        }
    }
}
