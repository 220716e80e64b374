import Foundation
import Layout

/// Reads the card format: fills in defaults, mends ids, and names the place of whatever is wrong.
package struct CardReader {
    package struct Reading: Sendable {
        package var card: Card
        /// Each begins with its place.
        package var warnings: [String]
        /// Only a lenient reading has any. Whatever they are about has its default.
        package var errors: [String] = []
    }

    static let version: Int = 2
    /// Stands in for an id that is absent or repeated, until all the given ones are known.
    private static let noID: Element.ID = "\u{0}"

    private let refusal: (String) -> String?
    private var version: Int = 1
    private var refusals: [String: String?] = [:]
    private var ids: Set<Element.ID> = [CardReader.noID]

    /// Reads a card. `refusal` says why an image's source may not be used, if it may not.
    /// A lenient reading throws only if no card at all can be made out.
    package static func read(_ data: Data, isLenient: Bool = false, refusal: @escaping (String) -> String?)
        throws(Failure) -> Reading
    {
        let (card, findings) = try Fields.survey(data) { fields in
            var reader = CardReader(refusal: refusal)
            return reader.card(fields)
        }
        guard findings.errors.isEmpty || isLenient && !findings.isHopeless else { throw Failure(findings.errors) }
        return Reading(card: card, warnings: findings.warnings, errors: findings.errors)
    }

    static let tooLarge: Failure = Failure("the file is over the limit of 64 MB")

    private mutating func card(_ fields: Fields) -> Card? {
        version = fields.whole("version", in: 1...1_000_000_000) ?? 1
        guard version <= CardReader.version else {
            fields.fail("version", "this card needs a newer Cards; this one reads up to version \(CardReader.version)")
            return nil
        }
        setAside(VersionOne.cardKeys, of: fields)
        var card = Card(title: fields.string("title"), fold: fields.choice("fold"))
        card.size = size(fields.object("size"), default: Settings.cardSize, in: Limits.cardSide)
        card.dpi = fields.number("dpi", in: Limits.dpi) ?? Settings.cardDPI
        fields.require("pages")
        let admit = { (count: Int) -> Bool in
            if count == 0 { fields.fail("pages", "a card needs at least one page") }
            if count > Limits.pages { fields.fail("pages", "\(count) pages are over the limit of 1,000") }
            return count <= Limits.pages
        }
        card.pages = fields.list("pages", admit: admit, standIn: Page()) { fields in
            var page = Page(background: fields.color("background") ?? .white, elements: elements(of: fields, depth: 0))
            page.foreign = fields.foreignKeys()
            return page
        }
        card.foreign = fields.foreignKeys()
        makeUpIDs(in: &card)
        // Offsets that are each within the limit can add up, through groups, to one that is not.
        if fields.isSound, let breach = Limits.breach(in: card) { fields.fail(nil, breach, hopeless: true) }
        return card.pages.isEmpty ? nil : card
    }

    private func setAside(_ keys: @autoclosure () -> [String], of fields: Fields) {
        if version == 1 { fields.setAside(keys(), warning: VersionOne.warning) }
    }

    private mutating func makeUpIDs(in card: inout Card) {
        var serial = 0
        for number in card.pages.indices {
            card.pages[number].elements = card.pages[number].elements.mapDeep { element in
                while element.id == CardReader.noID {
                    serial += 1
                    if !ids.contains("e\(serial)") { element.id = "e\(serial)" }
                }
            }
        }
    }

    private mutating func elements(of owner: Fields, depth: Int) -> [Element] {
        owner.elements("elements", standIn: Element(id: CardReader.noID, .shape(ShapeContent()))) {
            element($0, depth: depth)
        }
    }

    private mutating func element(_ fields: Fields, depth: Int) -> Element? {
        fields.require("type")
        guard let type = fields.string("type") else { return nil }
        let id = fields.string("id").flatMap { ids.insert($0).inserted ? $0 : nil } ?? CardReader.noID
        let box = transform(fields.object("transform"))
        let isClaimed = version == 1 && VersionOne.types.contains(type.lowercased())
        var element = Element(id: id, .unknown(type: isClaimed ? "x-" + type : type), transform: box)
        setAside(VersionOne.keys(ofType: type.lowercased()), of: fields)
        var isKnown = true
        switch type.lowercased() {
        case "shape": element.content = .shape(shape(fields))
        case "image": element.content = .image(image(fields))
        case "text": element.content = .text(text(fields))
        case "group" where depth == Limits.groupDepth:
            fields.fail("elements", "groups are over the limit of 32 deep", hopeless: true)
            return nil
        case "group": element = Element(id: id, grouping: elements(of: fields, depth: depth + 1), placement: box)
        default:
            isKnown = false
            // Any other type may be a later version's, and is for whoever draws the card to complain of.
            if let likely = Spelling.nearest(to: type, among: ["shape", "image", "text", "group"]) {
                fields.warn("type", "unknown type; did you mean \"\(likely)\"?")
            }
        }
        element.opacity = fields.number("opacity", in: 0...1) ?? 1
        element.isLocked = fields.flag("locked") ?? false
        element.hasShadow = fields.flag("shadow") ?? false
        element.foreign = fields.foreignKeys(warns: isKnown)
        return element
    }

    private func size(_ fields: Fields?, default size: Size, in range: ClosedRange<Double>) -> Size {
        Size(fields?.number("width", in: range) ?? size.width, fields?.number("height", in: range) ?? size.height)
    }

    private func transform(_ fields: Fields?) -> Transform {
        let offset = fields?.object("offset")
        return Transform(
            size: size(fields?.object("size"), default: Settings.defaultElementSize, in: Limits.length),
            rotation: Angle(degrees: fields?.number("rotation", in: Limits.offset) ?? 0),
            offset: Point(offset?.number("x", in: Limits.offset) ?? 0, offset?.number("y", in: Limits.offset) ?? 0))
    }

    private func border(_ owner: Fields) -> Border? {
        owner.object("border").map { fields in
            setAside(VersionOne.borderKeys, of: fields)
            return Border(
                color: fields.color("color") ?? Border().color,
                width: fields.number("width", in: Limits.thickness) ?? Border().width)
        }
    }

    private func shape(_ fields: Fields) -> ShapeContent {
        var shape = ShapeContent(fields.choice("shape") ?? .rectangle, fill: fields.color("fill") ?? .blue)
        shape.cornerRadius = fields.number("cornerRadius", in: Limits.thickness)
        shape.border = border(fields)
        return shape
    }

    private mutating func image(_ fields: Fields) -> ImageContent {
        var image = ImageContent(source: fields.string("source"), fit: fields.choice("fit") ?? .cover)
        if let source = image.source {
            let cause = refusals[source] ?? refusal(source)
            refusals[source] = .some(cause)
            if let cause { fields.refuse("source", cause) }
        }
        if let crop = fields.object("crop") {
            let starts = 0...1 - Limits.smallestCrop
            let origin = Point(crop.number("x", in: starts) ?? 0, crop.number("y", in: starts) ?? 0)
            let rest = Size(max(1 - origin.x, Limits.smallestCrop), max(1 - origin.y, Limits.smallestCrop))
            image.crop = Rect(origin: origin, size: size(crop, default: rest, in: Limits.smallestCrop...1))
            // Thirds written as 0.334 and 0.667 are not a mistake.
            if max(image.crop.maxX, image.crop.maxY) > 1.002 {
                fields.fail("crop", "it reaches past the picture's edge")
            }
        }
        image.frame = fields.choice("frame") ?? .rectangle
        image.isFlipped = fields.flag("flipped") ?? false
        image.border = border(fields)
        return image
    }

    private func text(_ fields: Fields) -> TextContent {
        var text = TextContent(fields.words("text"))
        text.font = fields.string("font") ?? text.font
        text.isBold = fields.flag("bold") ?? false
        text.isItalic = fields.flag("italic") ?? false
        text.color = fields.color("color") ?? text.color
        text.alignment = fields.choice("align") ?? text.alignment
        text.fontSize = fields.number("fontSize", in: Limits.length)
        text.wraps = fields.flag("wrap") ?? false
        text.prompt = fields.has("prompt") ? fields.words("prompt") : nil
        return text
    }
}
