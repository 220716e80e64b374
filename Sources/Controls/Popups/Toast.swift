import Layout

/// A few words that show in passing, with perhaps one thing to do about them.
struct Toast {
    let text: String
    let offer: Command?
    let end: Double

    /// It stays about as long as it takes to read, and to reach its button.
    init(_ text: String, offering offer: Command?, at time: Double) {
        self.text = text
        self.offer = offer
        end = time + (offer == nil ? 1.2 : 7) + Double(text.count) / 18
    }

    var body: any View {
        let words = bubble(text, style: .body).entering("toast \(text)")
        let whole = column(alignment: .middle) {
            words
            if let offer { offer.button(.primary, showsTitle: true).entering("toast offer") }
        }
        return whole.frame(width: 520).aligned(.middle, .start).padding(x: 16, y: Theme.bar + 16)
    }
}
