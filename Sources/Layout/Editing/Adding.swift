/// Putting elements on the page and taking them off.
extension Editor {
    /// Adds an element in front, near the card's centre unless it has a `place`, and selects it.
    @discardableResult
    public mutating func add(_ content: Element.Content, size: Size, at place: Point? = nil, run: String? = nil)
        -> Element.ID
    {
        var element = Element(id: newID(), content, transform: Transform(size: size))
        element.transform.offset = place ?? freeShift(for: element)
        editMembers(of: nil, run: run, selecting: [element.id]) { $0.append(element) }
        return element.id
    }

    /// Adds a shape in a random colour other than the background's.
    public mutating func addShape(_ shape: Shape) {
        let fill = Color.random(from: Color.palette.filter { $0 != page.background.mean }, using: &generator)
        var content = ShapeContent(shape, fill: fill)
        if shape == .line { content.border = Border(color: fill, width: max(1, (card.dpi / 72).rounded())) }
        add(.shape(content), size: shape.proportions * (card.size.shorterSide * 0.36))
    }

    /// Adds a text that can be read on what lies under it: `ground` samples that, if it is not just the background.
    @discardableResult
    public mutating func addText(
        _ text: TextContent, in box: Rect? = nil, run: String? = nil, on ground: (Rect) -> [Color] = { _ in [] }
    ) -> Element.ID {
        let width = card.size.shorterSide * 0.7
        let lines = Double(text.shown.count(where: \.isNewline) + 1)
        let size = Size(width, min(width * 0.2 * lines, card.size.height * 0.8))
        let box = box ?? Rect(center: freeShift(for: Element(id: "", .text(text))), size: size)
        let samples = ground(box)
        var text = text
        text.wraps = true
        text.makeLegible(
            on: samples.isEmpty ? page.background.colors.map(\.onWhite) : samples, outlineWidth: width * 0.006)
        return add(.text(text), size: box.size, at: box.center, run: run)
    }

    /// Where a field of `size` goes: under the texts that the page has, or else above them.
    package func boxForField(of size: Size) -> Rect {
        let texts = page.elements.filter { $0.text != nil }.map(\.transform.bounds)
        let below = texts.map(\.maxY).max().map { $0 + size.height / 2 }
        let above = texts.map(\.minY).min().map { $0 - size.height / 2 }
        let free = [below, above].compactMap { $0 }.first { abs($0) + size.height / 2 < card.size.height * 0.46 }
        return Rect(
            center: free.map { [0, $0] } ?? freeShift(for: Element(id: "", .text(TextContent("")))), size: size)
    }

    public mutating func addCode(_ code: CodeContent) {
        add(.code(code), size: code.kind.proportions * min(card.size.shorterSide * 0.6, card.dpi * 1.2))
    }

    /// Adds copies of `elements` in front, under new ids, and selects them. They keep their places unless that
    /// would hide them behind their originals or put them off the card.
    public mutating func paste(_ elements: [Element]) {
        let run = "paste"
        edit(run: run) { $0.adoptIcons(of: elements) }
        insertCopies(of: elements, in: nil, run: run)
        endRun(run)
    }

    public mutating func duplicate() {
        insertCopies(of: selected, in: enteredGroup)
    }

    /// A fixed frame only loses its photo, and a fixed text its words if it has a prompt. Once empty they go too,
    /// unless the design `keepsLockedOnTop`.
    public mutating func deleteSelection() {
        let doomed = Set(movable.map(\.id))
        editMembers(of: enteredGroup) { [keepsLockedOnTop] members in
            members = members.compactMap { element in
                guard doomed.contains(element.id) else { return element }
                var emptied = element
                emptied.image?.source = nil
                emptied.image?.crop = .unit
                if element.text?.prompt != nil { emptied.text?.text = "" }
                return element.isFixed && (emptied != element || keepsLockedOnTop) ? emptied : nil
            }
        }
    }

    /// `elements` and all their members under new ids.
    mutating func copies(of elements: [Element]) -> [Element] {
        elements.mapDeep { $0.id = newID() }
    }

    private mutating func insertCopies(of elements: [Element], in group: Element.ID?, run: String? = nil) {
        let box = Transform(around: elements.map(\.transform))
        let home = Motion(shift: box.bounds.intersects(card.rect) ? .zero : -box.offset)
        guard let first = elements.first else { return }
        let place = home.apply(to: box).bounds
        let step = freeShift(for: first.moved(by: home))
        let motion = home.then(Motion(shift: place.moved(by: step).intersects(card.rect) ? step : -step))
        var added = copies(of: elements).map { $0.moved(by: motion) }
        for position in added.indices {
            added[position].isLocked = false
            added[position].isFixed = false
        }
        editMembers(of: group, run: run, selecting: added.map(\.id)) { $0 += added }
    }

    /// How far `element` must step so as not to lie exactly on another one.
    func freeShift(for element: Element) -> Point {
        let taken = Set((page.elements + siblings).map(\.transform.offset.rounded))
        let steps = (0..<12).lazy.map { Settings.duplicateOffset * Double($0) }
        return steps.first { !taken.contains((element.transform.offset + $0).rounded) } ?? .zero
    }
}

extension TextContent {
    /// Keeps its colour if that stands out on nearly all of `ground`. Otherwise it becomes black or white, with an
    /// outline where neither would do.
    fileprivate mutating func makeLegible(on ground: [Color], outlineWidth: Double) {
        let lost = { (ink: Color) in Double(ground.count { ink.contrast(with: $0) < 3 }) / Double(ground.count) }
        guard outline == nil, lost(color.mean.onWhite) > 0.1 else { return }
        let ink: Color = lost(.black) < lost(.white) ? .black : .white
        color = .color(ink)
        if lost(ink) > 0.1 { outline = Border(color: ink == .black ? .white : .black, width: outlineWidth) }
    }
}

extension CodeContent.Kind {
    /// The box that suits it, with a height of about 1 if it is square.
    public var proportions: Size { isLinear || self == .pdf417 ? Size(1.4, 0.7) : Size(1, 1) }
}

extension Shape {
    /// The box in which the shape looks most like itself, with a longer side of 1.
    public var proportions: Size {
        switch self {
        case .capsule, .lens: Size(1, 0.5)
        case .line: Size(1, 0.16)
        case .cloud: Size(1, 0.62)
        case .triangle, .hexagon: Size(1, 0.866)
        case .star, .heart: Size(1, 0.94)
        case .cone, .diamond: Size(0.75, 1)
        case .rectangle, .roundedRectangle, .ellipse, .octagon, .chevron: Size(1, 1)
        }
    }
}
