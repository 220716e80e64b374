import Layout
import PictureWire

/// Draws the body of one image element, in its own space.
struct ImagePainter {
    let image: ImageContent
    let box: Rect
    let excerpt: Excerpt?
    let job: Painter.Job

    private var pen: Pen { job.pen }

    func paint() -> Painter.Fidelity {
        guard let source = image.source else { return job.options.showsSlots ? standIn(.slot) : .exact }
        guard let lookup = job.pictures.picture(source, waiting: job.options.waits) else { return standIn(.loading) }
        guard case .success(let picture) = lookup else { return standIn(.broken) }
        let placement = image.placement(of: picture.size, in: box)
        let window = image.frame == .rectangle ? job.crisp(placement.window) : placement.window
        if job.options.isSilhouette, !picture.isVector, !picture.hasAlpha {
            pen.fill(image.frame.path(in: window), with: .black)
        } else if case .pixels(let part, let rect) = excerpt {
            framed(in: window) { pen.fill($0, with: part, in: rect) }
        } else if picture.isVector {
            // Out to the window's whole pixels, or its own soft edge would leave a seam.
            return paint(drawing: picture, in: placement.picture.union(window), window: window)
        } else {
            return paint(photo: picture, in: placement.picture, window: window)
        }
        return .exact
    }

    private func paint(photo: Picture, in rect: Rect, window: Rect) -> Painter.Fidelity {
        guard let pixels = job.pictures.pixels.photo(photo, covering: rect.size * pen.scale, waiting: job.options.waits)
        else { return standIn(job.options.waits ? .broken : .loading) }
        framed(in: window) { pen.fill($0, with: styled(pixels.bitmap), in: rect, mirrored: image.isFlipped) }
        return pixels.isExact ? .exact : .rough
    }

    private func paint(drawing: Picture, in rect: Rect, window: Rect) -> Painter.Fidelity {
        guard !pen.keepsVectors else {
            framed(in: window) { pen.fill($0, withVectorsOf: drawing, in: rect, mirrored: image.isFlipped) }
            return .exact
        }
        let area = pen.devicePixels(under: window)
        guard !area.isEmpty else { return .exact }
        let placement = pen.devicePlacement(of: rect, mirrored: image.isFlipped, from: area.rect.origin)
        if let bitmap = job.pictures.pixels.drawing(drawing, at: placement, on: area.extent, waiting: job.options.waits)
        {
            framed(in: window) { pen.fill($0, withDevicePixels: styled(bitmap), at: area) }
            return .exact
        }
        guard !job.options.waits, let preview = drawing.preview else { return standIn(.broken) }
        framed(in: window) { pen.fill($0, with: styled(preview), in: rect, mirrored: image.isFlipped) }
        return .rough
    }

    private func styled(_ pixels: Bitmap) -> Bitmap { job.pictures.pixels.pixels(pixels, lookingLike: image) }

    private func standIn(_ placeholder: Placeholder) -> Painter.Fidelity {
        framed(in: image.frame == .rectangle ? job.crisp(box) : box) { placeholder.paint($0, in: box, with: pen) }
        return placeholder == .loading ? .placeholder : .exact
    }

    private func framed(in window: Rect, fill: (Path) -> Void) {
        pen.fill(image.frame.path(in: window), around: window, border: image.border, by: fill)
    }
}
