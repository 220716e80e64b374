import Layout

/// The strokes that are being drawn, over the card. Each frame paints only what is new, however long they are.
package final class WetInk {
    private var layer: (bitmap: Bitmap, view: Compositor.View)?
    /// How many points of each stroke are on the layer, by its serial number.
    private var painted: [Int: Int] = [:]
    /// Around them.
    private var inked: PixelRect?

    package init() {}

    /// `cardSize` is in the strokes' units.
    package func update(_ strokes: [WetStroke], cardSize: Size, in view: Compositor.View, damage: inout Damage) {
        if layer?.view != view || !Set(strokes.map(\.serial)).isSuperset(of: painted.keys) {
            if let inked { damage.add(inked) }
            layer = nil
            inked = nil
            painted = [:]
        }
        guard !strokes.isEmpty else { return }
        let bitmap = layer?.bitmap ?? Bitmap(width: view.visible.width, height: view.visible.height)
        layer = (bitmap, view)
        let toWindow = Motion(
            scale: view.scale, about: Rect(center: .zero, size: cardSize).origin, to: view.card.rect.origin)
        let pen = Pen(bitmap)
        pen.enter(toWindow.then(Motion(shift: -view.visible.rect.origin)))
        for wet in strokes where painted[wet.serial] != wet.stroke.points.count {
            var news = wet.stroke
            news.points = Array(news.points.dropFirst(max(0, (painted[wet.serial] ?? 0) - 1)))
            painted[wet.serial] = wet.stroke.points.count
            pen.paint(news)
            let area = PixelRect(covering: toWindow.apply(to: Transform(news.bounds)).bounds).expanded(by: 1)
            inked = inked?.union(area) ?? area
            damage.add(area)
        }
    }

    /// After the card under it.
    package func brush(on frame: Bitmap) -> Brush? {
        guard let (bitmap, view) = layer, let inked else { return nil }
        return { frame.draw(bitmap, at: view.visible, clip: $0.intersection(inked)) }
    }
}
