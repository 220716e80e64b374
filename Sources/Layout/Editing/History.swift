/// Earlier and undone states of a card. They share storage with each other, so a step costs little.
struct History: Sendable {
    struct Step: Sendable {
        var card: Card
        var pageIndex: Int
        var selection: Set<Element.ID>
    }

    private var past: [(before: Step, after: Step)] = []
    private var future: [(before: Step, after: Step)] = []
    /// The run of edits that the last step is still collecting.
    private var openRun: String?

    var canUndo: Bool { !past.isEmpty }
    var canRedo: Bool { !future.isEmpty }

    /// Records an edit. One that continues the open `run` becomes part of the last step.
    /// `elements` is how many the edited page had, those in groups too.
    mutating func record(from before: Step, to after: Step, run: String?, elements: Int) {
        future = []
        defer { openRun = past.isEmpty ? nil : run }
        if run != nil, run == openRun {
            past[past.count - 1].after = after
            return
        }
        past.append((before, after))
        let capacity = (Settings.undoElements / max(elements, 1)).clamped(to: 1...Settings.undoSteps)
        past.removeFirst(max(0, past.count - capacity))
    }

    /// Closes `run`. If it is `abandoned`, or came to nothing, its step is forgotten and the state before returned.
    mutating func close(_ run: String, abandoned: Bool) -> Step? {
        guard run == openRun, let last = past.last else { return nil }
        openRun = nil
        return abandoned || last.before.card == last.after.card ? past.removeLast().before : nil
    }

    mutating func undo() -> Step? {
        openRun = nil
        guard let edit = past.popLast() else { return nil }
        future.append(edit)
        return edit.before
    }

    mutating func redo() -> Step? {
        guard let edit = future.popLast() else { return nil }
        past.append(edit)
        return edit.after
    }
}
