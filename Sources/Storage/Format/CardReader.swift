import Foundation
import Layout

/// Reads the card format: fills in defaults, mends ids, and names the place of whatever is wrong.
package struct CardReader {
    package struct Reading: Sendable {
        package var card: Card
        /// Only a lenient reading has errors among them. Whatever those are about has its default.
        package var findings: [Finding]
    }

    static let version: Int = 2
    /// Stands in for an id that is absent or repeated, until all the given ones are known.
    private static let noID: Element.ID = "\u{0}"

    private let refusal: (String) -> FileCause?
    private var version: Int = 1
    private var refusals: [String: FileCause?] = [:]
    private var ids: Set<Element.ID> = [CardReader.noID]

    /// Reads a card. `refusal` says why an image's source may not be used, if it may not.
    /// A lenient reading throws only if no card at all can be made out.
    package static func read(_ data: Data, isLenient: Bool = false, refusal: @escaping (String) -> FileCause?)
        throws(Failure) -> Reading
    {
        let (card, findings) = try Fields.survey(data) { fields in
            var reader = CardReader(refusal: refusal)
            return reader.card(fields)
        }
        guard findings.errors.isEmpty || isLenient && !findings.isHopeless else { throw Failure(findings.errors) }
        return Reading(card: card, findings: findings.errors + findings.warnings)
    }

    private mutating func card(_ fields: Fields) -> Card? {
        version = fields.whole("version", in: 1...1_000_000_000) ?? 1
        guard version <= CardReader.version else {
            fields.fail("version", FormatCause.newerVersion)
            return nil
        }
        setAside(VersionOne.cardKeys, of: fields)
        var card = Card(title: fields.string("title"), fold: fields.choice("fold"))
        card.size = size(fields.object("size"), default: Settings.cardSize, in: Limits.cardSide)
        card.dpi = fields.number("dpi", in: Limits.dpi) ?? Settings.cardDPI
        card.data = fields.string("data")
        if let cause = card.data.flatMap({ refusal(of: $0) }) { fields.fail("data", cause) }
        card.worksheet = fields.string("worksheet")
        card.quantity = fields.string("quantity")
        card.stock = fields.string("stock")
        card.icons = fields.object("icons").map { icons($0) } ?? [:]
        fields.require("pages")
        let admit = { (count: Int) -> Bool in
            if count == 0 { fields.fail("pages", FormatCause.noPages) }
            if count > Limits.pages { fields.fail("pages", FormatCause.tooManyPages(count)) }
            return count <= Limits.pages
        }
        card.pages = fields.list("pages", admit: admit, standIn: Page()) { fields in
            let background = fields.paint("background")
            var page = Page(elements: elements(of: fields, depth: 0))
            page.background = background ?? page.background
            page.foreign = fields.foreignKeys()
            return page
        }
        card.foreign = fields.foreignKeys()
        makeUpIDs(in: &card)
        card.shareIcons()
        // Offsets that are each within the limit can add up, through groups, to one that is not.
        if fields.isSound, let breach = Limits.breach(in: card) { fields.fail(nil, breach, hopeless: true) }
        return card.pages.isEmpty ? nil : card
    }

    func setAside(_ keys: @autoclosure () -> [String], of fields: Fields) {
        if version == 1 { fields.setAside(keys()) }
    }

    private mutating func icons(_ fields: Fields) -> [String: String] {
        let names = fields.names
        guard names.count <= Limits.icons else {
            fields.fail(nil, FormatCause.tooManyIcons, hopeless: true)
            return [:]
        }
        var icons: [String: String] = [:]
        for name in names {
            guard let source = fields.string(name) else { continue }
            if let cause = refusal(of: source) { fields.fail(name, cause) }
            if (1...100).contains(name.unicodeScalars.count) {
                icons[name] = source
            } else {
                fields.fail(name, FormatCause.iconName)
            }
        }
        return icons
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

    mutating func elements(of owner: Fields, depth: Int) -> [Element] {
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
        let kind = isClaimed ? nil : Element.Kind(rawValue: type.lowercased())
        if kind == .group, depth == Limits.groupDepth {
            fields.fail("elements", FormatCause.groupsTooDeep, hopeless: true)
            return nil
        }
        if let kind {
            readContent(kind, into: &element, from: fields, depth: depth)
        } else if isClaimed {
            fields.warn("type", FormatCause.claimedType(keptAs: element.typeName))
        } else if !type.hasPrefix("x-"),
            let likely = Spelling.nearest(to: type, among: Element.Kind.allCases.map(\.rawValue))
        {
            // Any other type may be a later version's, and is for whoever draws the card to complain of.
            fields.warn("type", FormatCause.unknownType(likely: likely))
        }
        element.opacity = fields.number("opacity", in: 0...1) ?? 1
        element.isLocked = fields.flag("locked") ?? false
        element.isFixed = (kind == .image || kind == .text) && fields.flag("fixed") == true
        element.hasShadow = fields.flag("shadow") ?? false
        element.showIf = fields.string("showIf").map { Field.sole(in: $0) ?? $0 }
        element.foreign = fields.foreignKeys(warns: kind != nil)
        return element
    }

    func size(_ fields: Fields?, default size: Size, in range: ClosedRange<Double>) -> Size {
        Size(fields?.number("width", in: range) ?? size.width, fields?.number("height", in: range) ?? size.height)
    }

    /// Why a picture's source may not be used, if it may not.
    mutating func refusal(of source: String) -> FileCause? {
        let cause = refusals[source] ?? refusal(source)
        refusals[source] = .some(cause)
        return cause
    }

    private func transform(_ fields: Fields?) -> Transform {
        let offset = fields?.object("offset")
        return Transform(
            size: size(fields?.object("size"), default: Settings.defaultElementSize, in: Limits.length),
            rotation: Angle(degrees: fields?.number("rotation", in: Limits.offset) ?? 0),
            offset: Point(offset?.number("x", in: Limits.offset) ?? 0, offset?.number("y", in: Limits.offset) ?? 0))
    }
}
