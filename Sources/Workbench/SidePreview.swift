import Controls
import Layout
import Output

/// A side of an imposition as large as fits, painted in the background. `rows` tells one choice of them from another.
package func sidePreview(
    _ side: Imposition.Side, of document: Document, source: ExportSource? = nil, rows: String = "", press: Press? = nil,
    over: @escaping (_ paper: Rect, ViewContext) -> Void = { _, _ in }
) -> any View {
    let deck = Deck([source ?? ExportSource(name: document.name, card: document.card, pictures: document.pictures)])
    let editions = [document.editor.revision, document.pictures.edition, document.table.edition]
    return Drawing { room, context in
        let rect = Rect(center: room.center, size: side.size.fitted(in: room.size))
        let painter = SheetPainter(deck, dpi: rect.width * context.scale / side.size.width * 72)
        let name =
            "side \(document.id) \(editions) \(rows) \(press?.name ?? "") \(painter.resolution) \(side.hashValue)"
        let picture = context.thumbnails.picture(name, isPersonal: true) {
            (try? painter.image(of: side)).map { press?.proof(of: $0) ?? $0 }
        }
        context.shadow(rect, height: 10)
        context.fill(rect.expanded(by: -1), .white)
        context.draw(picture ?? nil, in: rect)
        over(rect, context)
    }
}
