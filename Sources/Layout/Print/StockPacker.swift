/// Puts cutouts on the labels of pre-cut sheets, in order, with each back behind its front.
struct StockPacker {
    /// How far a label's bleed may reach.
    private struct Room {
        var rect: Rect
        /// Whether its box overlaps another's, as round labels in staggered rows do.
        var isNested: Bool = false
    }

    let stock: Stock
    /// The first free place on the first sheet, from 0.
    let start: Int
    let bleed: Double

    /// With `filling`, the one cutout is repeated until the sheet is full.
    func pack(_ cutouts: [Cutout], filling: Bool) throws(Failure) -> Imposition {
        if let misfit = cutouts.first(where: { !stock.fits($0.size) }) {
            throw Failure(PaperCause.notTheLabelsSize(misfit.size, label: stock.label, stock: stock.name))
        }
        let count = stock.places.count
        guard start < count else { throw Failure(PaperCause.noSuchLabel(start, count: count)) }
        let all = filling ? Array(repeating: cutouts[0], count: count - start) : cutouts
        let isTwoSided = cutouts.contains { !$0.back.isEmpty }
        let rooms = stock.places.map(room)
        let sides = stride(from: -start, to: all.count, by: count).flatMap { first in
            let used = (first..<first + count).clamped(to: all.indices).map { (all[$0], $0 - first) }
            return (isTwoSided ? [false, true] : [false]).map { side(used, rooms: rooms, isBack: $0) }
        }
        return Imposition(sides: sides, isTwoSided: isTwoSided, cardsPerSheet: count - start)
    }

    /// Halfway to each neighbour.
    private func room(around place: Rect) -> Room {
        var room = Room(rect: place.expanded(by: bleed + 1))
        for other in stock.places where other != place {
            let offset = other.center - place.center
            let gaps = Point(abs(offset.x) - place.width, abs(offset.y) - place.height)
            guard max(gaps.x, gaps.y) > -1 else {
                room.isNested = true
                continue
            }
            let axis: Axis = gaps.x > gaps.y ? .horizontal : .vertical
            let halfway = axis.point(axis.of(place.center + offset / 2), across: -1e6)
            let far = axis.point(axis.of(offset) > 0 ? -1e6 : 1e6, across: 1e6)
            room.rect = room.rect.intersection(Rect(around: [halfway, far]))
        }
        return room
    }

    private func side(_ used: [(cutout: Cutout, place: Int)], rooms: [Room], isBack: Bool) -> Imposition.Side {
        let facing = { (rect: Rect) in isBack ? rect.moved(by: Point(stock.paper.width - 2 * rect.center.x, 0)) : rect }
        let placements = used.flatMap { cutout, number in
            let place = facing(stock.places[number])
            let isTurned = (cutout.size.width - cutout.size.height) * (place.width - place.height) < -4
            return cutout.placements(isBack: isBack, isTurned: isTurned, at: place.center).map { placement in
                var cut = placement.cropped(to: facing(rooms[number].rect))
                if rooms[number].isNested { cut.outline = stock.edges(in: place.expanded(by: min(bleed, 1)))[0] }
                return cut
            }
        }
        let trim = Rect(around: used.flatMap { facing(stock.places[$0.place]).corners })
        return Imposition.Side(
            size: stock.paper, placements: placements, cuts: Imposition.Cuts(trim: trim, bleed: bleed))
    }
}
