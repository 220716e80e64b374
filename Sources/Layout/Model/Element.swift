/// Something on a page: a shape, an image, a text, a drawing, a code or a group of them.
public struct Element: Equatable, Identifiable, Sendable {
    public typealias ID = String

    /// Unique within a card.
    public var id: ID
    public var content: Content
    public var transform: Transform
    public var opacity: Double = 1
    public var isLocked: Bool = false
    /// Of a photo or a text: whether its box stays where it is, while what it holds can be changed.
    public var isFixed: Bool = false
    public var hasShadow: Bool = false
    /// The column whose cell says whether it shows.
    public var showIf: String?
    /// Whether that cell has said no. Only a merged card has such elements.
    public internal(set) var isLeftOut: Bool = false
    public var foreign: ForeignKeys = ForeignKeys()

    public init(id: ID, _ content: Content, transform: Transform = Transform()) {
        self.id = id
        self.content = content
        self.transform = transform
    }

    /// Whether its box may be moved.
    public var isLoose: Bool { !isLocked && !isFixed }

    /// The element after `motion`. Every length in it scales too.
    public func moved(by motion: Motion) -> Element {
        var moved = self
        moved.transform = motion.apply(to: transform)
        if motion.scale != 1 { moved.body.scale(by: motion.scale) }
        return moved
    }

    /// Whether the two are drawn alike, allowing for rounding in their lengths.
    public func looksLike(_ other: Element, tolerance: Double = 1e-4) -> Bool {
        transform.isClose(to: other.transform, tolerance: tolerance) && opacity == other.opacity
            && hasShadow == other.hasShadow && body.looksLike(other.content, tolerance: tolerance)
    }

    /// Has each file that it shows replaced by the one that `replacements` gives for it, if any.
    public mutating func replaceSources(by replacements: [String: String]) {
        body.sources = body.sources.map { replacements[$0] ?? $0 }
    }
}

// MARK: Reaching into the content. Setting a part that the element does not have does nothing.

extension Element {
    public var shape: ShapeContent? {
        get { if case .shape(let shape) = content { shape } else { nil } }
        set { if let newValue, shape != nil { content = .shape(newValue) } }
    }

    public var image: ImageContent? {
        get { if case .image(let image) = content { image } else { nil } }
        set { if let newValue, image != nil { content = .image(newValue) } }
    }

    public var text: TextContent? {
        get { if case .text(let text) = content { text } else { nil } }
        set { if let newValue, text != nil { content = .text(newValue) } }
    }

    public var drawing: DrawingContent? {
        get { if case .drawing(let drawing) = content { drawing } else { nil } }
        set { if let newValue, drawing != nil { content = .drawing(newValue) } }
    }

    public var code: CodeContent? {
        get { if case .code(let code) = content { code } else { nil } }
        set { if let newValue, code != nil { content = .code(newValue) } }
    }

    public var group: GroupContent? {
        if case .group(let group) = content { group } else { nil }
    }

    public var border: Border? {
        get { body.border }
        set { body.border = newValue }
    }
}

extension [Element] {
    /// These elements and everything inside their groups, each group before its members.
    public var flattened: [Element] { flattened { _ in true } }

    func flattened(where isWanted: (Element) -> Bool) -> [Element] {
        reduce(into: []) { all, element in
            if isWanted(element) { all.append(element) }
            if let group = element.group { all += group.elements.flattened(where: isWanted) }
        }
    }

    /// The files that these elements show, those inside groups too.
    public var sources: Set<String> {
        reduce(into: []) { all, element in
            if !element.isLeftOut { all.formUnion(element.group?.elements.sources ?? Set(element.body.sources)) }
        }
    }

    /// These elements with `change` applied to each of them and to everything inside their groups.
    /// It must leave the transforms of a group's members alone.
    public func mapDeep<Failure>(_ change: (inout Element) throws(Failure) -> Void) throws(Failure) -> [Element] {
        var result = self
        for index in indices {
            try change(&result[index])
            if var group = result[index].group {
                group.elements = try group.elements.mapDeep(change)
                result[index].content = .group(group)
            }
        }
        return result
    }
}
