/// What a kiosk's pages can ask for.
@MainActor protocol KioskActions: AnyObject {
    /// In the visitor's language.
    var words: Wording { get }
    /// Nil unless they are served.
    var phones: Phones? { get }

    func begin()
    /// With nil, a blank card of the paper's shape.
    func choose(_ template: KioskOffer.Template?)
    func speak(_ words: Wording)
    /// The visitor says that they are still there.
    func stay()
    func deliver(by way: Checkout.Way)
    /// The one way back to the first screen: by idleness, New card, Start over or thanks.
    func reset()
    func go(to next: KioskFlow.Step)
    func show(_ cover: KioskFlow.Cover?)
    /// The cause goes to the log; the visitor gets calm words, with no file's name in them.
    func report(_ cause: String, as phrase: Phrase?)
}
