import Layout
import Testing

struct RandomStreamTests {
    private static let card: Card = Card(pages: [
        Page(elements: [
            .square("paper", 1200).locked, .image("photo", "photo.jpg", .box(500, 500, at: [-200, -500], turned: 20)),
            Element(id: "nest", grouping: [.pair, .square("c", at: [0, 250])]), .square("dot", 12, at: [400, -600]),
            .words.with { $0.transform.offset = [100, 650] }, .slot("slot", at: [-400, 600]),
            .square("logo", 90, at: [550, 900]).locked,
        ]),
        Page(elements: [.shape("heart", .heart, .box(900, 900))]),
    ])

    private var random: SeededGenerator = SeededGenerator(seed: 0)

    private mutating func point(within reach: Double) -> Point {
        Point(.random(in: -reach...reach, using: &random), .random(in: -reach...reach, using: &random))
    }

    /// One thing that a crowd or a faulty panel might do. Downs come whether or not the pointer has lifted.
    private mutating func act(on desk: Desk) {
        let ids = (1...9).map { PointerID.finger($0) } + [.mouse]
        let (id, other) = (ids.randomElement(using: &random)!, ids.randomElement(using: &random)!)
        let (here, there) = (desk.stream.down[id]?.position ?? .zero, desk.stream.down[other]?.position ?? .zero)
        let handles = desk.canvas.overlay.handles.values.sorted { ($0.x, $0.y) < ($1.x, $1.y) }
        switch Int.random(in: 0..<100, using: &random) {
        case ..<10: desk.press(id, at: point(within: 700))
        case ..<12: desk.press(id, at: there)
        case ..<15: desk.press(id, at: (handles.randomElement(using: &random) ?? .zero) + point(within: 8))
        case ..<50: desk.move(id, to: here + point(within: 120))
        case ..<53: desk.move(id, to: there)
        case ..<55: desk.move(id, to: point(within: 5000))
        case ..<80: desk.lift(id)
        case ..<82: desk.send(id, .cancel, at: here)
        case ..<83: desk.interrupt()
        case ..<86: desk.doubleTap(id, at: point(within: 600))
        case ..<88: desk.wait(0.6)
        case ..<90: desk.wheel(.random(in: -9...9, using: &random), at: point(within: 600))
        case ..<93: desk.holding([[], [], .shift, .alt, .control, .space].randomElement(using: &random)!)
        default: command(on: desk)
        }
    }

    private mutating func command(on desk: Desk) {
        let commands: [(inout Editor) -> Void] = [
            { $0.undo() }, { $0.redo() }, { $0.deleteSelection() }, { $0.duplicate() }, { $0.group() },
            { $0.ungroup() }, { $0.selectAll() }, { $0.selectNeighbour() }, { $0.restack(.front) },
            { $0.showPage(1 - $0.pageIndex) }, { $0.showPage(0) }, { $0.setLocked(false) },
        ]
        desk.edit(commands.randomElement(using: &random)!)
    }

    private func isSound(_ element: Element) -> Bool {
        let box = element.transform
        return box.offset.isFinite && box.rotation.degrees.isFinite && box.size.area.isFinite
            && box.size.shorterSide > 0 && element.image?.crop.isEmpty != true
    }

    @Test(arguments: 0..<24 as Range<UInt64>, [Canvas.Mode.desktop, .kiosk])
    mutating func anyStreamLeavesTheCardSoundAndUndoable(seed: UInt64, mode: Canvas.Mode) throws {
        random = SeededGenerator(seed: seed)
        var card = Self.card
        // Enough to be carried as a load.
        let many = (0..<(seed.isMultiple(of: 3) ? 25 : 0)).map { Element.square("\($0)", at: point(within: 600)) }
        card.pages[0].elements.insert(contentsOf: many, at: 1)
        let desk = Desk(card: card, mode: mode).edit { $0.keepsLockedOnTop = mode == .kiosk }
        desk.edit { $0.select(many.map(\.id)) }
        for _ in 0..<300 {
            act(on: desk)
            let scene = desk.canvas.scene
            try #require((scene.page.elements + scene.shown).flattened.allSatisfy(isSound))
            try #require(desk.canvas.viewport.zoom > 0 && desk.canvas.viewport.cardRect.origin.isFinite)
            try #require(
                !desk.stream.down.isEmpty
                    || desk.canvas.isAtRest && desk.editor.liveElements.isEmpty && scene.load == nil)
            try #require(desk.editor.selected == desk.editor.siblings.filter { desk.selection.contains($0.id) })
            if mode == .kiosk {
                try #require(desk.canvas.viewport.isFitted && !desk.editor.selected.contains(where: \.isLocked))
                try #require(desk.editor.card.pages[0].elements.last?.id == "logo")
            }
        }
        var editor = desk.interrupt().editor
        #expect(
            desk.canvas.isAtRest && editor.liveElements.isEmpty && desk.canvas.scene.load == nil
                && desk.canvas.deadline == nil)
        #expect(Set(editor.card.allElements.map(\.id)).count == editor.card.allElements.count)
        while editor.canUndo { editor.undo() }
        #expect(editor.card == card)
    }

    /// Worked out here from the box alone: where the spot at these fractions of its sides lies on the card.
    private func place(of spot: Point, on box: Transform) -> Point {
        let degrees = box.rotation.degrees
        return box.offset + polar(spot.x * box.size.width, degrees) + polar(spot.y * box.size.height, degrees + 90)
    }

    @Test(arguments: 0..<20 as Range<UInt64>)
    mutating func touchedSpotsStayUnderTenFingersThatComeAndGo(seed: UInt64) throws {
        random = SeededGenerator(seed: seed)
        // Far enough apart never to meet, and with Control down, since snapping bends the rule on purpose.
        let homes = (0..<5).map { Point(Double($0) * 4000 - 8000, 0) }
        let elements = homes.enumerated().map { Element.square("\($0)", 400, at: $1) }
        let desk = Desk(card: Card(size: Size(24_000, 6000), pages: [Page(elements: elements)]), mode: .kiosk)
        desk.holding(.control)
        var spots: [Int: Point] = [:]
        for _ in 0..<200 {
            let finger = Int.random(in: 0..<10, using: &random)
            let (id, box) = (PointerID.finger(finger), desk["\(finger / 2)"])
            if let here = desk.stream.down[id]?.position, Int.random(in: 0..<5, using: &random) > 0 {
                desk.move(id, to: here + polar(12, .random(in: 0..<360, using: &random)))
            } else if spots.removeValue(forKey: finger) != nil {
                desk.lift(id)
            } else {
                let spot = Point(finger.isMultiple(of: 2) ? -0.3 : 0.3, .random(in: -0.4...0.4, using: &random))
                spots[finger] = spot
                desk.press(id, at: place(of: spot, on: box))
            }
            for (finger, spot) in spots {
                let position = try #require(desk.stream.down[.finger(finger)]?.position)
                try #require(place(of: spot, on: desk["\(finger / 2)"]) ~= position)
            }
        }
    }
}
