import Layout

/// What would keep a card from coming out as it should. Each line begins with its place in the card's file.
package struct Inspection: Sendable {
    /// The card cannot be drawn whole.
    package private(set) var errors: [String] = []
    package private(set) var warnings: [String] = []
    /// It comes out as it shows, but that may not be what was meant.
    package private(set) var advice: [String] = []

    private let card: Card
    private let pictures: PictureStore

    /// Looks over `pages` of `card`. A photo that is damaged past its header shows only once it has been decoded.
    package init(_ card: Card, pages: [Int], pictures: PictureStore) {
        self.card = card
        self.pictures = pictures
        PainterPool.shared.withPainter { painter in
            for number in pages { inspect(card.pages[number].elements, at: "pages[\(number)]", painter.typesetter) }
        }
    }

    private mutating func inspect(_ elements: [Element], at owner: String, _ typesetter: Typesetter) {
        for (position, element) in elements.enumerated() {
            let place = "\(owner).elements[\(position)]"
            switch element.content {
            case .shape: break
            case .group: inspect(element.placedMembers, at: place, typesetter)
            case .unknown(let type): errors.append("\(place).type: \"\(type)\" is not one of shape, image, text, group")
            case .image(let image):
                guard let source = image.source else {
                    warnings.append("\(place): this photo slot is empty")
                    continue
                }
                errors += pictures.failure(of: source)?.about("\(place).source").lines ?? []
                let shortfalls = (try? pictures.picture(source)?.get().shortfalls) ?? []
                warnings += Failure(shortfalls).about("\(place).source: \"\(source)\"").lines
                if let resolution = element.softness(dpi: card.dpi, pictures: pictures) {
                    advice.append(
                        "\(place): the photo has only \(Int(resolution)) pixels an inch here, and will print soft")
                }
            case .text(let text):
                guard !text.showsPrompt else {
                    warnings.append("\(place): nothing has been typed for \"\(text.shown)\"")
                    continue
                }
                let block = typesetter.set(text, in: element.transform.localRect)
                if !Fonts.isInstalled(text.font) { warnings.append("\(place).font: \"\(text.font)\" is not installed") }
                if !block.ink.isEmpty,
                    !element.transform.part(block.ink).corners.allSatisfy(
                        card.rect.expanded(by: block.fontSize * 0.05).contains)
                {
                    advice.append("\(place): the text runs off the card")
                }
                if block.hasMissingGlyphs {
                    warnings.append("\(place).text: no installed font has all of its characters")
                }
                if block.fontSize / card.dpi * 72 < 6, block.fontSize < text.fontSize ?? .infinity {
                    warnings.append("\(place).text: it has shrunk to under 6 pt to fit its box")
                }
            }
        }
    }
}

extension Element {
    /// If this is a photo that has been looked up, and has too few pixels to print sharply: how many of them fall on an inch of paper.
    package func softness(dpi: Double, pictures: PictureStore) -> Double? {
        guard let picture = image?.source.flatMap({ try? pictures.picture($0, waiting: false)?.get() }),
            !picture.isVector,
            let shown = picturePlacement(pictures.known)?.picture
        else { return nil }
        let resolution = picture.size.width / shown.width * dpi
        return resolution < min(Settings.sharpResolution, dpi * 0.99) ? resolution : nil
    }
}
