import Controls
import Layout
import Storage

/// Shows where a card will be cut: the outline of its label, and a print shop's bleed and safe area.
struct CutLines {
    let canvas: Canvas

    func draw(_ context: ViewContext) {
        let card = canvas.editor.card
        let onScreen = { (rect: Rect) in canvas.viewport.toScreen.apply(to: Transform(rect)).bounds }
        if let stock = card.knownStock, stock.fits(card.size * (72 / card.dpi)), stock.outline != .rectangle(radius: 0)
        {
            let rect = canvas.viewport.cardRect
            let edges = stock.edges(in: rect)
            context.fill(between: Path(rect.expanded(by: 0.5)), and: edges[0], .desk.opacity(0.85))
            for hole in edges.dropFirst() { context.fill(hole, .desk.opacity(0.85)) }
        }
        guard let guides = canvas.printGuides else { return }
        context.stroke(onScreen(guides.bleedArea(of: card)), .danger.opacity(0.7))
        context.stroke(canvas.viewport.cardRect.expanded(by: 1), .text.opacity(0.6))
        context.stroke(onScreen(PrintGuides.safeArea(of: card)), .white.opacity(0.6))
        context.stroke(onScreen(PrintGuides.safeArea(of: card)), .accent, dash: 5)
    }
}

extension Card {
    private static var stocksByName: [String: Stock?] = [:]

    /// The pre-cut sheet that it is made for, if that is known here.
    package var knownStock: Stock? {
        guard let stock else { return nil }
        if let known = Card.stocksByName[stock] { return known }
        let found = try? Stocks.stock(named: stock)
        Card.stocksByName[stock] = .some(found)
        return found
    }
}
