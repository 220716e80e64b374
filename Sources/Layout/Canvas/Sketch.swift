/// What pointers put on the card, or take off it, while they draw. Widths are in card units.
public enum Nib: Equatable, Sendable {
    case ink(Color, width: Double)
    case eraser(width: Double)
}

/// Drawing with any number of pointers at once. Each stroke is one undo step.
struct Sketch: Sendable {
    private static let erasing: String = "erase"

    var nib: Nib
    private var wet: [PointerID: WetStroke] = [:]
    /// Dots that wait to see whether they were part of a tap with several fingers.
    private var doubtful: [WetStroke] = []
    /// Where each pointer is that erases, in card space.
    private(set) var erasers: [PointerID: Point] = [:]
    /// The drawing that the last stroke went into, and when.
    private var latest: (id: Element.ID, time: Double)?
    private var serial: Int = 0
    private var recognizer: GestureRecognizer = GestureRecognizer()

    init(_ nib: Nib) {
        self.nib = nib
    }

    var shown: [WetStroke] { (doubtful + wet.values).sorted { $0.serial < $1.serial } }
    var isAtRest: Bool { wet.isEmpty && erasers.isEmpty }

    /// Returns a tap with several fingers, which leaves no ink.
    mutating func handle(_ pointer: Pointer, on stage: inout Stage) -> Tap? {
        let verdicts = stage.mode == .desktop ? recognizer.handle(pointer) : []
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
        guard pointer.isEnd, let stroke = wet.removeValue(forKey: pointer.id) else { return nil }
        for case .tap(let tap) in verdicts where tap.fingers > 1 && wet.isEmpty {
            doubtful = []
            return tap
        }
        let zoom = stage.viewport.zoom
        // A hand that rests on the glass leaves no blot.
        let hasRested =
            pointer.id.isFinger && pointer.time - stroke.began > Settings.longPressDelay && stroke.isDot(at: zoom)
        if pointer.phase == .up, !hasRested { doubtful.append(stroke) }
        let mayBeChord =
            stage.mode == .desktop && stroke.isDot(at: zoom)
            && wet.values.contains { pointer.time - $0.began < Settings.chordDuration }
        for stroke in mayBeChord ? [] : exchange(&doubtful, with: []) {
            keep(stroke, at: pointer.time, in: &stage.editor)
        }
        return nil
    }

    private mutating func keep(_ stroke: WetStroke, at time: Double, in editor: inout Editor) {
        let ink = stroke.dried
        guard ink.bounds.intersects(editor.card.rect) else { return }
        latest = (editor.add(ink, to: drawing(for: stroke, in: editor)), time)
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
