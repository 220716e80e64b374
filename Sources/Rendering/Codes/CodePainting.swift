import CImaging
import Layout

extension Barcode {
    func paint(in color: Color, with pen: Pen, typesetter: Typesetter, asText: Bool) {
        pen.scoped {
            pen.use(color)
            pen.enter(toBox)
            let pixels = size * pen.scale
            if let needs = pen.needs, pixels.shorterSide > 8, pixels.longerSide < Pen.longestLine {
                return needs.bars.mark(bars, in: size, with: pen)
            }
            // As one outline, so that no seam shows between rows.
            for bar in bars { pen.trace(Path(bar)) }
            cairo_fill(pen.context)
        }
        for caption in captions {
            let block = typesetter.set(TextContent(caption.text), fontSize: caption.fontSize)
            pen.scoped {
                pen.enter(Motion(shift: caption.anchor - Point(block.rect.width * caption.share, block.baseline)))
                block.draw(with: pen, paint: .color(color), asText: asText)
            }
        }
    }
}
