/// Where in the stack to send the selection.
public enum Restacking: Sendable {
    case front, forward, backward, back
}

/// Moving, ordering and grouping the selection. Locked elements stay where they are.
extension Editor {
    /// A single selected element's own box, or an upright one around several.
    public var selectionBox: Transform { Transform(selecting: selected.map(\.transform)) }

    public mutating func moveSelection(by motion: Motion) {
        editElements(Set(loose.map(\.id))) { $0 = $0.moved(by: motion) }
    }

    public mutating func turnSelection(to angle: Angle) {
        moveSelection(by: Motion(rotation: angle.normalized - selectionBox.rotation, about: selectionBox.offset))
    }

    /// Sets one side's length about the centre. What cannot change its proportions is scaled.
    public mutating func resizeSelection(to side: Double, along axis: Axis, pictures: any PictureProbe) {
        let box = selectionBox
        guard side > 0 else {
            refusal = .noSize
            return
        }
        guard let element = onlySelected, element.body.hasFreeProportions, !loose.isEmpty else {
            return moveSelection(by: Motion(scale: side / axis.of(box.size), about: box.offset))
        }
        let rect = Rect(center: .zero, size: axis.size(side, across: axis.across.of(box.size)))
        editElements([element.id]) { $0 = $0.reshaped(to: rect, about: .zero, pictures: pictures) }
    }

    /// Lines several elements up with each other, or a single one with the card.
    public mutating func align(_ edge: Edge, along axis: Axis) {
        let frame = selection.count > 1 ? Transform(around: selected.map(\.transform)).bounds : card.rect
        editElements(Set(loose.map(\.id))) { element in
            let gap = edge.of(frame, along: axis) - edge.of(element.transform.bounds, along: axis)
            element.transform.offset += axis.point(gap)
        }
    }

    /// Makes the gaps between the selected elements equal; the outer two stay.
    public mutating func distribute(along axis: Axis) {
        let row = loose.sorted { axis.of($0.transform.offset) < axis.of($1.transform.offset) }
        let rects = row.map(\.transform.bounds)
        guard row.count > 2, let first = rects.first, let last = rects.last else { return }
        var cursor = axis.of(first.origin)
        let filled = rects.reduce(0) { $0 + axis.of($1.size) }
        let gap = (Edge.end.of(last, along: axis) - cursor - filled) / Double(row.count - 1)
        var shifts: [Element.ID: Point] = [:]
        for (element, rect) in zip(row, rects) {
            shifts[element.id] = axis.point(cursor - axis.of(rect.origin))
            cursor += axis.of(rect.size) + gap
        }
        editElements(Set(shifts.keys)) { $0.transform.offset += shifts[$0.id] ?? .zero }
    }

    public mutating func restack(_ restacking: Restacking) {
        let ids = Set(movable.map(\.id))
        let isChosen = { (element: Element) in ids.contains(element.id) }
        let towardsBack = restacking == .back || restacking == .backward
        editMembers(of: enteredGroup) { members in
            if towardsBack { members.reverse() }
            if restacking == .front || restacking == .back {
                members = members.filter { !isChosen($0) } + members.filter(isChosen)
            } else {
                for position in members.indices.dropLast().reversed()
                where isChosen(members[position]) && !isChosen(members[position + 1]) {
                    members.swapAt(position, position + 1)
                }
            }
            if towardsBack { members.reverse() }
        }
    }

    public mutating func setLocked(_ isLocked: Bool) {
        editElements(selection) { $0.isLocked = isLocked }
    }

    /// Makes one group of the selection, at the depth of its frontmost element.
    public mutating func group() {
        let members = movable
        guard members.count > 1, let front = members.last else { return }
        let ids = Set(members.map(\.id))
        let box = Transform(around: members.map(\.transform))
        let group = Element(id: newID(), grouping: members.map { $0.moved(by: box.placement.inverse) }, placement: box)
        editMembers(of: enteredGroup, selecting: [group.id]) { siblings in
            siblings = siblings.compactMap { $0.id == front.id ? group : ids.contains($0.id) ? nil : $0 }
        }
    }

    /// Replaces each selected group by its members, which take on its opacity and its shadow.
    public mutating func ungroup() {
        let groups = movable.filter { $0.group != nil }
        let ids = Set(groups.map(\.id))
        editMembers(of: enteredGroup, selecting: groups.flatMap(\.placedMembers).map(\.id)) { siblings in
            siblings = siblings.flatMap { element -> [Element] in
                guard ids.contains(element.id) else { return [element] }
                return element.placedMembers.map { member in
                    var member = member
                    member.opacity *= element.opacity
                    member.hasShadow = member.hasShadow || element.hasShadow
                    return member
                }
            }
        }
    }
}
