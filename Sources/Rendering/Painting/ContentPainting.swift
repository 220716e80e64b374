import Layout

// Everything that painting does differently for each kind of element.

extension Painter {
    /// Around what `paintBody` touches, in the element's own space.
    func bodyExtent(of element: Element) -> Rect {
        let box = element.transform.localRect
        switch element.content {
        case .text(let text):
            let block = typesetter.set(text, in: box)
            return block.ink.expanded(by: block.outlineWidth(of: text.outline))
        case .group(let group): return group.elements.reduce(box) { $0.union(extent(of: $1).bounds) }
        case .shape: return box.expanded(by: element.body.overhang)
        case .image, .drawing, .code, .unknown: return box
        }
    }

    /// In proportion to the element, so that a shadow looks the same at any size.
    func shadowBlur(of element: Element, body: Rect) -> Double {
        let box = element.transform.localRect
        let wanted =
            switch element.content {
            case .text(let text): typesetter.set(text, in: box).fontSize * 0.035
            case .drawing(let drawing): (drawing.strokes.first?.width ?? 0) * 0.5
            case .shape, .image, .code, .group, .unknown: box.size.shorterSide * 0.025
            }
        return max(wanted, body.size.longerSide / 300)
    }

    func paintBody(of element: Element, _ job: Job) {
        let box = element.transform.localRect
        let excerpt = job.usesExcerpts ? job.options.treatment.excerpts[element.id] : nil
        switch element.content {
        case .shape(let shape): paint(shape, in: box, job)
        case .text(let text): fidelity = min(fidelity, paint(text, in: box, excerpt: excerpt, job))
        case .drawing(let drawing): paint(drawing, excerpt: excerpt, job)
        case .code(let code): paint(code, in: box, excerpt: excerpt, job)
        case .image(let image):
            fidelity = min(fidelity, ImagePainter(image: image, box: box, excerpt: excerpt, job: job).paint())
        case .group(let group): for member in group.elements { paint(member, job) }
        case .unknown: Placeholder.broken.paint(Path(box), in: box, with: job.pen)
        }
    }

    func paint(_ shape: ShapeContent, in box: Rect, _ job: Job) {
        guard shape.shape != .line else { return job.pen.paint(rule: shape.stroke, across: box) }
        let crisp = shape.fillsBox ? job.crisp(box) : box
        job.pen.fill(shape.outline(in: crisp), around: crisp, border: shape.border) {
            job.pen.fill($0, with: shape.fill, over: box)
        }
    }

    func paint(_ code: CodeContent, in box: Rect, excerpt: Excerpt?, _ job: Job) {
        if case .pixels(let part, let rect) = excerpt { return job.pen.fill(Path(rect), with: part, in: rect) }
        guard let barcode = try? barcode(code, in: box).get() else {
            return Placeholder.broken.paint(Path(box), in: box, with: job.pen)
        }
        job.pen.fill(Path(box), with: code.background, over: box)
        barcode.paint(in: code.color, with: job.pen, typesetter: typesetter, asText: !job.options.isMirrorImage)
    }

    private func paint(_ text: TextContent, in box: Rect, excerpt: Excerpt?, _ job: Job) -> Fidelity {
        guard !text.showsPrompt || job.options.showsSlots else { return .exact }
        let painter = TextPainter(text: text, block: typesetter.set(text, in: box), job: job)
        guard case .text(let hidden, let remains) = excerpt else { return painter.paint() }
        return painter.paint(without: hidden, remains: remains)
    }

    private func paint(_ drawing: DrawingContent, excerpt: Excerpt?, _ job: Job) {
        let strokes = if case .strokes(let shown) = excerpt { shown } else { drawing.strokes }
        for stroke in strokes { job.pen.paint(stroke) }
    }
}

extension Element {
    /// Its outline, in its own space, if nothing shows through it.
    func solidOutline(pictures: PictureStore) -> Path? {
        switch content {
        case .shape(let shape):
            return shape.fill.isOpaque && shape.shape != .line ? shape.outline(in: transform.localRect) : nil
        case .image(let image):
            guard image.source.map(pictures.isOpaque) == true else { return nil }
            return picturePlacement(pictures).map { image.frame.path(in: $0.window) }
        case .text, .drawing, .code, .group, .unknown: return nil
        }
    }

    /// Whether it has a shadow that shows more than an outline.
    func hasTellingShadow(pictures: PictureStore) -> Bool {
        switch content {
        case .shape, .unknown: false
        case .text, .drawing: hasShadow
        case .code(let code): hasShadow && !code.background.isOpaque
        case .image(let image): hasShadow && image.source.map(pictures.isOpaque) == false
        case .group(let group): hasShadow || group.elements.contains { $0.hasTellingShadow(pictures: pictures) }
        }
    }
}

extension Redaction {
    /// Nil if the element may be drawn whole.
    func excerpt(of element: Element, under cover: Cover) -> Excerpt? {
        switch element.content {
        case .text(let text): excerpt(of: text, in: element, under: cover)
        case .image(let image): excerpt(of: image, in: element, under: cover)
        case .drawing(let drawing): excerpt(of: drawing, in: element, under: cover)
        case .code(let code): excerpt(of: code, in: element, under: cover)
        case .shape, .group, .unknown: nil
        }
    }
}
