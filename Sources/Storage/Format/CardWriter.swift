import Foundation
import Layout

/// Writes a card as indented JSON in a fixed order, leaving out most keys that hold their default.
package enum CardWriter {
    package static func data(for card: Card) -> Data {
        let icons = card.icons.sorted { $0.key < $1.key }.map { JSONValue.Member($0.key, .string($0.value)) }
        let json = object(
            [
                "version": JSONValue(Double(CardReader.version)),
                "title": card.title.map(JSONValue.string),
                "size": size(card.size),
                "dpi": JSONValue(card.dpi),
                "fold": card.fold.map(name),
                "stock": card.stock.map(JSONValue.string),
                "data": card.data.map(JSONValue.string),
                "worksheet": card.worksheet.map(JSONValue.string),
                "quantity": card.quantity.map(JSONValue.string),
                "icons": icons.isEmpty ? nil : .object(icons),
                "pages": .array(card.pages.map(page)),
            ])
        return adding(card.foreign, to: json).data
    }

    /// The same, unless the card is past a limit and so would not open again.
    static func checkedData(for card: Card) throws(Failure) -> Data {
        if let breach = Limits.breach(in: card) { throw Failure(breach) }
        let data = data(for: card)
        try JSONSyntax.checkSize(of: data)
        return data
    }

    private static func page(_ page: Page) -> JSONValue {
        let json = object(["background": paint(page.background), "elements": .array(page.elements.map(element))])
        return adding(page.foreign, to: json)
    }

    private static func element(_ element: Element) -> JSONValue {
        let origin = origin(of: element)
        let head = members(["id": .string(element.id), "type": .string(element.typeName)])
        let tail = members([
            "opacity": number(element.opacity, unless: 1),
            "shadow": flag(element.hasShadow),
            "locked": flag(element.isLocked),
            "fixed": flag(element.isFixed && (element.image != nil || element.text != nil)),
            "showIf": element.showIf.map(JSONValue.string),
            "transform": transform(of: element, origin: origin),
            "elements": element.group.map { group in
                .array(group.elements.map { self.element($0.moved(by: Motion(shift: -origin))) })
            },
        ])
        return adding(element.foreign, to: .object(head + content(of: element) + tail))
    }

    /// A group's centre as it was written, unless scaling has taken that further off than a file may say.
    private static func origin(of element: Element) -> Point {
        guard let group = element.group else { return .zero }
        let offsets = group.elements.map { $0.transform.placement.apply(to: origin(of: $0)) - group.origin }
        let all = offsets + [element.transform.placement.apply(to: group.origin)]
        return all.allSatisfy { Limits.offset.contains($0.x) && Limits.offset.contains($0.y) } ? group.origin : .zero
    }

    /// An object that would be left out is written if it has unknown keys to carry.
    static func holdsForeignKeys(_ element: Element, in path: String...) -> Bool {
        element.foreign.byPath.keys.contains { $0.starts(with: path) }
    }

    private static func transform(of element: Element, origin: Point) -> JSONValue? {
        let box = element.transform
        if case .unknown = element.content, box == Transform(), !holdsForeignKeys(element, in: "transform") {
            return nil
        }
        let offset = box.placement.apply(to: origin)
        let rotation = abs(box.rotation.degrees) > 360 ? box.rotation.normalized : box.rotation
        let hasSize = element.group?.elements.isEmpty != false || holdsForeignKeys(element, in: "transform", "size")
        // Nothing else bounds the size of a group.
        let bounded = Size(box.size.width.clamped(to: Limits.length), box.size.height.clamped(to: Limits.length))
        return object([
            "size": hasSize ? size(bounded) : nil,
            "rotation": JSONValue(rotation.degrees),
            "offset": object(["x": JSONValue(offset.x), "y": JSONValue(offset.y)]),
        ])
    }

    private static func size(_ size: Size) -> JSONValue {
        object(["width": JSONValue(size.width), "height": JSONValue(size.height)])
    }

    static func color(_ color: Color) -> JSONValue { .string(color.field ?? color.hex) }
    static func number(_ value: Double, unless usual: Double) -> JSONValue? {
        JSONValue(value) == JSONValue(usual) ? nil : JSONValue(value)
    }
    static func flag(_ isSet: Bool) -> JSONValue? { isSet ? .bool(true) : nil }
    static func name(_ choice: some RawRepresentable<String>) -> JSONValue { .string(choice.rawValue) }
    static func object(_ pairs: KeyValuePairs<String, JSONValue?>) -> JSONValue { .object(members(pairs)) }

    static func members(_ pairs: KeyValuePairs<String, JSONValue?>) -> [JSONValue.Member] {
        pairs.compactMap { key, value in value.map { JSONValue.Member(key, $0) } }
    }

    /// Puts unknown keys back into the objects that they came from, where those still exist.
    static func adding(_ foreign: ForeignKeys, to json: JSONValue, at path: [String] = []) -> JSONValue {
        guard !foreign.byPath.isEmpty, case .object(let members) = json else { return json }
        let known = members.map { JSONValue.Member($0.key, adding(foreign, to: $0.value, at: path + [$0.key])) }
        return .object(known + foreign.byPath[path, default: []])
    }
}
