/// Which part of the card shows in the view, and how large.
public struct Viewport: Equatable, Sendable {
    /// The view, in screen points.
    public let area: Rect
    /// Points at the foot of the view that a fitted card keeps clear of.
    public let footroom: Double
    public let cardSize: Size
    /// The card's corner is kept on a whole pixel, so that its edges are sharp.
    public let pixelsPerPoint: Double
    /// The card with whatever else must show when it is fitted, in card units.
    var surround: Size?
    /// Where the user has put the card on the screen; nil while it is fitted to the view.
    private var chosen: Transform?

    public init(area: Rect, footroom: Double = 0, cardSize: Size, pixelsPerPoint: Double = 1) {
        self.area = area
        self.footroom = footroom
        self.cardSize = cardSize
        self.pixelsPerPoint = pixelsPerPoint
    }

    public var isFitted: Bool { chosen == nil }

    /// The card on the screen, in points.
    public var cardRect: Rect {
        let exact = (chosen ?? fitted).bounds
        return Rect(origin: (exact.origin * pixelsPerPoint).rounded / pixelsPerPoint, size: exact.size)
    }

    /// Screen points a card unit.
    public var zoom: Double { (chosen ?? fitted).size.width / cardSize.width }

    public var toScreen: Motion { Motion(scale: zoom, shift: cardRect.center) }

    public func cardPoint(_ screenPoint: Point) -> Point { (screenPoint - cardRect.center) / zoom }

    /// The range of the card's longer side on the screen.
    var sizes: ClosedRange<Double> {
        let side = fitted.size.longerSide
        return side / 4...max(side * 2, cardSize.longerSide * Settings.closestZoom)
    }

    private var fitted: Transform {
        let margin = min(Settings.viewMargin, area.size.shorterSide / 16)
        let room = area.expanded(by: -margin).size
        let whole = surround ?? cardSize
        let fitted = whole.fitted(in: Size(max(room.width, 1), max(room.height - footroom, 1)))
        return Transform(
            size: surround == nil ? fitted : cardSize * (fitted.width / whole.width),
            offset: area.center - Point(0, footroom / 2))
    }

    public mutating func fit() {
        chosen = nil
    }

    /// Puts the card at `box`, or as near to it as leaves some of the card in the view.
    public mutating func place(_ box: Transform) {
        let margin = min(Settings.fingerTarget * 2, box.size.shorterSide, area.size.shorterSide)
        let reach = Size(area.width + box.size.width - 2 * margin, area.height + box.size.height - 2 * margin)
        chosen = Transform(size: box.size, offset: Rect(center: area.center, size: reach).nearestPoint(to: box.offset))
    }

    public mutating func pan(by shift: Point) {
        place(Motion(shift: shift).apply(to: chosen ?? fitted))
    }

    /// Zooms while `pivot`, or else the middle of the view, stays on the same spot of the card.
    public mutating func zoom(by factor: Double, at pivot: Point? = nil) {
        let box = chosen ?? fitted
        let scale = (box.size.longerSide * factor).clamped(to: sizes) / box.size.longerSide
        place(Motion(scale: scale, about: pivot ?? area.center).apply(to: box))
    }

    /// Zooms and pans so that `rect` of the card is in the middle of the view, at `zoom` or as near as lets it fit.
    public mutating func show(_ rect: Rect, zoom: Double) {
        let zoom = min(zoom, rect.size.fitted(in: area.size * 0.85).width / rect.width)
        place(Transform(size: cardSize * zoom, offset: area.center - rect.center * zoom))
    }

    /// Takes over the zoom and place that the user chose in `other`, if that shows a card of the same size.
    public mutating func follow(_ other: Viewport) {
        if let box = other.chosen, other.cardSize == cardSize { place(box) } else { fit() }
    }
}
