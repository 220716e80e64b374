import Controls
import Layout
import Rendering

/// Small pictures of an open card's pages, each painted again only when that page has changed.
package final class PagePictures {
    private static let mostKnown: Int = 64

    private let document: Document
    /// A page is known by its serial for as long as it stays the same.
    private var known: [(page: Page, serial: Int)] = []
    private var serial: Int = 0

    package init(of document: Document) { self.document = document }

    /// As large as fits, on a shadow.
    package func picture(of page: Page, size: Size) -> any View {
        Drawing { [self] room, context in
            let rect = Rect(center: room.center, size: size.fitted(in: room.size))
            context.shadow(rect, height: 4, opacity: 0.3)
            draw(page, size: size, in: rect, context)
        }
    }

    package func draw(_ page: Page, size: Size, in rect: Rect, _ context: ViewContext) {
        context.fill(rect, .exactly(page.background.mean.onWhite))
        guard rect.intersects(context.clip) else { return }
        let scale = rect.width * context.scale / size.width
        let editions = [serial(of: page), document.pictures.edition, document.table.edition, document.table.row]
        let shown = document.table.filler.map(page.filled) ?? page
        let picture = context.thumbnails.picture("page \(document.id) \(editions) \(size) \(scale)", isPersonal: true) {
            [pictures = document.pictures] in
            try? PageImage.paint(
                shown, size: size, scale: scale, pictures: pictures, showsSlots: true)
        }
        context.draw(picture ?? nil, in: rect)
    }

    private func serial(of page: Page) -> Int {
        if let match = known.last(where: { $0.page == page }) { return match.serial }
        serial += 1
        known = known.suffix(PagePictures.mostKnown) + [(page, serial)]
        return serial
    }
}
