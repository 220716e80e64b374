import Layout
import Rendering

/// One thing drawn on the window, in pixels. What must be redrawn is the difference between two lists of marks.
package nonisolated struct Mark: Hashable, Sendable {
    package enum Ink: Hashable, Sendable {
        case fill(Rect, Color, radius: Double)
        /// Just inside the rectangle.
        case stroke(Rect, Color, radius: Double, width: Double, dash: Double?)
        case gradient(Rect, Gradient, radius: Double)
        case path(Path, Color)
        case shadow(Rect, blur: Double, opacity: Double)
        case bitmap(Bitmap, PixelRect)
        /// Along the edges of a turned box.
        case outline(Transform, Color, width: Double)
    }

    package let ink: Ink
    package let clip: PixelRect
    /// Around everything that it touches.
    package let bounds: PixelRect

    package init(_ ink: Ink, clip: PixelRect) {
        self.ink = ink
        self.clip = clip
        let rect =
            switch ink {
            case .fill(let rect, _, _), .stroke(let rect, _, _, _, _), .gradient(let rect, _, _): rect
            case .path(let path, _): Rect(around: path.polygon).expanded(by: 1)
            case .shadow(let rect, let blur, _): rect.expanded(by: 3 * blur)
            case .bitmap(_, let frame): frame.rect
            case .outline(let box, _, let width): box.bounds.expanded(by: width + 1)
            }
        bounds = PixelRect(covering: rect).intersection(clip)
    }

    package func add(to damage: inout Damage) {
        guard case .outline(let box, _, let width) = ink else { return damage.add(bounds) }
        let corners = box.localRect.corners
        for (from, to) in zip(corners, corners.dropFirst() + [corners[0]]) {
            damage.add(box.part(Rect(around: [from, to]).expanded(by: width / 2 + 1.5)))
        }
    }

    /// Draws the part of the mark in `rects`, to which `pen` is already clipped.
    package func draw(on frame: Bitmap, with pen: @autoclosure () -> Pen, in rects: [PixelRect]) {
        let parts = rects.lazy.map(bounds.intersection).filter { !$0.isEmpty }
        guard !parts.isEmpty else { return }
        switch ink {
        case .bitmap(let bitmap, let place): for part in parts { frame.draw(bitmap, at: place, clip: part) }
        case .shadow(let rect, let blur, let opacity):
            for part in parts { frame.drawShadow(of: rect, blur: blur, opacity: opacity, clip: part) }
        case .outline(let box, let color, let width):
            for part in parts { frame.drawOutline(of: box, width: width, color: color, clip: part) }
        default:
            let pen = pen()
            pen.scoped {
                pen.clip(to: [bounds.rect])
                drawVectors(with: pen)
            }
        }
    }

    private func drawVectors(with pen: Pen) {
        switch ink {
        case .fill(let rect, let color, let radius): pen.fill(Path(rect, radius: radius), with: color)
        case .stroke(let rect, let color, let radius, let width, let dash):
            pen.stroke(
                Path(rect.expanded(by: -width / 2), radius: radius - width / 2), with: color, width: width, dash: dash)
        case .gradient(let rect, let gradient, let radius):
            pen.fill(Path(rect, radius: radius), with: .gradient(gradient), over: rect)
        case .path(let path, let color): pen.fill(path, with: color)
        case .bitmap, .shadow, .outline: break
        }
    }
}

extension [Mark] {
    nonisolated func draw(on frame: Bitmap, in rects: [PixelRect]) {
        lazy var pen: Pen = {
            let pen = Pen(frame, isOpaque: true)
            pen.clip(to: rects.map(\.rect))
            return pen
        }()
        for mark in self { mark.draw(on: frame, with: pen, in: rects) }
    }

    /// Adds to `damage` whatever differs between `old` and these marks.
    func addChanges(from old: [Mark], to damage: inout Damage) {
        guard self != old else { return }
        let head = zip(self, old).prefix(while: ==).count
        let tail = zip(self[head...].reversed(), old[head...].reversed()).prefix(while: ==).count
        var counts: [Mark: Int] = Dictionary(minimumCapacity: count + old.count - 2 * (head + tail))
        for mark in self[head...].dropLast(tail) { counts[mark, default: 0] += 1 }
        for mark in old[head...].dropLast(tail) { counts[mark, default: 0] -= 1 }
        for (mark, count) in counts where count != 0 { mark.add(to: &damage) }
    }
}
