import Foundation
import Layout

/// Reads the cards that the iOS app of the book *SwiftUI Apprentice* saves.
package enum RWCard {
    /// By `frameIndex`.
    private static let frames: [Shape] = [
        .ellipse, .rectangle, .roundedRectangle, .heart, .lens, .chevron, .cone, .cloud, .diamond, .hexagon, .octagon,
    ]
    private static let tallestText: Double = 200

    /// The card at `path`, and the folder that its pictures are in.
    package static func read(_ path: String, pictures: (CardFolder) -> any PictureProbe) throws(Failure) -> (
        card: Card, folder: CardFolder, warnings: [Finding]
    ) {
        let bytes = try CardFile.bytes(at: path)
        let folder = CardFolder(around: path)
        let probe = pictures(folder)
        do throws(Failure) {
            let (card, warnings) = try Fields.read(bytes) { RWCard.card($0, folder: folder, probe: probe) }
            return (card, folder, warnings)
        } catch {
            throw error.about(path)
        }
    }

    private static func card(_ fields: Fields, folder: CardFolder, probe: any PictureProbe) -> Card {
        if !["backgroundColor", "imageElements", "textElements"].contains(where: fields.has) {
            fields.fail(nil, FormatCause.notAnRWCard)
        }
        let background = color(fields, "backgroundColor") ?? .white
        var elements = fields.elements("imageElements") { image($0, folder: folder, probe: probe) }
        elements += fields.elements("textElements", text)
        for index in elements.indices { elements[index].id = "e\(index + 1)" }
        return Card(size: Size(1300, 2000), pages: [Page(background: background, elements: elements)])
    }

    private static func image(_ fields: Fields, folder: CardFolder, probe: any PictureProbe) -> Element {
        var box = transform(fields)
        var image = ImageContent(source: fields.string("imageFilename"), fit: .contain)
        var pixels: Size?
        if let source = image.source {
            if let cause = folder.refusal(of: source) {
                fields.fail("imageFilename", cause)
            } else if (try? folder.path(of: source)) == nil {
                fields.warn("imageFilename", FileCause.missing(JSONValue.string(source).brief))
            } else {
                pixels = probe.size(of: source)
            }
        } else {
            fields.warn("imageFilename", FormatCause.noPicture)
        }
        image.frame = fields.whole("frameIndex", in: 0...frames.count - 1).map { frames[$0] } ?? .rectangle
        if image.frame == .ellipse {
            // That frame is a true circle in the middle of the fitted picture, and ours fills its box.
            let side = (pixels?.fitted(in: box.size) ?? box.size).shorterSide
            box.size = Size(square: side.clamped(to: Limits.length))
            image.fit = .cover
        }
        return Element(id: "", .image(image), transform: box)
    }

    private static func text(_ fields: Fields) -> Element {
        var box = transform(fields)
        box.size.height = min(box.size.height, tallestText)
        var text = TextContent(fields.words("text").split(whereSeparator: \.isNewline).joined(separator: " "))
        let font = AppleFont(fields.string("textFont") ?? "")
        text.font = font.family
        text.isBold = font.isBold
        text.isItalic = font.isItalic
        text.color = color(fields, "textColor").map(Paint.color) ?? text.color
        return Element(id: "", .text(text), transform: box)
    }

    private static func transform(_ owner: Fields) -> Transform {
        let fields = owner.object("transform")
        let size = fields?.numbers("size", count: 2, in: Limits.length).map { Size($0[0], $0[1]) }
        return Transform(
            size: size ?? Settings.defaultElementSize,
            rotation: Angle(degrees: fields?.object("rotation")?.number("degrees", in: Limits.offset) ?? 0),
            offset: fields?.numbers("offset", count: 2, in: Limits.offset).map { Point($0[0], $0[1]) } ?? .zero)
    }

    private static func color(_ fields: Fields, _ key: String) -> Color? {
        // A wide-gamut colour, written as sRGB, lies a little outside 0 to 1.
        fields.numbers(key, count: 4, in: -1...2).map { parts in
            let bytes = parts.map { UInt8(($0.clamped(to: 0...1) * 255).rounded()) }
            return Color(red: bytes[0], green: bytes[1], blue: bytes[2], alpha: bytes[3])
        }
    }
}
