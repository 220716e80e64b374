import Layout
import Output
import Rendering
import Storage
import Workbench

/// What a kiosk offers to every visitor, read and checked once at its start.
package struct KioskOffer: Sendable {
    struct Template: Sendable {
        let entry: FileEntry
        let file: CardFile
        /// Differs whenever its front may look different.
        let version: String

        func translated(into language: Language) -> Template {
            Template(entry: entry, file: file.translated(into: language), version: version + language.code)
        }
    }

    /// What the templates hold, to tell it from what a visitor has put in.
    struct OwnWork: Sendable {
        let ids: Set<Element.ID>
        fileprivate let texts: Set<String>
        /// How the sources of their pictures begin, once they have been copied for a visit.
        fileprivate let copies: [String]

        /// The slots that give their photos a look.
        fileprivate let tinted: [Element]

        func gaveLook(to photo: Element) -> Bool {
            tinted.contains { $0.id == photo.id && $0.image?.filter == photo.image?.filter }
        }

        /// Whether one of the templates' elements still has their words or their picture, if it has any.
        func holds(_ element: Element) -> Bool {
            if let words = element.text?.text { return words.isEmpty || texts.contains(words) }
            return element.image?.source.map { copies.contains(where: $0.hasPrefix) } ?? true
        }
    }

    /// The built-in templates that do not suit a photo printer's paper, or a passer-by.
    private static let unsuited: Set<String> = [
        "name-badge", "business-card", "wedding", "place-card", "address-label", "game-card", "ticket",
    ]
    /// A template suits the paper badly if printing cuts off more than this share of it.
    private static let mostCropped: Double = 0.1

    let templates: [Template]
    let photos: [FileEntry]
    let stickers: [FileEntry]
    let backdrop: Backdrop?
    /// Whether a blank card is offered too, which only the built-in templates come with.
    let offersBlank: Bool
    private let languages: [Language]

    package init(_ config: KioskConfig) throws(Failure) {
        let entries =
            config.templates.map { FileEntry.files(in: $0).filter { $0.path.hasSuffix(".json") } }
            ?? Assets.templates.filter { !KioskOffer.unsuited.contains(CardFile.stem(of: $0.name)) }
        guard !entries.isEmpty else {
            throw Failure(KioskCause.noTemplates(in: config.templates ?? Assets.root)).about("templates")
        }
        templates = try entries.map { entry throws(Failure) in
            let file = try CardFile(entry.path)
            let source = ExportSource(name: entry.path, card: file.card, pictures: PictureStore(file.folder))
            let errors = Exporter(format: .pdf).inspect(source).errors
            guard errors.isEmpty else { throw Failure(errors) }
            return Template(entry: entry, file: file, version: entry.version(with: file.frontPictures))
        }
        photos = KioskOffer.pictures(in: config.photos ?? Assets.root + "/pictures")
        stickers = config.stickers.map(KioskOffer.pictures) ?? Assets.stickers
        backdrop = try config.backgroundPicture.map { path throws(Failure) in
            do throws(Failure) { return try Backdrop(path) } catch { throw error.about("background: \(path)") }
        }
        offersBlank = config.templates == nil
        languages = config.wordings.map(\.language)
        do throws(Failure) { _ = try config.logo.map(Picture.verified) } catch {
            throw error.about("logo: \(config.logo ?? "")")
        }
    }

    private static func pictures(in folder: String) -> [FileEntry] {
        FileEntry.files(in: folder).filter { (try? Picture(path: $0.path)) != nil }
    }

    var hasChoice: Bool { templates.count > 1 || offersBlank }

    /// What a visitor can start from; nil is the blank card.
    func designs(in language: Language) -> [Template?] {
        templates.map { $0.translated(into: language) } + (offersBlank ? [nil] : [])
    }

    /// Reads the templates' pictures.
    func ownWork() -> OwnWork {
        let elements = languages.flatMap { language in
            templates.flatMap { $0.file.translated(into: language).card.allElements }
        }
        let copies = templates.flatMap {
            $0.file.card.sources.compactMap($0.file.folder.startOfCopy)
        }
        return OwnWork(
            ids: Set(elements.map(\.id)), texts: Set(elements.compactMap(\.text?.text)), copies: copies,
            tinted: elements.filter { $0.image?.filter != nil })
    }

    /// A line for each template that loses much when it fills `paper`.
    package func misfits(on paper: Size) -> [String] {
        templates.compactMap { template in
            let card = template.file.card
            let lost =
                1 - PrintLayout.side(card, page: 0, covering: paper).placements[0].face.region.size.area
                / card.size.area
            return lost > KioskOffer.mostCropped
                ? "warning: \(template.entry.path) suits the paper badly: \(Int(lost * 100))% of it is cut off" : nil
        }
    }
}
