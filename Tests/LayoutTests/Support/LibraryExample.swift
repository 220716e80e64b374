import Layout

/// Drags a heart with one finger, and returns the edited card.
func dragHeart() -> Card {
    let heart = Element(id: "heart", .shape(ShapeContent(.heart, fill: .red)))
    let card = Card(pages: [Page(elements: [heart])])
    var canvas = Canvas(Editor(card, seed: 1), area: Rect(size: Size(800, 600)))
    var stream = PointerStream()

    let toScreen = canvas.viewport.toScreen
    let (start, end) = (toScreen.apply(to: Point(0, 0)), toScreen.apply(to: Point(200, 300)))
    let touches = [
        Pointer(.finger(1), .down, at: start, time: 0),
        Pointer(.finger(1), .move, at: end, time: 0.1),
        Pointer(.finger(1), .up, at: end, time: 0.2),
    ]
    for touch in touches {
        for pointer in stream.accept(touch) { canvas.handle(pointer) }
    }
    return canvas.editor.card  // The heart's offset is now (200, 300).
}
