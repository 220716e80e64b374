/// Something on a page: a shape, an image, a text or a group of them.
public struct Element: Equatable, Identifiable, Sendable {
    public typealias ID = String

    /// Boxed, because each undo step copies a page's list of elements.
    public indirect enum Content: Equatable, Sendable {
        case shape(ShapeContent)
        case image(ImageContent)
        case text(TextContent)
        case group(GroupContent)
        /// A type from another version or program. Its keys are among the element's foreign ones.
        case unknown(type: String)
    }

    /// Unique within a card.
    public var id: ID
    public var content: Content
    public var transform: Transform
    public var opacity: Double = 1
    public var isLocked: Bool = false
    public var hasShadow: Bool = false
    public var foreign: ForeignKeys = ForeignKeys()

    public init(id: ID, _ content: Content, transform: Transform = Transform()) {
        self.id = id
        self.content = content
        self.transform = transform
    }

    /// The name of the element's type in a card file.
    public var typeName: String {
        switch content {
        case .shape: "shape"
        case .image: "image"
        case .text: "text"
        case .group: "group"
        case .unknown(let type): type
        }
    }

    /// The element after `motion`. Font size, border, corner radius and a group's members scale with it.
    public func moved(by motion: Motion) -> Element {
        var moved = self
        moved.transform = motion.apply(to: transform)
        let factor = motion.scale
        guard factor != 1 else { return moved }
        moved.border?.width *= factor
        moved.shape?.cornerRadius? *= factor
        moved.text?.fontSize? *= factor
        if var group {
            group.elements = group.elements.map { $0.moved(by: Motion(scale: factor)) }
            group.origin = group.origin * factor
            moved.content = .group(group)
        }
        return moved
    }

    /// Whether the two are drawn alike, allowing for rounding in their lengths.
    public func looksLike(_ other: Element, tolerance: Double = 1e-4) -> Bool {
        guard transform.isClose(to: other.transform, tolerance: tolerance), opacity == other.opacity,
            hasShadow == other.hasShadow
        else { return false }
        if let mine = group?.elements, let theirs = other.group?.elements {
            return mine.elementsEqual(theirs) { $0.looksLike($1, tolerance: tolerance) }
        }
        if content == other.content { return true }
        func settle(_ mine: Double?, on theirs: Double?) -> Double? {
            guard let mine, let theirs, abs(mine - theirs) <= tolerance else { return mine }
            return theirs
        }
        var settled = self
        settled.border?.width = settle(border?.width, on: other.border?.width) ?? 0
        settled.shape?.cornerRadius = settle(shape?.cornerRadius, on: other.shape?.cornerRadius)
        settled.text?.fontSize = settle(text?.fontSize, on: other.text?.fontSize)
        return settled.content == other.content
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

    public var group: GroupContent? {
        if case .group(let group) = content { group } else { nil }
    }

    /// The border of a shape or an image.
    public var border: Border? {
        get { shape?.border ?? image?.border }
        set {
            shape?.border = newValue
            image?.border = newValue
        }
    }
}

extension [Element] {
    /// These elements and everything inside their groups, each group before its members.
    public var flattened: [Element] {
        reduce(into: []) { all, element in
            all.append(element)
            if let group = element.group { all += group.elements.flattened }
        }
    }

    /// The files that these elements show, those inside groups too.
    public var sources: Set<String> { Set(flattened.compactMap(\.image?.source)) }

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
