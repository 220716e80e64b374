import Layout

/// Draws the body of one text element, in its own space.
struct TextPainter {
    let text: TextContent
    let block: TextBlock
    let job: Painter.Job

    /// `remains` are what still shows of the `hidden` glyphs.
    @discardableResult
    func paint(without hidden: Set<Int> = [], remains: (Bitmap, Rect)? = nil) -> Painter.Fidelity {
        let pen = job.pen
        let paint = text.showsPrompt ? text.color.faded(to: 0.45) : text.color
        if let outline = text.outline, outline.width > 0 {
            let areOpaque = paint.isOpaque && text.runs.allSatisfy { $0.style.color?.alpha ?? 255 == 255 }
            block.draw(outline, with: pen, lettersAreOpaque: areOpaque, without: hidden)
        }
        if let (bitmap, rect) = remains { pen.fill(Path(rect), with: bitmap, in: rect) }
        block.draw(with: pen, paint: paint, without: hidden, asText: !job.options.isMirrorImage)
        var fidelity = Painter.Fidelity.exact
        for (number, source, box) in block.icons where !hidden.contains(number) {
            pen.scoped {
                pen.enter(box.placement)
                let icon = ImageContent(source: source, fit: .contain)
                fidelity = min(fidelity, ImagePainter(image: icon, box: box.localRect, excerpt: nil, job: job).paint())
            }
        }
        return fidelity
    }
}
