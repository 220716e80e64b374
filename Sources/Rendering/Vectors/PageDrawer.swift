import Layout

/// Draws sheets of cards into one PDF, so that it holds once what they have in common: a page that comes again, the
/// design under the rows of a table, and a whole sheet of those.
package final class PageDrawer {
    /// A page in its place on a sheet.
    package struct Item {
        let page: VectorPage
        /// That of a page which comes more than once, until it is forgotten.
        let name: Imposition.Face?
        let place: Place

        /// The page's region goes in the placement's box, and nothing outside `clip`.
        package init(_ page: VectorPage, at placement: Imposition.Placement, clip: Rect, comesAgain: Bool) {
            self.page = page
            name = comesAgain ? placement.face : nil
            place = Place(
                toSheet: Motion(from: Transform(page.region), to: placement.box), clip: clip, outline: placement.outline
            )
        }
    }

    struct Place: Equatable {
        let toSheet: Motion
        let clip: Rect
        let outline: Path?
    }

    /// The lower part of a page, or all of it.
    private struct Ground {
        let page: VectorPage
        let recording: Recording
    }

    /// What a sheet has under the words of its cards.
    private struct Backdrop: Equatable {
        let grounds: [ObjectIdentifier]
        let places: [Place]
        let marks: [Imposition.Mark]
    }

    /// A table may give its cards a few different backgrounds.
    private static let mostGrounds: Int = 24

    private let painter: Painter
    private var repeated: [Imposition.Face: Ground] = [:]
    private var grounds: [Ground] = []
    /// The latest pages that had no ground.
    private var strangers: [VectorPage] = []
    /// Those of the last front and the last back. One is recorded when it comes the second time.
    private var backdrops: [(backdrop: Backdrop, grounds: [Ground], recording: Recording?)] = []

    package init(painter: Painter) {
        self.painter = painter
    }

    /// In printer's points.
    package func draw(_ items: [Item], on side: Imposition.Side, with pen: Pen) {
        let grounds = items.map { ground(of: $0, for: pen) }
        let uppers = zip(items, grounds).map { item, ground in
            ground.map { item.page.split(after: $0.page.count).upper } ?? item.page
        }
        func drawGrounds(with pen: Pen, and more: (Int) -> Void) {
            for (number, item) in items.enumerated() {
                pen.scoped {
                    if let outline = item.place.outline { pen.clip(to: outline) }
                    pen.clip(to: [item.place.clip])
                    pen.enter(item.place.toSheet)
                    pen.clip(to: [item.page.whole])
                    grounds[number]?.recording.replay(with: pen)
                    more(number)
                }
            }
            pen.draw(side.marks)
        }
        let isLayered =
            items.count > 1 && items.allSatisfy { $0.place.outline == nil } && grounds.allSatisfy { $0 != nil }
        guard isLayered, uppers.allSatisfy({ $0.isAfloat(painter: painter) }),
            let backdrop = recording(
                under: items, on: side, grounds: grounds.compactMap { $0 }, for: pen,
                draw: { drawGrounds(with: $0) { _ in } })
        else { return drawGrounds(with: pen) { uppers[$0].draw(with: pen, painter: painter) } }

        backdrop.replay(with: pen)
        for (item, upper) in zip(items, uppers) {
            pen.scoped {
                pen.enter(item.place.toSheet)
                upper.draw(with: pen, painter: painter)
            }
        }
    }

    package func forget(_ face: Imposition.Face) { repeated[face] = nil }

    private func recording(
        under items: [Item], on side: Imposition.Side, grounds: [Ground], for pen: Pen, draw: (Pen) -> Void
    )
        -> Recording?
    {
        let backdrop = Backdrop(
            grounds: grounds.map { ObjectIdentifier($0.recording) }, places: items.map(\.place), marks: side.marks)
        guard let known = backdrops.firstIndex(where: { $0.backdrop == backdrop }) else {
            backdrops = backdrops.suffix(1) + [(backdrop, grounds, nil)]
            return nil
        }
        if backdrops[known].recording == nil {
            backdrops[known].recording = Recording(
                of: Rect(size: side.size).expanded(by: 3), scale: pen.scale, for: pen, draw: draw)
        }
        return backdrops[known].recording
    }

    private func ground(of item: Item, for pen: Pen) -> Ground? {
        let page = item.page
        if let name = item.name {
            repeated[name] = repeated[name] ?? record(page, for: pen)
            return repeated[name]
        }
        if let known = grounds.first(where: { page.commonCount(with: $0.page) == $0.page.count }) { return known }
        guard grounds.count < PageDrawer.mostGrounds else { return nil }
        guard let count = strangers.compactMap(page.commonCount).max() else {
            strangers = strangers.suffix(8) + [page]
            return nil
        }
        grounds.append(record(page.split(after: count).lower, for: pen))
        return grounds.last
    }

    private func record(_ page: VectorPage, for pen: Pen) -> Ground {
        Ground(
            page: page,
            recording: Recording(of: page.whole, scale: page.scale, for: pen) { page.draw(with: $0, painter: painter) })
    }
}
