/// Putting elements on the page and taking them off.
extension Editor {
    /// Adds an element in front, near the card's centre, and selects it.
    @discardableResult
    public mutating func add(_ content: Element.Content, size: Size, run: String? = nil) -> Element.ID {
        var element = Element(id: newID(), content, transform: Transform(size: size))
        element.transform.offset = freeShift(for: element)
        editMembers(of: nil, run: run, selecting: [element.id]) { $0.append(element) }
        return element.id
    }

    /// Adds a shape in a random colour other than the background's.
    public mutating func addShape(_ shape: Shape) {
        let fill = Color.random(from: Color.palette.filter { $0 != page.background }, using: &generator)
        add(.shape(ShapeContent(shape, fill: fill)), size: shape.proportions * (card.size.shorterSide * 0.36))
    }

    /// Adds a text in a colour that can be read on the background.
    @discardableResult
    public mutating func addText(_ text: TextContent, run: String? = nil) -> Element.ID {
        var text = text
        text.color = page.background.isLight ? .black : .white
        text.wraps = true
        let width = card.size.shorterSide * 0.7
        let lines = Double(text.shown.count(where: \.isNewline) + 1)
        return add(.text(text), size: Size(width, min(width * 0.2 * lines, card.size.height * 0.8)), run: run)
    }

    /// Adds copies of `elements` in front, under new ids, and selects them. They keep their places unless that
    /// would hide them behind their originals or put them off the card.
    public mutating func paste(_ elements: [Element]) {
        insertCopies(of: elements, in: nil)
    }

    public mutating func duplicate() {
        insertCopies(of: selected, in: enteredGroup)
    }

    public mutating func deleteSelection() {
        let doomed = Set(movable.map(\.id))
        editMembers(of: enteredGroup) { $0.removeAll { doomed.contains($0.id) } }
    }

    /// `elements` and all their members under new ids.
    mutating func copies(of elements: [Element]) -> [Element] {
        elements.mapDeep { $0.id = newID() }
    }

    private mutating func insertCopies(of elements: [Element], in group: Element.ID?) {
        let box = Transform(around: elements.map(\.transform))
        let home = Motion(shift: box.bounds.intersects(card.rect) ? .zero : -box.offset)
        guard let first = elements.first else { return }
        let place = home.apply(to: box).bounds
        let step = freeShift(for: first.moved(by: home))
        let motion = home.then(Motion(shift: place.moved(by: step).intersects(card.rect) ? step : -step))
        var added = copies(of: elements).map { $0.moved(by: motion) }
        for position in added.indices { added[position].isLocked = false }
        editMembers(of: group, selecting: added.map(\.id)) { $0 += added }
    }

    /// How far `element` must step so as not to lie exactly on another one.
    func freeShift(for element: Element) -> Point {
        let taken = Set((page.elements + siblings).map(\.transform.offset.rounded))
        let steps = (0..<12).lazy.map { Settings.duplicateOffset * Double($0) }
        return steps.first { !taken.contains((element.transform.offset + $0).rounded) } ?? .zero
    }
}

extension Shape {
    /// The box in which the shape looks most like itself, with a longer side of 1.
    public var proportions: Size {
        switch self {
        case .capsule, .lens: Size(1, 0.5)
        case .cloud: Size(1, 0.62)
        case .triangle, .hexagon: Size(1, 0.866)
        case .star, .heart: Size(1, 0.94)
        case .cone, .diamond: Size(0.75, 1)
        case .rectangle, .roundedRectangle, .ellipse, .octagon, .chevron: Size(1, 1)
        }
    }
}
