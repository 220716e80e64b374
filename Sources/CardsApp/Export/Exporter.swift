import Foundation
import Layout
import Rendering
import Storage

/// A card to export, with its pictures.
nonisolated struct ExportSource: Sendable {
    /// What messages call it.
    let name: String
    let card: Card
    let pictures: PictureStore
    /// From reading its file.
    var warnings: [String] = []

    /// A store that gives photos at any size that paper can need.
    static func pictures(in folder: CardFolder) -> PictureStore {
        PictureStore(folder, budget: 256 << 20, largestBitmap: Limits.imagePixels)
    }
}

/// Turns cards into files, for the command line, the window and the kiosk alike.
nonisolated struct Exporter: Sendable {
    enum Format: String, CaseIterable, Sendable {
        case png, jpeg, webp, pdf

        init?(name: String) { self.init(rawValue: name.lowercased() == "jpg" ? "jpeg" : name.lowercased()) }

        var ending: String { self == .jpeg ? ".jpg" : ".\(self)" }
    }

    struct Outcome: Sendable {
        /// One document, or a picture for each side. Empty if no card could be drawn.
        var files: [Data] = []
        var isTwoSided: Bool = false
        /// These two begin with the card's name.
        var warnings: [String] = []
        var errors: [String] = []
    }

    var format: Format = .png
    var layout: PrintLayout = PrintLayout()
    var dpi: Double?
    /// Whether a warning is a failure.
    var isStrict: Bool = false

    /// As pictures, a folded card's pages come one by one unless they go on a sheet.
    func impose(_ cards: [Card]) throws(Failure) -> Imposition {
        var layout = layout
        layout.unfolds = format == .pdf || layout.sheet != nil
        return try layout.impose(cards)
    }

    /// What goes between a name and its ending for each of `count` files.
    static func suffixes(count: Int) -> [String] { count == 1 ? [""] : (0..<count).map { "-\($0 + 1)" } }

    /// How many files `cards` make together.
    func fileCount(for cards: [Card]) throws(Failure) -> Int {
        let sides = try impose(cards).sides.count
        return format == .pdf ? 1 : sides
    }

    /// Lays `sources` out together. A card that cannot be drawn whole is named and left out.
    func render(_ sources: [ExportSource], progress: JobProgress = JobProgress()) -> Outcome {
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
    func paint(_ sides: [Imposition.Side], of sources: [ExportSource], progress: JobProgress = JobProgress())
        throws(Failure) -> [Data]
    {
        let press = Press(sources.map { ($0.card, $0.pictures) }, dpi: dpi)
        progress.expect(sides.count)
        guard let image = ImageFormat(rawValue: format.rawValue) else {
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

    private func hasDamagedPhoto(_ source: ExportSource) -> Bool {
        let pages = (try? layout.pages(of: source.card)) ?? []
        return pages.flatMap { source.card.pages[$0].elements }.sources.contains {
            source.pictures.failure(of: $0) != nil
        }
    }

    private func inspect(_ source: ExportSource) -> (errors: [String], warnings: [String]) {
        do {
            _ = try impose([source.card])
            let inspection = Inspection(
                source.card, pages: try layout.pages(of: source.card), pictures: source.pictures)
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
