/// Packs cutouts onto sheets in rows, in order, with marks for every cut and each back behind its front.
struct SheetPacker {
    private struct Slot {
        let cutout: Cutout
        let isTurned: Bool
        /// With the bleed.
        var rect: Rect

        func isCut(like other: Slot) -> Bool {
            rect == other.rect && isTurned == other.isTurned && cutout.folds == other.cutout.folds
        }
    }

    private static let margin: Double = PrintLayout.Spacing.usualMargin
    /// Two opposite margins shrink to this quarter of an inch where more cards then fit.
    private static let tightMargin: Double = 18
    /// A mark with less room than this could not be seen.
    private static let shortestMark: Double = 4
    /// A mark keeps this far from the bleed, so that a cut a little astray does not show it.
    private static let markGap: Double = 2
    /// Sizes in whole card units are a little off the millimetres that they stand for.
    private static let slack: Double = 0.5

    let paper: Size
    let bleed: Double
    var options: PrintLayout.Spacing = PrintLayout.Spacing()

    private var room: Size { Rect(size: paper).expanded(by: -(options.margin ?? SheetPacker.margin)).size }

    /// The scale at which a cutout of `size` fits with its marks; nil if it goes on the paper as it is.
    func shrinking(toFit size: Size) -> Double? {
        guard !fits(bled(size), in: paper), !fits(bled(size.transposed), in: paper) else { return nil }
        let room = Rect(size: room).expanded(by: -bleed).size
        return max(0.01, min(room.longerSide / size.longerSide, room.shorterSide / size.shorterSide))
    }

    /// With `filling`, the one cutout is repeated until the sheet is full.
    func pack(_ cutouts: [Cutout], filling: Bool) throws(Failure) -> Imposition {
        if let large = cutouts.first(where: { shrinking(toFit: $0.size) != nil }) {
            throw Failure(PaperCause.doesNotFit(bled(large.size), paper: paper))
        }
        let most = min(1000, Int(paper.area / bled(cutouts[0].size).area) + 1)
        let isWide = cutouts[0].size.width > cutouts[0].size.height
        let gain = options.margin != nil ? 0 : 2 * (SheetPacker.margin - SheetPacker.tightMargin)
        let rooms = [room, Size(room.width, room.height + gain), Size(room.width + gain, room.height)]
        let all = filling ? Array(repeating: cutouts[0], count: most) : cutouts
        let ways = rooms.flatMap { room in [isWide, !isWide].map { (room: room, lyingWide: $0) } }
        let merits = ways.map { way in
            let sheets = sheets(of: all, lyingWide: way.lyingWide, in: way.room)
            return filling ? sheets[0].count : -sheets.count
        }
        let best = ways[merits.firstIndex(of: merits.max() ?? 0) ?? 0]
        let packed = sheets(of: all, lyingWide: best.lyingWide, in: best.room).prefix(filling ? 1 : .max)
        let isTwoSided = cutouts.contains { !$0.back.isEmpty }
        var sides: [Imposition.Side] = []
        for (number, slots) in packed.enumerated() {
            let isLikeTheLast = number > 0 && slots.elementsEqual(packed[number - 1]) { $0.isCut(like: $1) }
            for isBack in isTwoSided ? [false, true] : [false] {
                let marks = isLikeTheLast ? sides[sides.count - (isTwoSided ? 2 : 1)].marks : nil
                sides.append(side(slots, isBack: isBack, knownMarks: options.hasMarks == false ? [] : marks))
            }
        }
        return Imposition(sides: sides, isTwoSided: isTwoSided, cardsPerSheet: packed[0].count)
    }

    private func bled(_ size: Size) -> Size { Rect(size: size).expanded(by: bleed).size }

    private func fits(_ size: Size, in room: Size) -> Bool {
        size.width <= room.width + SheetPacker.slack && size.height <= room.height + SheetPacker.slack
    }

    private func sheets(of cutouts: [Cutout], lyingWide: Bool, in room: Size) -> [[Slot]] {
        // Cards of one size share their cuts; others need room for marks between them.
        let first = cutouts[0].size
        let isGrid = cutouts.allSatisfy {
            abs($0.size.longerSide - first.longerSide) + abs($0.size.shorterSide - first.shorterSide) < 0.01
        }
        let gap = options.gap ?? (isGrid ? 0 : SheetPacker.margin)
        var sheets: [[Slot]] = [[]]
        var pen: Point = .zero
        var foot: Double = 0
        for cutout in cutouts {
            let wanted = (cutout.size.width > cutout.size.height) != lyingWide
            let ways = [wanted, !wanted].map { (isTurned: $0, size: bled($0 ? cutout.size.transposed : cutout.size)) }
            let (isTurned, size) =
                ways.first { fits($0.size, in: room) } ?? ways.first { fits($0.size, in: paper) } ?? ways[0]
            let isInside = { (origin: Point) in fits(Size(origin.x + size.width, origin.y + size.height), in: room) }
            if !isInside(pen) { pen = Point(0, foot) }
            if !isInside(pen), !sheets[sheets.count - 1].isEmpty {
                sheets.append([])
                pen = .zero
                foot = 0
            }
            sheets[sheets.count - 1].append(
                Slot(cutout: cutout, isTurned: isTurned, rect: Rect(origin: pen, size: size)))
            pen.x += size.width + gap
            foot = max(foot, pen.y + size.height + gap)
        }
        return sheets
    }

    /// The slots in the middle of the sheet, or mirrored for its back.
    private func side(_ slots: [Slot], isBack: Bool, knownMarks: [Imposition.Mark]?) -> Imposition.Side {
        let sheet = Rect(size: paper)
        let block = slots.reduce(slots[0].rect) { $0.union($1.rect) }
        let placed = slots.map { slot in
            let offset = slot.rect.center - block.center
            let center = sheet.center + Point(isBack ? -offset.x : offset.x, offset.y)
            return Slot(cutout: slot.cutout, isTurned: slot.isTurned, rect: Rect(center: center, size: slot.rect.size))
        }
        let placements = placed.flatMap {
            $0.cutout.placements(isBack: isBack, isTurned: $0.isTurned, at: $0.rect.center)
        }
        var seen: Set<[Point]> = []
        let marks =
            knownMarks
            ?? placed.flatMap { self.marks(around: $0, among: placed) }.filter { mark in
                seen.insert([(mark.from * 10).rounded, (mark.to * 10).rounded]).inserted
            }
        let cuts = Imposition.Cuts(
            trim: Rect(center: sheet.center, size: block.size).expanded(by: -bleed), bleed: bleed)
        return Imposition.Side(size: paper, placements: placements, marks: marks, cuts: cuts)
    }

    /// Both ends of each line along which `slot` is cut or folded, where no other card is in the way.
    private func marks(around slot: Slot, among slots: [Slot]) -> [Imposition.Mark] {
        let trim = slot.rect.expanded(by: -bleed)
        return Axis.allCases.flatMap { axis in
            let isFolded = slot.cutout.folds.contains(slot.isTurned ? axis.across : axis)
            return (isFolded ? Edge.allCases : [.start, .end]).flatMap { line in
                [Edge.start, .end].compactMap { end -> Imposition.Mark? in
                    let start = axis.point(line.of(trim, along: axis), across: end.of(slot.rect, along: axis.across))
                    let outward = axis.across.point(end == .start ? -1 : 1)
                    let room = abs(end.of(Rect(size: paper), along: axis.across) - axis.across.of(start))
                    guard room >= SheetPacker.markGap + SheetPacker.shortestMark else {
                        let beside =
                            line == .middle ? nil : mark(beside: line, along: axis, from: start, towards: -outward)
                        return beside.flatMap { mark in
                            slots.contains { $0.rect != slot.rect && $0.rect.contains(mark.to) } ? nil : mark
                        }
                    }
                    let from = start + outward * SheetPacker.markGap
                    let to = start + outward * min(room, SheetPacker.margin - SheetPacker.markGap)
                    let isBlocked = slots.contains { slot in
                        [from, (from + to) / 2, to].contains(where: slot.rect.expanded(by: 0.5).contains)
                    }
                    return isBlocked ? nil : Imposition.Mark(from: from, to: to, isFold: line == .middle)
                }
            }
        }
    }

    /// Where the paper ends with the card, a cut is marked alongside: on the waste, and out of the printer's rim.
    private func mark(beside line: Edge, along axis: Axis, from corner: Point, towards inward: Point)
        -> Imposition.Mark?
    {
        let start = corner + axis.point(line == .start ? -0.5 : 0.5)
        guard (0...axis.of(paper)).contains(axis.of(start)) else { return nil }
        return Imposition.Mark(from: start, to: start + inward * (2 * SheetPacker.margin), isFold: false)
    }
}
