import CImaging
import Layout

extension Barcode {
    func paint(in color: Color, with pen: Pen, typesetter: Typesetter, asText: Bool) {
        // As one outline, so that no seam shows between rows.
        for bar in bars { pen.trace(Path(bar)) }
        pen.use(color)
        cairo_fill(pen.context)
        for caption in captions {
            let block = typesetter.set(TextContent(caption.text), fontSize: caption.fontSize)
            pen.scoped {
                pen.enter(Motion(shift: caption.anchor - Point(block.rect.width * caption.share, block.baseline)))
                block.draw(with: pen, paint: .color(color), asText: asText)
            }
        }
    }
}
