/// Tells the fingers that are at work from the contacts that merely lie on the glass, such as a palm.
struct Stillness: Sendable {
    /// Where each finger that is down was, and when, as it last did something.
    private var stirred: [PointerID: (place: Point, time: Double)] = [:]

    /// Takes the next event of a well-formed stream (see `PointerStream`).
    mutating func hear(_ pointer: Pointer) {
        guard pointer.id.isFinger else { return }
        if pointer.isEnd {
            stirred[pointer.id] = nil
        } else if stirred[pointer.id]?.place.distance(to: pointer.position) ?? .infinity > Settings.fingerSlop {
            stirred[pointer.id] = (pointer.position, pointer.time)
        }
    }

    /// A finger that holds still while its partner moves is at work too.
    mutating func stir(_ ids: [PointerID], at time: Double) {
        for id in ids { stirred[id]?.time = time }
    }

    func isResting(_ id: PointerID, at time: Double) -> Bool {
        stirred[id].map { time - $0.time >= Settings.restingDelay } ?? false
    }
}
