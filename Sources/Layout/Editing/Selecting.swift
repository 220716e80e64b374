extension Editor {
    /// The one selected element, if exactly one is.
    public var onlySelected: Element? { selection.count == 1 ? selection.first.flatMap(element) : nil }

    /// The selected elements that may be changed or deleted, back to front.
    public var movable: [Element] { selected.filter { !$0.isLocked } }

    /// Those of them whose boxes may be moved too.
    public var loose: [Element] { selected.filter(\.isLoose) }

    public mutating func selectAll() {
        select(siblings.compactMap { $0.isLocked ? nil : $0.id })
    }

    public mutating func toggleSelection(of id: Element.ID) {
        select(selection.contains(id) ? Array(selection.subtracting([id])) : [id] + selection)
    }

    /// Selects the element in front of the selection, or the one behind, going round at the ends.
    public mutating func selectNeighbour(backwards: Bool = false) {
        let ids = backwards ? siblings.reversed().map(\.id) : siblings.map(\.id)
        guard !ids.isEmpty else { return }
        select([ids[((ids.lastIndex(where: selection.contains) ?? -1) + 1) % ids.count]])
    }

    /// Lets go of whatever is locked or lies in a locked group.
    mutating func deselectLocked() {
        let groups = selection.first.map(ancestors) ?? []
        select(groups.contains { element($0)?.isLocked == true } ? [] : movable.map(\.id))
    }

    /// Selects the group around the selection, or else nothing.
    public mutating func selectOutwards() {
        select(enteredGroup.map { [$0] } ?? [])
    }
}
