import CImaging
import Layout

extension Bitmap {
    /// Draws a line along the edges of a turned box, as far as it lies in `clip`. Under a finger, Cairo would take a
    /// sixth of the frame over it.
    package func drawOutline(of box: Transform, width: Double, color: Color, clip: PixelRect) {
        let half = box.size * 0.5
        let inset = width / 2 + 0.5
        let outer = Quad(box.part(box.localRect.expanded(by: inset)))
        let hole = half.shorterSide > inset ? Quad(box.part(box.localRect.expanded(by: -inset))) : nil
        let area = clip.intersection(bounds).intersection(outer.bounds)
        guard !area.isEmpty else { return }
        let surface = Surface(self, at: bounds)
        let pixel = color.pixel
        /// How much of the pixel at a place in the box's own space lies within `margin` of the box.
        @inline(__always) func cover(_ u: Double, _ v: Double, margin: Double) -> Double {
            let across = min(half.width + margin + 0.5 - abs(u), 2 * (half.width + margin), 1)
            let down = min(half.height + margin + 0.5 - abs(v), 2 * (half.height + margin), 1)
            return max(across, 0) * max(down, 0)
        }
        @inline(__always) func draw(_ columns: Range<Int>, in y: Int) {
            for x in columns {
                let u = outer.slabs.0.value(x, y)
                let v = outer.slabs.1.value(x, y)
                let share = cover(u, v, margin: width / 2) - cover(u, v, margin: -width / 2)
                Blending.draw(
                    pixel, weight: UInt16(truncatingIfNeeded: Int(share * 256 + 0.5)), over: surface.address(x, y))
            }
        }
        for y in area.minY..<area.maxY {
            let all = outer.columns(in: y, of: area)
            cards_prefetch(surface.address(all.lowerBound, y &+ Blending.lead))
            cards_prefetch(surface.address(all.upperBound, y &+ Blending.lead))
            let spared = hole?.columns(in: y, of: area).clamped(to: all) ?? all.prefix(0)
            draw(all.lowerBound..<spared.lowerBound, in: y)
            draw(spared.upperBound..<all.upperBound, in: y)
        }
    }
}
