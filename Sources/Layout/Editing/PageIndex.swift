/// Finds an element of a page by its id, however deep in groups it lies.
struct PageIndex: Sendable {
    typealias Place = (parent: Element.ID?, position: Int)

    private var places: [Element.ID: Place] = [:]

    init(_ elements: [Element]) {
        places.reserveCapacity(elements.count)
        add(elements, in: nil)
    }

    private mutating func add(_ elements: [Element], in parent: Element.ID?) {
        for (position, element) in elements.enumerated() {
            places[element.id] = (parent, position)
            if let group = element.group { add(group.elements, in: element.id) }
        }
    }

    var count: Int { places.count }

    func contains(_ id: Element.ID) -> Bool { places[id] != nil }

    func place(of id: Element.ID) -> Place? { places[id] }

    func parent(of id: Element.ID) -> Element.ID? { places[id]?.parent }

    /// The element's position among its siblings, from the back.
    func position(of id: Element.ID) -> Int? { places[id]?.position }

    /// The positions that lead from the page down to `id`; empty for nil, which stands for the page.
    func path(to id: Element.ID?) -> [Int] {
        guard let id, let place = places[id] else { return [] }
        return path(to: place.parent) + [place.position]
    }

    /// Puts `elements` in the places of their namesakes among `siblings`.
    func put(_ elements: [Element], among siblings: inout [Element]) {
        for element in elements {
            if let position = position(of: element.id) { siblings[position] = element }
        }
    }

    /// The groups around `id`, innermost first.
    func ancestors(of id: Element.ID) -> [Element.ID] { parent(of: id).map { [$0] + ancestors(of: $0) } ?? [] }
}

extension [Element] {
    /// Whether the same ids lie in the same order and the same groups, so that one index serves both.
    package func hasSameIDs(as other: [Element]) -> Bool {
        count == other.count
            && indices.allSatisfy { position in
                self[position].id == other[position].id
                    && (self[position].group?.elements ?? []).hasSameIDs(as: other[position].group?.elements ?? [])
            }
    }

    /// Changes the members of the group at `path`, which `change` sees in this list's own space.
    /// The groups around them are fitted again, and one left empty goes.
    mutating func editMembers(at path: ArraySlice<Int>, _ change: (inout [Element]) -> Void) {
        guard let position = path.first else { return change(&self) }
        let before = self[position].placedMembers
        var members = before
        members.editMembers(at: path.dropFirst(), change)
        if members.isEmpty {
            remove(at: position)
        } else if members != before {
            let inward = self[position].transform.placement.inverse
            self[position].setMembers(members.map { $0.moved(by: inward) })
        }
    }
}
