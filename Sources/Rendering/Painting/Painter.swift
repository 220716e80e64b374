import Layout

/// Draws elements with Cairo: the one painter behind the screen, thumbnails and every export.
///
/// It keeps laid-out text and parsed SVG for reuse, and serves one thread at a time.
package final class Painter {
    /// How far a drawing falls short because a photo was not ready and the painter could not wait.
    package enum Fidelity: Comparable, Sendable {
        case placeholder, rough, exact
    }

    package struct Options: Sendable {
        /// Whether to wait for photos to be decoded, or make do with what is at hand.
        package var waits: Bool = true
        /// Whether empty slots show, as they do in the editor and not on paper.
        package var showsSlots: Bool = true
        /// Only the shape matters, as for a shadow.
        fileprivate var isSilhouette: Bool = false
        /// What to paint of the elements that are partly hidden.
        var excerpts: [Element.ID: Excerpt] = [:]

        static var silhouette: Options {
            var options = Options(showsSlots: false)
            options.isSilhouette = true
            return options
        }

        package init(waits: Bool = true, showsSlots: Bool = true) {
            self.waits = waits
            self.showsSlots = showsSlots
        }
    }

    /// What one call of `paint` works with.
    private struct Job {
        let pen: Pen
        let pictures: PictureStore
        let options: Options
    }

    package let typesetter: Typesetter = Typesetter()
    private var drawings: Cache<PictureStore.VectorKey, VectorPicture> = Cache(capacity: 64)
    private var fidelity: Fidelity = .exact

    package init() {}

    /// Paints `elements`, back to front, in the pen's space.
    @discardableResult
    package func paint(
        _ elements: [Element], with pen: Pen, pictures: PictureStore, options: Options = Options()
    ) -> Fidelity {
        fidelity = .exact
        for element in elements { paint(element, Job(pen: pen, pictures: pictures, options: options)) }
        return fidelity
    }

    /// A box around everything that painting `element` touches.
    package func extent(of element: Element) -> Transform {
        let body = bodyExtent(of: element)
        let reach = element.hasShadow ? 4 * shadowBlur(of: element, body: body) : 0
        return element.transform.part(body.expanded(by: reach))
    }

    /// A rectangle sure to hold `element`'s extent, found without laying out any text.
    package static func roughBounds(of element: Element) -> Rect {
        let size = element.transform.size
        let isExact = !element.hasShadow && element.text == nil && element.group == nil
        return element.transform.bounds.expanded(by: isExact ? 0 : size.shorterSide * 0.5 + size.longerSide * 0.02)
    }

    private func bodyExtent(of element: Element) -> Rect {
        let box = element.transform.localRect
        switch element.content {
        case .text(let text): return typesetter.set(text, in: box).ink
        case .group(let group): return group.elements.reduce(box) { $0.union(extent(of: $1).bounds) }
        default: return box
        }
    }

    /// In proportion to the element, so that a shadow looks the same at any size.
    private func shadowBlur(of element: Element, body: Rect) -> Double {
        let box = element.transform.localRect
        let wanted = element.text.map { typesetter.set($0, in: box).fontSize * 0.035 } ?? box.size.shorterSide * 0.025
        return max(wanted, body.size.longerSide / 300)
    }

    private func paint(_ element: Element, _ job: Job) {
        let (pen, box) = (job.pen, element.transform.localRect)
        if case .nothing = job.options.excerpts[element.id] { return }
        // Cairo gives up for good on a space that has collapsed to nothing.
        guard element.opacity > 0, box.size.shorterSide * pen.scale > 1e-4 else { return }
        if let shape = element.shape, shape.border == nil, !element.hasShadow {
            let fill = shape.fill.opacity(Double(shape.fill.alpha) / 255 * element.opacity)
            return pen.fill(shape.outline(in: box).mapped(element.transform.placement.apply), with: fill)
        }
        pen.scoped {
            // Layers are as large as the clip.
            if element.opacity < 1 || element.border != nil { pen.clipRoughly(to: extent(of: element).bounds) }
            let draw = {
                if element.hasShadow, !job.options.isSilhouette { self.paintShadow(of: element, job) }
                pen.enter(element.transform.placement)
                self.paintBody(of: element, job)
            }
            if element.opacity < 1 { pen.layer(opacity: element.opacity, draw) } else { draw() }
        }
    }

    private func paintShadow(of element: Element, _ job: Job) {
        let body = bodyExtent(of: element)
        let blur = shadowBlur(of: element, body: body)
        var options = job.options
        options.isSilhouette = true
        let shadow = Shadow(of: body, blur: blur) { pen in
            paintBody(of: element, Job(pen: pen, pictures: job.pictures, options: options))
        }
        job.pen.scoped {
            job.pen.enter(element.transform.placement.then(Motion(shift: Point(0, blur * 0.7))))
            job.pen.paint(Color.black.opacity(0.36), through: shadow.mask, in: shadow.rect)
        }
    }

    private func paintBody(of element: Element, _ job: Job) {
        let (pen, box) = (job.pen, element.transform.localRect)
        switch element.content {
        case .shape(let shape):
            paint(shape.outline(in: box), around: box, border: shape.border, pen) { pen.fill($0, with: shape.fill) }
        case .text(let text):
            let hidden: Set<Int> = if case .text(let hidden) = job.options.excerpts[element.id] { hidden } else { [] }
            typesetter.set(text, in: box).draw(with: pen, color: text.color, without: hidden)
        case .image(let image): paint(image, in: box, excerpt: job.options.excerpts[element.id], job)
        case .group(let group): for member in group.elements { paint(member, job) }
        case .unknown: Placeholder.broken.paint(Path(box), in: box, with: pen)
        }
    }

    /// Has `fill` paint the inside of `outline`, and draws the border just inside it.
    private func paint(_ outline: Path, around box: Rect, border: Border?, _ pen: Pen, fill: (Path) -> Void) {
        guard let border, border.width > 0 else { return fill(outline) }
        pen.layer(cutTo: outline) {
            fill(Path(box.expanded(by: 2 / pen.scale)))
            pen.stroke(outline, with: border.color, width: 2 * min(border.width, box.size.longerSide))
        }
    }

    private func paint(_ image: ImageContent, in box: Rect, excerpt: Excerpt?, _ job: Job) {
        let pen = job.pen
        func standIn(_ placeholder: Placeholder) {
            if placeholder == .loading { fidelity = .placeholder }
            paint(image.frame.path(in: box), around: box, border: image.border, pen) {
                placeholder.paint($0, in: box, with: pen)
            }
        }
        guard let source = image.source else { return job.options.showsSlots ? standIn(.slot) : () }
        guard let lookup = job.pictures.picture(source, waiting: job.options.waits) else { return standIn(.loading) }
        guard case .success(let picture) = lookup else { return standIn(.broken) }
        let placement = image.placement(of: picture.size, in: box)
        let frame = image.frame.path(in: placement.window)
        if job.options.isSilhouette, !picture.hasAlpha { return pen.fill(frame, with: .black) }
        if case .photo(let bitmap, let rect) = excerpt, pen.keepsVectors {
            return paint(frame, around: placement.window, border: image.border, pen) {
                pen.fill($0, with: bitmap, in: rect)
            }
        }
        if let svg = picture.svg {
            guard let drawing = drawings.value(for: svg, orMake: { try? VectorPicture(svg.data) }) else { return }
            return paint(frame, around: placement.window, border: image.border, pen) { area in
                pen.scoped {
                    pen.clip(to: area)
                    drawing.draw(with: pen, in: placement.picture, mirrored: image.isFlipped)
                }
            }
        }
        let wanted = placement.picture.size * pen.scale
        guard let photo = job.pictures.pixels(of: picture, covering: wanted, waiting: job.options.waits) else {
            return standIn(job.options.waits ? .broken : .loading)
        }
        if !photo.isExact { fidelity = min(fidelity, .rough) }
        paint(frame, around: placement.window, border: image.border, pen) {
            pen.fill($0, with: photo.bitmap, in: placement.picture, mirrored: image.isFlipped)
        }
    }
}
