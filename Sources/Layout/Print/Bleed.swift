extension Card {
    /// What `face` shows, as a page of its region's size. Whatever ends at the card's edge is carried on into the
    /// bleed, so that a cut a little astray leaves no sliver.
    public func page(for face: Imposition.Face) -> Page {
        var page = pages[face.page]
        guard face.region != rect else { return page }
        let bleed = Bleed(trim: rect, region: face.region, tolerance: dpi / 100)
        page.elements = page.elements.flatMap(bleed.extended).map { $0.moved(by: Motion(shift: -face.region.center)) }
        return page
    }
}

private struct Bleed {
    let trim: Rect
    let region: Rect
    /// How far short of the edge something may stop and still be meant to reach it.
    let tolerance: Double

    /// A rectangle grows. A photo is mirrored, which neither moves it nor shows what was cropped away.
    func extended(_ element: Element) -> [Element] {
        if element.group != nil {
            var group = element
            let inward = element.transform.placement.inverse
            group.setMembers(element.placedMembers.flatMap(extended).map { $0.moved(by: inward) })
            return [group]
        }
        let box = element.transform
        guard (box.rotation - box.rotation.rounded(to: .right)).magnitude.degrees < 0.05, box.bounds.intersects(trim)
        else { return [element] }
        let edges = Axis.allCases.flatMap { axis in [Edge.start, .end].map { (axis, $0) } }.filter { axis, edge in
            let outward = { (rect: Rect) in edge.of(rect, along: axis) * (edge == .start ? -1 : 1) }
            return outward(region) > outward(trim) + 1e-6 && outward(box.bounds) >= outward(trim) - tolerance
                && outward(box.bounds) < outward(region)
        }
        if let shape = element.shape, shape.shape == .rectangle, shape.cornerRadius ?? 0 == 0, shape.border == nil {
            let reach = edges.map { axis, edge in
                axis.point(edge.of(region, along: axis), across: axis.across.of(box.offset))
            }
            var grown = element
            grown.transform = Transform(Rect(around: box.bounds.corners + reach))
            return [grown]
        }
        guard (element.image?.frame ?? element.shape?.shape) == .rectangle else { return [element] }
        return edges.reduce([element]) { all, side in
            // A unit of overlap keeps a seam from showing between the two.
            let line = side.1.of(box.bounds.expanded(by: -0.5), along: side.0)
            return all.map { mirrored($0, at: line, along: side.0, name: "\(side)") } + all
        }
    }

    private func mirrored(_ element: Element, at line: Double, along axis: Axis, name: String) -> Element {
        var copy = element
        copy.id += "\u{0}" + name
        copy.hasShadow = false
        copy.image?.isFlipped.toggle()
        copy.transform.rotation = (axis == .horizontal ? .zero : .right * 2) - element.transform.rotation
        copy.transform.offset += axis.point(2 * (line - axis.of(element.transform.offset)))
        return copy
    }
}
