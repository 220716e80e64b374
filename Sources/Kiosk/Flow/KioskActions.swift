/// What a kiosk's pages can ask for.
@MainActor protocol KioskActions: AnyObject {
    func begin()
    /// With nil, a blank card of the paper's shape.
    func choose(_ template: KioskOffer.Template?)
    /// Puts the visitor's photos and words on another design, as one step that can be undone.
    func redesign(as template: KioskOffer.Template?)
    /// The visitor says that they are still there.
    func stay()
    /// Keeps the card if there is an outbox, and prints it if `prints`.
    func deliver(prints: Bool)
    /// The one way that a visit ends: by idleness, New card, Start over or thanks.
    func reset()
    func go(to next: KioskFlow.Step)
    func show(_ cover: KioskFlow.Cover?)
}
