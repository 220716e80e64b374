import Layout

/// A page that is ready to be drawn into a PDF. The drawing runs on past its region by a margin all round.
package struct VectorPage: Sendable {
    /// Pixels a card unit.
    let scale: Double
    private let background: Paint
    private let trim: Rect
    private let pictures: PictureStore
    private var plan: PagePlan
    private var hasBackground: Bool = true

    package init(
        _ page: Page, of card: Card, region: Rect, scale: Double, pictures: PictureStore, painter: Painter,
        memory: PlanMemory
    ) {
        self.scale = scale
        self.pictures = pictures
        background = page.background
        trim = card.rect
        plan = PagePlan(
            page, trim: card.rect, region: region, scale: scale, unitsPerInch: card.dpi, for: .vectors,
            pictures: pictures, painter: painter, memory: memory)
    }

    var region: Rect { plan.region }
    var whole: Rect { plan.region.expanded(by: plan.margin) }
    var count: Int { plan.elements.count }

    /// How many elements, from the back, it has in common with `other`; nil if even their backgrounds differ.
    func commonCount(with other: VectorPage) -> Int? {
        let isGroundAlike =
            background == other.background && trim == other.trim && whole == other.whole && scale == other.scale
            && plan.coveredRim == other.plan.coveredRim && pictures === other.pictures
        return isGroundAlike ? plan.commonCount(with: other.plan) : nil
    }

    /// The background with the first `count` elements, and the rest.
    func split(after count: Int) -> (lower: VectorPage, upper: VectorPage) {
        var parts = (lower: self, upper: self)
        parts.lower.plan.elements.removeLast(self.count - count)
        parts.upper.plan.elements.removeFirst(count)
        parts.upper.hasBackground = false
        return parts
    }

    /// Whether its elements keep clear of its edges, so that nothing need cut them off.
    func isAfloat(painter: Painter) -> Bool {
        plan.elements.allSatisfy { element in
            let bounds = painter.extent(of: element).bounds.expanded(by: plan.margin)
            return plan.treatment.mirrors[element.id] == nil && bounds.corners.allSatisfy(region.contains)
        }
    }

    /// In card space.
    func draw(with pen: Pen, painter: Painter) {
        if hasBackground {
            pen.scoped {
                // A viewer cuts each layer with a soft edge of its own, so the lower would show as a line.
                for strip in plan.coveredRim { pen.clip(to: whole, without: strip) }
                pen.fill(Path(whole), with: background, over: trim)
            }
        }
        var options = Painter.Options(showsSlots: false)
        options.treatment = plan.treatment
        painter.paint(plan.elements, with: pen, pictures: pictures, options: options)
    }
}
