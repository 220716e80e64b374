import Controls
import Layout
import Workbench

/// A folded card as it will be in the hand: shut, opened, and from behind.
func foldedPreview(of card: Card, folded fold: Card.Fold, pictures: PagePictures) -> any View {
    let panels = fold.panels(among: card.pages.count)
    let page = { (number: Int?) in number.flatMap { card.pages.indices.contains($0) ? card.pages[$0] : nil } ?? Page() }
    let axis: Axis = fold == .top ? .vertical : .horizontal
    let opened = Drawing { room, context in
        let whole = axis.size(2 * axis.of(card.size), across: axis.across.of(card.size))
        let spread = Rect(center: room.center, size: whole.fitted(in: room.size))
        let half = axis.size(axis.of(spread.size) / 2, across: axis.across.of(spread.size))
        let second = Rect(origin: spread.origin + axis.point(axis.of(half)), size: half)
        context.shadow(spread, height: 4, opacity: 0.3)
        pictures.draw(page(panels.first), size: card.size, in: Rect(origin: spread.origin, size: half), context)
        pictures.draw(page(panels.second), size: card.size, in: second, context)
        let crease = Rect(origin: second.origin, size: axis.size(8, across: axis.across.of(half)))
        context.gradient(crease, [Color.black.opacity(0.22), Color.black.opacity(0)], along: axis)
    }
    func captioned(_ picture: any View, _ caption: String) -> any View {
        column(spacing: 4, alignment: .middle) {
            picture
            Label(caption, .caption, color: .quiet)
        }
    }
    return row(spacing: 10, alignment: nil) {
        captioned(pictures.picture(of: page(0), size: card.size), tr("Front")).frame(width: 56)
        captioned(opened, tr("Inside"))
        captioned(pictures.picture(of: page(panels.back), size: card.size), tr("Back", "side of a card")).frame(
            width: 56)
    }.frame(height: 104).described(as: Control("foldedPreview", .group, label: tr("Fold")))
}
