import Layout

/// Draws elements with Cairo: the one painter behind the screen, thumbnails and every export.
///
/// It keeps laid-out text and codes for reuse, and serves one thread at a time.
package final class Painter {
    /// How far a drawing falls short because a photo was not ready and the painter could not wait.
    package enum Fidelity: Comparable, Sendable {
        case placeholder, rough, exact
    }

    package struct Options: Sendable {
        /// Whether to wait for photos to be decoded, or make do with what is at hand.
        package var waits: Bool = true
        /// Whether empty slots and prompts show, as they do in the editor and not on paper.
        package var showsSlots: Bool = true
        /// Only the shape matters, as for a shadow.
        var isSilhouette: Bool = false
        /// Whether upright rectangles end on whole pixels, so that two that touch leave no seam.
        var isCrisp: Bool = true
        /// A mirror image in the bleed casts no shadow, and its letters are not text.
        var isMirrorImage: Bool = false
        var treatment: Treatment = Treatment()

        package init(waits: Bool = true, showsSlots: Bool = true) {
            self.waits = waits
            self.showsSlots = showsSlots
        }
    }

    /// What a page in a file needs besides its elements, by their ids.
    struct Treatment: Sendable {
        var excerpts: [Element.ID: Excerpt] = [:]
        var seams: [Element.ID: [Seam]] = [:]
        var mirrors: [Element.ID: [Bleed.Mirror]] = [:]
    }

    /// What one call of `paint` works with.
    struct Job {
        var pen: Pen
        let pictures: PictureStore
        var options: Options

        /// On pixels, whatever is hidden is painted over anyway. A shadow would give it away.
        var usesExcerpts: Bool { pen.keepsVectors || options.isSilhouette }

        func crisp(_ rect: Rect) -> Rect { options.isCrisp ? pen.snapped(rect) : rect }
    }

    private struct CodeInBox: Hashable {
        let code: CodeContent
        let box: Rect
    }

    package let typesetter: Typesetter = Typesetter()
    var fidelity: Fidelity = .exact

    private var barcodes: Cache<CodeInBox, Result<Barcode, Barcode.Trouble>> = Cache(capacity: 200)

    package init() {}

    package func barcode(_ code: CodeContent, in box: Rect) -> Result<Barcode, Barcode.Trouble> {
        if let known = barcodes.value(for: CodeInBox(code: code, box: box)) { return known }
        let made = Result { () throws(Barcode.Trouble) in try Barcode(code, in: box) }
        barcodes.insert(made, for: CodeInBox(code: code, box: box))
        return made
    }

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
        let isExact = !element.hasShadow && element.body.staysInBox
        let reach = isExact ? 0 : size.shorterSide * 0.5 + size.longerSide * 0.02
        return element.transform.bounds.expanded(by: reach + element.body.overhang * 1.5)
    }

    func paint(_ element: Element, _ job: Job) {
        let pen = job.pen
        let treatment = job.options.treatment
        if case .nothing = treatment.excerpts[element.id] { return }
        // Cairo gives up for good on a space that has collapsed to nothing.
        guard element.opacity > 0, element.transform.size.shorterSide * pen.scale > 1e-4 else { return }
        let seams = treatment.seams[element.id] ?? []
        let mirrors = treatment.mirrors[element.id] ?? []
        let castsShadow = element.hasShadow && !job.options.isSilhouette && !job.options.isMirrorImage
        if var shape = element.shape, shape.border == nil, shape.shape != .line, !castsShadow, seams.isEmpty,
            mirrors.isEmpty
        {
            // One colour needs no layer to be see-through.
            shape.fill = shape.fill.faded(to: element.opacity)
            return pen.scoped {
                pen.enter(element.transform.placement)
                paint(shape, in: element.transform.localRect, job)
            }
        }
        pen.scoped {
            // Layers are as large as the clip.
            if element.opacity < 1 || element.border != nil, seams.isEmpty, mirrors.isEmpty {
                pen.clipRoughly(to: extent(of: element).bounds)
            }
            pen.layer(opacity: element.opacity) {
                if castsShadow { paintShadow(of: element, job) }
                for seam in seams { paint(seam, under: element, job) }
                for mirror in mirrors where !seams.isEmpty {
                    paint(in: mirror, job) { job in for seam in seams { paint(seam, under: element, job) } }
                }
                for mirror in mirrors {
                    paint(in: mirror, job) { job in
                        pen.enter(element.transform.placement)
                        paintBody(of: element, job)
                    }
                }
                pen.enter(element.transform.placement)
                paintBody(of: element, job)
            }
        }
    }

    private func paintShadow(of element: Element, _ job: Job) {
        let body = bodyExtent(of: element)
        let blur = shadowBlur(of: element, body: body)
        var silhouette = job
        silhouette.options.isSilhouette = true
        silhouette.options.isCrisp = false
        silhouette.options.treatment.seams = [:]
        let shadow = Shadow(of: body, blur: blur) { pen in
            silhouette.pen = pen
            paintBody(of: element, silhouette)
        }
        job.pen.scoped {
            job.pen.enter(element.transform.placement.then(Motion(shift: Point(0, blur * 0.7))))
            job.pen.paint(Color.black.opacity(0.36), through: shadow.mask, in: shadow.rect)
        }
    }

    /// Lays the colour of the element's edge under the seam, in the place of whatever lies beneath both sides.
    private func paint(_ seam: Seam, under element: Element, _ job: Job) {
        let pen = job.pen
        let border = element.border.flatMap { $0.isSolid ? Paint.color($0.color) : nil }
        pen.scoped {
            pen.enter(element.transform.placement)
            if let paint = border ?? element.shape?.fill {
                return pen.fill(seam.strip, with: paint, over: element.transform.localRect)
            }
            pen.clip(to: seam.strip)
            pen.enter(Motion(shift: seam.outward))
            paintBody(of: element, job)
        }
    }

    private func paint(in mirror: Bleed.Mirror, _ job: Job, draw: (Job) -> Void) {
        var job = job
        job.options.isMirrorImage = true
        job.pen.scoped {
            job.pen.clip(to: [job.crisp(mirror.area)])
            if let spared = mirror.spared { job.pen.clip(to: mirror.area, without: spared) }
            job.pen.reflect(x: mirror.x, y: mirror.y)
            draw(job)
        }
    }
}
