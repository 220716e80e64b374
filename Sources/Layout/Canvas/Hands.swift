/// The interactions under way, one for each hand, and the start, end and cancelling of each.
struct Hands: Sendable {
    private struct Hand: Sendable {
        var interaction: any Interaction
        /// Whether one of its pointers has passed the slop.
        var isMoving: Bool = false
    }

    private var hands: [Hand] = []

    var all: [any Interaction] { hands.map(\.interaction) }
    var moving: [any Interaction] { hands.filter(\.isMoving).map(\.interaction) }
    var pointers: [PointerID] { hands.flatMap(\.interaction.pointers) }
    var isEmpty: Bool { hands.isEmpty }

    func interaction(of id: PointerID) -> (any Interaction)? { position(of: id).map { hands[$0].interaction } }

    mutating func begin(_ interaction: any Interaction) {
        hands.append(Hand(interaction: interaction))
    }

    /// Adds `pointer` to the interaction at `position`, and returns all its pointers.
    mutating func join(_ position: Int, with pointer: Pointer, on stage: inout Stage) -> [PointerID] {
        let hand = hands[position]
        if hand.isMoving { hand.interaction.cancel(on: &stage) }
        hands[position].interaction = hand.interaction.joined(by: pointer, on: stage)
        return hands[position].interaction.pointers
    }

    /// Marks the pointer's interaction as moving. What a lone hand moves becomes the selection.
    mutating func startMoving(_ id: PointerID, on stage: inout Stage) {
        guard let position = position(of: id), !hands[position].isMoving else { return }
        let held = hands[position].interaction.held
        if !held.isEmpty, moving.isEmpty, !stage.editor.selection.isSuperset(of: held) { stage.editor.select(held) }
        hands[position].isMoving = true
        hands[position].interaction.passSlop()
    }

    /// Changes the pointer's interaction and shows the result.
    mutating func update(_ id: PointerID, on stage: inout Stage, _ change: (inout any Interaction, Stage) -> Void) {
        guard let position = position(of: id) else { return }
        change(&hands[position].interaction, stage)
        if hands[position].isMoving { hands[position].interaction.show(on: &stage) }
    }

    /// Takes the pointer out. When the last one of an interaction leaves, what it held is committed.
    mutating func lift(_ id: PointerID, on stage: inout Stage) {
        guard let position = position(of: id) else { return }
        hands[position].interaction.lift(id)
        guard hands[position].interaction.pointers.isEmpty else { return }
        hands.remove(at: position).interaction.finish(on: &stage)
        reconcile(on: &stage)
    }

    /// Puts back whatever the pointer's interaction had moved. Its other pointers do nothing more until they lift.
    mutating func cancel(_ id: PointerID, on stage: inout Stage) {
        guard let position = position(of: id) else { return }
        let hand = hands.remove(at: position)
        stage.editor.drop(hand.interaction.held)
        if hand.isMoving { hand.interaction.cancel(on: &stage) }
    }

    mutating func cancelAll(on stage: inout Stage) {
        for hand in hands { cancel(hand.interaction.pointers[0], on: &stage) }
    }

    /// After an edit: ends the interactions that it has made senseless, and shows the others on top of it.
    mutating func reconcile(on stage: inout Stage) {
        for hand in hands where !hand.interaction.survives(in: stage.editor) {
            cancel(hand.interaction.pointers[0], on: &stage)
        }
        for interaction in moving where !interaction.held.isEmpty { interaction.show(on: &stage) }
    }

    private func position(of id: PointerID) -> Int? { hands.firstIndex { $0.interaction.pointers.contains(id) } }
}
