import Layout
import Rendering
import Storage

/// What a kiosk offers to every visitor, read and checked once at its start.
nonisolated struct Stock: Sendable {
    struct Template: Sendable {
        let entry: FileEntry
        let file: CardFile
    }

    /// A template suits the paper badly if printing cuts off more than this share of it.
    private static let mostCropped: Double = 0.1

    let templates: [Template]
    let photos: [FileEntry]
    let stickers: [FileEntry]
    /// Whether a blank card is offered too, which only the built-in templates come with.
    let offersBlank: Bool

    init(_ config: KioskConfig) throws(Failure) {
        let entries =
            config.templates.map { Assets.files(in: $0).filter { $0.path.hasSuffix(".json") } } ?? Assets.kioskTemplates
        guard !entries.isEmpty else {
            throw Failure("templates: there is no card in \(config.templates ?? Assets.root)")
        }
        templates = try entries.map { entry throws(Failure) in
            let file = try CardFile(entry.path)
            let source = ExportSource(name: entry.path, card: file.card, pictures: PictureStore(file.folder))
            let inspection = Result { () throws(Failure) in try Exporter(format: .pdf).inspection(of: source) }
            let errors = inspection.failure?.lines ?? (try? inspection.get().errors) ?? []
            guard errors.isEmpty else { throw Failure(errors).about(entry.path) }
            return Template(entry: entry, file: file)
        }
        photos = Assets.files(in: config.photos ?? Assets.root + "/pictures").filter {
            (try? Picture(path: $0.path)) != nil
        }
        stickers = Assets.files(in: Assets.root + "/stickers")
        offersBlank = config.templates == nil
        do throws(Failure) { _ = try config.logo.map(Picture.verified) } catch {
            throw error.about("logo: \(config.logo ?? "")")
        }
    }

    /// A line for each template that loses much when it fills `paper`.
    func misfits(on paper: Size) -> [String] {
        templates.compactMap { template in
            let card = template.file.card
            let lost =
                1 - PrintLayout.side(card, page: 0, covering: paper).placements[0].face.region.size.area
                / card.size.area
            return lost > Stock.mostCropped
                ? "warning: \(template.entry.path) suits the paper badly: \(Int(lost * 100))% of it is cut off" : nil
        }
    }
}
