import Layout
import Rendering

/// What would keep a card from coming out as it should. With an error, it cannot be drawn whole.
package struct Inspection: Sendable {
    /// What is looked for besides faults.
    struct Standard: Sendable {
        /// Whether anybody will read the advice.
        var isThorough: Bool = true
        /// How bad it is for words to lie near the cut; nil if the card will not be trimmed.
        var nearCut: Finding.Severity?
        /// Whether its words come from a table, so that nobody has seen them fit.
        var isMerged: Bool = false
    }

    package private(set) var findings: [Finding] = []
    private let card: Card
    private let pictures: PictureStore
    private let standard: Standard

    /// Looks over `pages` of `card`. A photo that is damaged past its header shows only once it has been decoded.
    package init(_ card: Card, pages: [Int], pictures: PictureStore) {
        self = PainterPool.shared.withPainter {
            Inspection(card, pages: pages, pictures: pictures, standard: Standard(), painter: $0)
        }
    }

    init(_ card: Card, pages: [Int], pictures: PictureStore, standard: Standard, painter: Painter) {
        self.card = card
        self.pictures = pictures
        self.standard = standard
        for number in pages {
            let page = card.pages[number]
            inspect(page.background.colors, at: Place.page(number)["background"])
            inspect(page.elements, at: .page(number), on: page.background, painter)
        }
    }

    private mutating func inspect(_ elements: [Element], at owner: Place, on paper: Paint, _ painter: Painter) {
        for (position, element) in elements.enumerated() where !element.isLeftOut {
            let place = owner["elements"][position]
            inspect(element.body.colors, at: place)
            if standard.isMerged, let breach = element.body.breach { findings.append(Finding(breach, at: place)) }
            switch element.content {
            case .shape, .drawing: break
            case .code(let code):
                findings += code.findings(in: element, dpi: card.dpi, on: paper, painter: painter).map {
                    $0.about(.place($0.severity == .error ? place["value"] : place))
                }
            case .image(let image): inspect(image, of: element, at: place)
            case .text(let text): inspect(text, of: element, at: place, painter.typesetter)
            case .group: inspect(element.placedMembers, at: place, on: paper, painter)
            case .unknown(let type): note(.unknownType(type), at: place["type"], .error)
            }
        }
    }

    private mutating func inspect(_ colors: [Color], at place: Place) {
        guard let field = colors.lazy.compactMap(\.field).first else { return }
        note(standard.isMerged ? .notAColor(field) : .fieldWithoutTable(field), at: place, .error)
    }

    private mutating func inspect(_ image: ImageContent, of element: Element, at place: Place) {
        guard let source = image.source else { return note(.emptySlot, at: place, .warning) }
        findings += faults(of: source).map { $0.about(.place(place["source"])) }
        if let resolution = element.softness(dpi: card.dpi, pictures: pictures) {
            note(.softPhoto(Int(resolution)), at: place, .advice)
        }
    }

    private mutating func inspect(_ text: TextContent, of element: Element, at place: Place, _ typesetter: Typesetter) {
        guard !text.showsPrompt else { return note(.unfilledPrompt(text.shown), at: place, .warning) }
        let block = typesetter.set(text, in: element.transform.localRect)
        let room = card.rect.expanded(by: block.fontSize * 0.05)
        if !Fonts.isInstalled(text.font) { note(.missingFont(text.font), at: place["font"], .warning) }
        for font in Set(text.runs.compactMap(\.style.font)).sorted() where !Fonts.isInstalled(font) {
            note(.missingFont(font), at: place["text"], .warning)
        }
        findings += text.sources.flatMap(faults).map { $0.about(.place(place["text"])) }
        if !block.ink.isEmpty, standard.isThorough || standard.nearCut != nil {
            let corners = element.transform.part(block.ink).corners
            if !corners.allSatisfy(room.contains) {
                note(.textOffCard, at: place, standard.nearCut ?? .advice)
            } else if let severity = standard.nearCut, !corners.allSatisfy(PrintGuides.safeArea(of: card).contains) {
                note(.textNearCut, at: place, severity)
            }
        }
        if block.hasMissingGlyphs { note(.missingGlyphs, at: place["text"], .warning) }
        if block.fontSize / card.dpi * 72 < 6, block.fontSize < text.fontSize ?? .infinity {
            note(.tinyText, at: place["text"], .warning)
        } else if standard.isMerged, block.fontSize < (text.fontSize ?? 0) * 0.97 {
            note(.overflows(points: block.fontSize / card.dpi * 72), at: place["text"], .advice)
        }
    }

    private func faults(of source: String) -> [Finding] {
        let shortfalls = (try? pictures.picture(source)?.get().shortfalls) ?? []
        return (pictures.failure(of: source)?.findings ?? [])
            + shortfalls.map { Finding($0, .warning) }.about("\"\(source)\"")
    }

    private mutating func note(_ cause: OutputCause, at place: Place, _ severity: Finding.Severity) {
        findings.append(Finding(cause, at: place, severity))
    }
}

extension Element {
    /// If this is a photo that has been looked up, and has too few pixels to print sharply: how many of them fall on an
    /// inch of paper.
    package func softness(dpi: Double, pictures: PictureStore) -> Double? {
        guard let picture = image?.source.flatMap({ try? pictures.picture($0, waiting: false)?.get() }),
            !picture.isVector,
            let shown = picturePlacement(pictures.known)?.picture
        else { return nil }
        let resolution = picture.size.width / shown.width * dpi
        return resolution < min(Settings.sharpResolution, dpi * 0.99) ? resolution : nil
    }
}

extension CodeContent {
    /// In millimetres: the least that GS1 allows for a shop's scanners, and about what a phone can resolve.
    private static let narrowestModule: Double = 0.25

    /// Why it cannot be made, or may not scan. `paper` shows through a background that is not opaque.
    package func findings(in element: Element, dpi: Double, on paper: Paint, painter: Painter) -> [Finding] {
        do {
            let module = try painter.barcode(self, in: element.transform.localRect).get().module
            let isSmall = module / dpi * 25.4 < CodeContent.narrowestModule || module < 2
            let ink = Paint.color(color).faded(to: element.opacity).mean.onWhite
            let grounds = (background.isClear ? paper : background).colors.map(\.onWhite)
            // Scanners want dark on light, and about 40% of difference in what the two reflect.
            let isPale = grounds.contains { $0.luminance - ink.luminance < 0.4 }
            return [isSmall ? OutputCause.tinyCode : nil, isPale ? .paleCode : nil].compactMap {
                $0.map { Finding($0, .warning) }
            }
        } catch {
            return [Finding(error)]
        }
    }
}
