import Layout

/// What shows of letters, ink and codes.
extension Redaction {
    /// A glyph stays text if at least this much of the space around it shows.
    private static let legibleShare: Double = 1.0 / 3

    func excerpt(of text: TextContent, in element: Element, under cover: Cover) -> Excerpt? {
        guard !text.usedIcons.isEmpty || !cover.isClear(of: painter.extent(of: element).bounds) else { return nil }
        let block = painter.typesetter.set(text, in: element.transform.localRect)
        let glyphs = block.glyphBoxes
        let outline = block.outlineWidth(of: text.outline)
        let onCard = { (number: Int, margin: Double) in
            element.transform.placement.apply(to: glyphs[number].part(glyphs[number].localRect.expanded(by: margin)))
        }
        var concealed = Set(
            glyphs.indices.filter { number in
                glyphs[number].size.area > 0
                    && (cover.shownShare(of: onCard(number, block.fontSize * 0.05)) < Redaction.legibleShare
                        || cover.hides(onCard(number, 0)))
            })
        for (number, source, _) in block.icons where !mayStayWhole(source, isCovered: cover.touches(onCard(number, 0)))
        {
            concealed.insert(number)
        }
        let peeking = concealed.filter { !cover.hides(onCard($0, outline)) }
        let around = Rect(around: peeking.flatMap { glyphs[$0].corners }).expanded(by: outline + 1 / scale)
        guard !peeking.isEmpty else { return .text(without: concealed, remains: nil) }
        let remains = shown(of: element, in: around, under: cover) { job in
            TextPainter(text: text, block: block, job: job).paint(without: Set(glyphs.indices).subtracting(peeking))
        }
        return .text(without: concealed, remains: remains)
    }

    func excerpt(of drawing: DrawingContent, in element: Element, under cover: Cover) -> Excerpt? {
        guard cover.touches(element.transform) else { return nil }
        return .strokes(
            drawing.strokes.flatMap { stroke in
                stroke.parts { from, to in
                    let step = Transform(
                        size: Size(from.distance(to: to) + stroke.width, stroke.width), rotation: Angle(of: to - from),
                        offset: (from + to) / 2)
                    return cover.hides(element.transform.placement.apply(to: step))
                }
            })
    }

    /// One that is partly hidden becomes pixels, or its modules would give the rest away.
    func excerpt(of code: CodeContent, in element: Element, under cover: Cover) -> Excerpt? {
        guard cover.touches(element.transform) else { return nil }
        let box = element.transform.localRect
        let part = shown(of: element, in: box, under: cover) { painter.paint(code, in: box, excerpt: nil, $0) }
        return part.map { .pixels(PDFPicture($0), $1) } ?? .nothing
    }

    private func mayStayWhole(_ icon: String, isCovered: Bool) -> Bool {
        guard let picture = try? pictures.picture(icon)?.get() else { return true }
        return picture.isBundled || !isCovered && picture.facts.kind != .richDrawing
    }

    /// The pixels that `paint` makes in `area` of the element, with those that are hidden left clear.
    private func shown(of element: Element, in area: Rect, under cover: Cover, paint: (Painter.Job) -> Void) -> (
        Bitmap, Rect
    )? {
        let rect = area.intersection(page(inSpaceOf: element))
        guard !rect.isEmpty else { return nil }
        let size = finePixels(for: rect)
        let pixels = Bitmap(width: size.width, height: size.height)
        paint(Painter.Job(pen: pen(on: pixels, at: rect), pictures: pictures, options: Painter.Options()))
        _ = cover.blank(pixels, at: rect, of: element, frame: Path(rect), with: 0)
        return (pixels, rect)
    }
}
