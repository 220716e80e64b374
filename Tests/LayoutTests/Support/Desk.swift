import Layout

/// A canvas under scripted fingers and a mouse, on a clock that moves only when it is told to.
///
/// Unless a test zooms, a screen point is one card unit and the screen's origin is the card's centre, so the
/// numbers of a gesture are also those of the card. Each event takes 10 ms.
final class Desk {
    var canvas: Canvas
    /// The keys that are down.
    var keys: Modifiers = []
    private(set) var requests: [Canvas.Request] = []
    private(set) var stream: PointerStream = PointerStream()
    private(set) var time: Double = 0

    init(card: Card, mode: Canvas.Mode = .desktop) {
        let area = Rect(center: .zero, size: card.size).expanded(by: Settings.viewMargin)
        canvas = Canvas(Editor(card, seed: 1), area: area, pictures: Pictures())
        canvas.mode = mode
    }

    convenience init(_ elements: Element..., mode: Canvas.Mode = .desktop) {
        self.init(card: Card(elements), mode: mode)
    }

    var editor: Editor { canvas.editor }
    var selection: Set<Element.ID> { editor.selection }

    /// Where an element shows, in hand or not.
    subscript(id: Element.ID) -> Transform { editor.shown(id)?.transform ?? Transform(size: .zero) }

    @discardableResult
    func press(_ id: PointerID, at point: Point) -> Desk { send(id, .down, at: point) }

    @discardableResult
    func move(_ id: PointerID, to point: Point) -> Desk { send(id, .move, at: point) }

    @discardableResult
    func lift(_ ids: PointerID...) -> Desk {
        for id in ids { send(id, .up, at: stream.down[id]?.position ?? .zero) }
        return self
    }

    @discardableResult
    func tap(_ id: PointerID = 1, at point: Point) -> Desk { press(id, at: point).lift(id) }

    @discardableResult
    func doubleTap(_ id: PointerID = 1, at point: Point) -> Desk { tap(id, at: point).tap(id, at: point) }

    /// One finger at each point, all down and then all up.
    @discardableResult
    func tapTogether(_ points: Point...) -> Desk {
        for (number, point) in points.enumerated() { press(.finger(20 + number), at: point) }
        for number in points.indices { lift(.finger(20 + number)) }
        return self
    }

    @discardableResult
    func drag(_ id: PointerID = 1, from start: Point, to end: Point) -> Desk {
        press(id, at: start).move(id, to: end).lift(id)
    }

    /// Turns the wheel with the mouse where it is pressed, or else at `point`.
    @discardableResult
    func wheel(_ notches: Double, at point: Point = .zero) -> Desk {
        let place = stream.down[.mouse]?.position ?? point
        canvas.wheel([0, notches], mouse: Pointer(.mouse, .move, at: place, time: time, modifiers: keys))
        return self
    }

    @discardableResult
    func holding(_ keys: Modifiers) -> Desk {
        self.keys = keys
        return self
    }

    @discardableResult
    func wait(_ seconds: Double) -> Desk {
        time += seconds
        deliver(stream.advance(to: time))
        requests += canvas.advance(to: time)
        return self
    }

    /// Focus loss, a hidden window or Escape.
    @discardableResult
    func interrupt() -> Desk {
        deliver(stream.cancelAll(at: time))
        return self
    }

    @discardableResult
    func edit(_ command: (inout Editor) -> Void) -> Desk {
        canvas.edit(command)
        return self
    }

    @discardableResult
    func select(_ ids: Element.ID...) -> Desk { edit { $0.select(ids) } }

    @discardableResult
    func send(_ id: PointerID, _ phase: Pointer.Phase, at point: Point) -> Desk {
        time += 0.01
        deliver(stream.accept(Pointer(id, phase, at: point, time: time, modifiers: keys)))
        return self
    }

    private func deliver(_ pointers: [Pointer]) {
        for pointer in pointers { requests += canvas.handle(pointer) }
    }
}

extension PointerID: ExpressibleByIntegerLiteral {
    public init(integerLiteral number: Int) {
        self = .finger(number)
    }
}
