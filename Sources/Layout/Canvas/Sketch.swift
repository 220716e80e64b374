/// What pointers put on the card, or take off it, while they draw. Widths are in card units.
public enum Nib: Equatable, Sendable {
    case ink(Color, width: Double)
    case eraser(width: Double)
}

/// Drawing with any number of pointers at once. Each stroke is one undo step.
struct Sketch: Sendable {
    private static let erasing: String = "erase"

    var nib: Nib
    private(set) var wet: [PointerID: WetStroke] = [:]
    /// Where each pointer is that erases, in card space.
    private(set) var erasers: [PointerID: Point] = [:]
    /// The drawing that the last stroke went into, and when.
    private var latest: (id: Element.ID, time: Double)?
    private var serial: Int = 0

    init(_ nib: Nib) {
        self.nib = nib
    }

    var isAtRest: Bool { wet.isEmpty && erasers.isEmpty }

    mutating func handle(_ pointer: Pointer, on stage: inout Stage) {
        let point = stage.viewport.cardPoint(pointer.position)
        if pointer.phase == .down {
            serial += 1
            switch nib {
            case .ink(let color, let width):
                wet[pointer.id] = WetStroke(serial: serial, color: color, width: width, at: point, time: pointer.time)
            case .eraser: erasers[pointer.id] = point
            }
        }
        if let from = erasers[pointer.id] { erase(from: from, to: point, by: pointer, in: &stage.editor) }
        wet[pointer.id]?.extend(to: point, zoom: stage.viewport.zoom)
        guard pointer.isEnd, let stroke = wet.removeValue(forKey: pointer.id), pointer.phase == .up else { return }
        let ink = stroke.dried
        // A hand that rests on the glass leaves no blot.
        let hasRested =
            pointer.id.isFinger && pointer.time - stroke.began > Settings.longPressDelay
            && Rect(around: ink.points).size.longerSide * stage.viewport.zoom < Settings.fingerSlop
        guard !hasRested, ink.bounds.intersects(stage.editor.card.rect) else { return }
        let id = stage.editor.add(ink, to: drawing(for: stroke, in: stage.editor))
        latest = (id, pointer.time)
    }

    /// Strokes belong together if one follows the other at once, or lies beside it.
    private func drawing(for stroke: WetStroke, in editor: Editor) -> Element.ID? {
        guard let latest, let element = editor.element(latest.id), let drawing = element.drawing, !element.isLocked,
            drawing.pointCount + stroke.stroke.points.count < Limits.drawingPoints
        else { return nil }
        let near = element.transform.bounds.expanded(by: editor.card.size.shorterSide * Settings.strokeReach)
        return stroke.began - latest.time < Settings.strokePause || near.intersects(stroke.stroke.bounds)
            ? latest.id : nil
    }

    private mutating func erase(from start: Point, to end: Point, by pointer: Pointer, in editor: inout Editor) {
        erasers[pointer.id] = pointer.isEnd ? nil : end
        if case .eraser(let width) = nib, pointer.phase != .cancel {
            editor.eraseInk(from: start, to: end, radius: width / 2, run: Sketch.erasing)
        }
        if erasers.isEmpty { editor.endRun(Sketch.erasing, abandoned: pointer.phase == .cancel) }
    }
}
