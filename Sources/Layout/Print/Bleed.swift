extension Card {
    /// What `face` shows, as a page of its region's size. Whatever ends at the card's edge is carried on into the
    /// bleed, so that a cut a little astray leaves no sliver.
    public func page(for face: Imposition.Face) -> Page {
        var page = pages[face.page]
        guard face.region != rect else { return page }
        let bleed = Bleed(trim: rect, region: face.region, tolerance: dpi / 100)
        page.elements = bleed.extended(page.elements).map { $0.moved(by: Motion(shift: -face.region.center)) }
        return page
    }
}

private struct Bleed {
    private struct Side: Equatable {
        static let all: [Side] = Axis.allCases.flatMap { [Side(axis: $0, edge: .start), Side(axis: $0, edge: .end)] }

        let axis: Axis
        let edge: Edge

        /// How far `rect` reaches towards this side.
        func outward(_ rect: Rect) -> Double { edge.of(rect, along: axis) * (edge == .start ? -1 : 1) }
    }

    let trim: Rect
    let region: Rect
    /// How far short of the edge something may stop and still be meant to reach it.
    let tolerance: Double

    /// Whatever lies on a mirrored photo near the edge is mirrored with it, so that what it covers stays covered.
    func extended(_ elements: [Element]) -> [Element] {
        var mirroredEdges: [Side] = []
        return elements.flatMap { element in
            let own = extended(element, noting: &mirroredEdges)
            guard own == [element] else { return own }
            let bounds = element.transform.bounds
            let near = Side.all.filter { side in
                let depth = side.outward(trim) - side.outward(bounds)
                return mirroredEdges.contains(side) && depth >= 0 && depth < side.outward(region) - side.outward(trim)
            }
            return mirrored(element, at: near, of: trim)
        }
    }

    /// A rectangle grows. A photo is mirrored, which neither moves it nor shows what was cropped away.
    private func extended(_ element: Element, noting mirroredEdges: inout [Side]) -> [Element] {
        if element.group != nil {
            var group = element
            let (members, inward) = (extended(element.placedMembers), element.transform.placement.inverse)
            if members != element.placedMembers { group.setMembers(members.map { $0.moved(by: inward) }) }
            return [group]
        }
        let box = element.transform
        guard (box.rotation - box.rotation.rounded(to: .right)).magnitude.degrees < 0.05, box.bounds.intersects(trim)
        else { return [element] }
        let edges = Side.all.filter { side in
            side.outward(region) > side.outward(trim) + 1e-6
                && side.outward(box.bounds) >= side.outward(trim) - tolerance
                && side.outward(box.bounds) < side.outward(region)
        }
        if let shape = element.shape, shape.shape == .rectangle, shape.cornerRadius ?? 0 == 0, shape.border == nil {
            let reach = edges.map {
                $0.axis.point($0.edge.of(region, along: $0.axis), across: $0.axis.across.of(box.offset))
            }
            var grown = element
            grown.transform = Transform(Rect(around: box.bounds.corners + reach))
            return [grown]
        }
        guard (element.image?.frame ?? element.shape?.shape) == .rectangle else { return [element] }
        mirroredEdges += edges
        // A unit of overlap keeps a seam from showing between the two.
        return mirrored(element, at: edges, of: box.bounds.expanded(by: -0.5))
    }

    /// `element`, behind it its mirror images in these `sides` of `rect`, and theirs in the corners.
    private func mirrored(_ element: Element, at sides: [Side], of rect: Rect) -> [Element] {
        sides.reduce([element]) { all, side in
            let copies = all.mapDeep { $0.id += "\u{0}\(side.axis) \(side.edge)" }.map { original in
                var (copy, axis) = (original, side.axis)
                copy.hasShadow = false
                copy.image?.isFlipped.toggle()
                copy.transform.rotation = (axis == .horizontal ? .zero : .right * 2) - original.transform.rotation
                copy.transform.offset += axis.point(
                    2 * (side.edge.of(rect, along: axis) - axis.of(original.transform.offset)))
                return copy
            }
            return copies + all
        }
    }
}
