/// Elements that move, turn and scale as one.
public struct GroupContent: Equatable, Sendable {
    /// Back to front, with offsets from the centre of the group's box along its axes.
    public internal(set) var elements: [Element]
    /// The point, in the same space, that the card file calls the group's centre. In a file written by hand
    /// the members need not be balanced about it, and saving must give back the numbers that were written.
    public internal(set) var origin: Point
}

extension GroupContent: ElementContent {
    public var content: Element.Content { .group(self) }
    public var border: Border? {
        get { nil }
        set {}
    }
    public var sources: [String] {
        get { [] }
        set {}
    }
    public var words: String? { nil }
    public var breach: Breach? { nil }
    public var hasFreeProportions: Bool { false }
    public var fillsBox: Bool { false }
    public var staysInBox: Bool { false }
    public var overhang: Double { elements.lazy.map(\.body.overhang).max() ?? 0 }
    public var colors: [Color] { [] }
    public var opening: Opening? { .enter }

    public mutating func scale(by factor: Double) {
        elements = elements.map { $0.moved(by: Motion(scale: factor)) }
        origin = origin * factor
    }

    public mutating func fill(by filler: Filler) {
        elements = elements.map { $0.filled(by: filler) }
    }

    public func looksLike(_ other: Element.Content, tolerance: Double) -> Bool {
        guard case .group(let other) = other else { return false }
        return elements.elementsEqual(other.elements) { $0.looksLike($1, tolerance: tolerance) }
    }

    public func holds(_ point: Point, in box: Rect, for test: HitTest) -> Bool {
        box.contains(point) && elements.contains { test.holds(point, $0) }
    }
}

extension Element {
    /// A group of `members`, whose offsets run from `placement`'s centre along its axes.
    public init(id: ID, grouping members: [Element], placement: Transform = Transform()) {
        self.init(id: id, .group(GroupContent(elements: [], origin: .zero)), transform: placement)
        setMembers(members)
    }

    /// Replaces a group's members, given in its present own space, and fits its box around them. Nothing moves.
    public mutating func setMembers(_ members: [Element]) {
        guard let group else { return }
        let box = members.isEmpty ? transform.localRect : Transform(around: members.map(\.transform)).bounds
        let recentre = Motion(shift: -box.center)
        transform = transform.part(box)
        content = .group(
            GroupContent(elements: members.map { $0.moved(by: recentre) }, origin: group.origin - box.center))
    }

    /// A group's members in the space that the group itself lies in.
    public var placedMembers: [Element] { group?.elements.map { $0.moved(by: transform.placement) } ?? [] }
}
