import Controls
import Layout
import Output

/// A side of an imposition as large as fits, painted in the background.
package func sidePreview(_ side: Imposition.Side, of document: Document) -> any View {
    Drawing { room, context in
        let rect = Rect(center: room.center, size: side.size.fitted(in: room.size))
        let painter = SheetPainter(
            [(document.card, document.pictures)], dpi: rect.width * context.scale / side.size.width * 72)
        let name =
            "side \(document.id) \(document.editor.revision) \(document.pictures.edition) \(painter.resolution) \(side)"
        context.shadow(rect, height: 10)
        context.fill(rect.expanded(by: -1), .white)
        context.draw(
            context.thumbnails.picture(name, isPersonal: true) { try? painter.image(of: side) } ?? nil, in: rect)
    }
}
