import Layout

/// A page made ready for a file: what is hidden found, seams closed, and the bleed worked out.
struct PagePlan {
    enum Medium {
        case pixels
        /// A PDF, which must hold nothing hidden, and which any viewer may draw at any resolution.
        case vectors
    }

    /// In card units, whose origin is the card's centre.
    let region: Rect
    /// How far the page is drawn on past `region`, so that a viewer's last row of pixels is not pale.
    let margin: Double
    var elements: [Element]
    private(set) var treatment: Painter.Treatment = Painter.Treatment()
    /// Where something opaque lies along the region's edge.
    private(set) var coveredRim: [Path] = []

    /// `scale` is pixels a card unit, of the picture or of the photos in a PDF.
    init(
        _ page: Page, trim: Rect, region: Rect, scale: Double, unitsPerInch: Double, for medium: Medium,
        pictures: PictureStore, painter: Painter, memory: PlanMemory? = nil
    ) {
        self.region = region
        // A millimetre is a pixel at 25 an inch, coarser than any viewer shows a page.
        let millimetre = unitsPerInch / 25.4
        margin = medium == .vectors ? millimetre : 1.5 / scale
        // Each member of a group is mirrored, or not, by itself.
        elements = region == trim ? page.elements : page.elements.ungrouped
        let mirrors = Bleed(trim: trim, region: region, margin: millimetre).mirrors(of: elements, pictures: pictures)
        let solids = elements.filter { $0.text == nil && $0.code == nil }
        let findSeams = { [margin] in
            Seams(among: solids, mirrors: mirrors, trim: trim, region: region, depth: margin) {
                $0.solidOutline(pictures: pictures)
            }
        }
        let question = PlanMemory.SeamQuestion(
            solids: solids, mirrors: solids.map { mirrors[$0.id] }, trim: trim, region: region, depth: margin,
            pictures: ObjectIdentifier(pictures))
        let seams = memory?.answer(question, orFind: findSeams) ?? findSeams()
        treatment.seams = seams.byElement
        coveredRim = seams.alongRim
        treatment.excerpts = Redaction(
            region: region, scale: scale, unitsPerInch: unitsPerInch, for: medium, seams: treatment.seams,
            painter: painter, pictures: pictures, memory: memory
        ).excerpts(of: elements)
        treatment.mirrors = mirrors
    }

    /// How many of its elements, from the back, are drawn just as those of `other` are.
    func commonCount(with other: PagePlan) -> Int {
        zip(elements, other.elements).prefix { own, theirs in
            own == theirs && [own].flattened.allSatisfy { treatment.treats($0.id, like: other.treatment) }
        }.count
    }

    /// A rectangle sure to hold whatever painting `element` touches.
    func roughBounds(of element: Element) -> Rect {
        let own = Painter.roughBounds(of: element).expanded(by: treatment.seams[element.id] == nil ? 0 : margin)
        return (treatment.mirrors[element.id] ?? []).reduce(own) { $0.union($1.area) }
    }
}

extension [Element] {
    /// With the members in the place of each group that does nothing but hold them.
    fileprivate var ungrouped: [Element] {
        flatMap { $0.group != nil && $0.opacity == 1 && !$0.hasShadow ? $0.placedMembers.ungrouped : [$0] }
    }
}

extension Painter.Treatment {
    fileprivate func treats(_ id: Element.ID, like other: Painter.Treatment) -> Bool {
        let isCutAlike = excerpts[id].map { other.excerpts[id]?.isSame(as: $0) == true } ?? (other.excerpts[id] == nil)
        return isCutAlike && seams[id] == other.seams[id] && mirrors[id] == other.mirrors[id]
    }
}
