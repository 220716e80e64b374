import Layout

// Everything that painting does differently for each kind of element.

extension Painter {
    /// Around what `paintBody` touches, in the element's own space.
    func bodyExtent(of element: Element) -> Rect {
        let box = element.transform.localRect
        switch element.content {
        case .text(let text): return typesetter.set(text, in: box).ink
        case .group(let group): return group.elements.reduce(box) { $0.union(extent(of: $1).bounds) }
        case .shape, .image, .unknown: return box
        }
    }

    /// In proportion to the element, so that a shadow looks the same at any size.
    func shadowBlur(of element: Element, body: Rect) -> Double {
        let box = element.transform.localRect
        let wanted =
            switch element.content {
            case .text(let text): typesetter.set(text, in: box).fontSize * 0.035
            case .shape, .image, .group, .unknown: box.size.shorterSide * 0.025
            }
        return max(wanted, body.size.longerSide / 300)
    }

    func paintBody(of element: Element, _ job: Job) {
        let box = element.transform.localRect
        let excerpt = job.options.treatment.excerpts[element.id]
        switch element.content {
        case .shape(let shape): paint(shape, in: box, job)
        case .text(let text): paint(text, in: box, excerpt: job.usesExcerpts ? excerpt : nil, job)
        case .image(let image):
            fidelity = min(fidelity, ImagePainter(image: image, box: box, excerpt: excerpt, job: job).paint())
        case .group(let group): for member in group.elements { paint(member, job) }
        case .unknown: Placeholder.broken.paint(Path(box), in: box, with: job.pen)
        }
    }

    func paint(_ shape: ShapeContent, in box: Rect, _ job: Job) {
        let box = shape.fillsBox ? job.crisp(box) : box
        job.pen.fill(shape.outline(in: box), around: box, border: shape.border) { job.pen.fill($0, with: shape.fill) }
    }

    private func paint(_ text: TextContent, in box: Rect, excerpt: Excerpt?, _ job: Job) {
        guard !text.showsPrompt || job.options.showsSlots else { return }
        let block = typesetter.set(text, in: box)
        let color = text.showsPrompt ? text.color.opacity(Double(text.color.alpha) / 255 * 0.45) : text.color
        guard case .text(let hidden, let remains) = excerpt else {
            return block.draw(with: job.pen, color: color, asText: !job.options.isMirrorImage)
        }
        block.draw(with: job.pen, color: color, without: hidden, asText: !job.options.isMirrorImage)
        if let (bitmap, rect) = remains { job.pen.fill(Path(rect), with: bitmap, in: rect) }
    }
}

extension Element {
    /// Its outline, in its own space, if nothing shows through it.
    func solidOutline(pictures: PictureStore) -> Path? {
        switch content {
        case .shape(let shape): return shape.fill.alpha == 255 ? shape.outline(in: transform.localRect) : nil
        case .image(let image):
            guard image.source.map(pictures.isOpaque) == true else { return nil }
            return picturePlacement(pictures).map { image.frame.path(in: $0.window) }
        case .text, .group, .unknown: return nil
        }
    }

    /// Whether it has a shadow that shows more than an outline.
    func hasTellingShadow(pictures: PictureStore) -> Bool {
        switch content {
        case .shape, .unknown: false
        case .text: hasShadow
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
        case .shape, .group, .unknown: nil
        }
    }
}
