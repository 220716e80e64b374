import Layout

/// Draws pages into one PDF, so that it holds once what they have in common: a whole page that comes again, or the
/// design under the rows of a table.
package final class PageDrawer {
    /// A table may give its cards a few different backgrounds.
    private static let mostGrounds: Int = 24

    private let painter: Painter
    private var repeated: [AnyHashable: Recording] = [:]
    private var grounds: [Recording] = []
    /// The latest pages that had no ground.
    private var strangers: [VectorPage] = []

    package init(painter: Painter) {
        self.painter = painter
    }

    /// Draws the region of `page` in `box`. One that comes more than once has a `name`, until it is forgotten.
    package func draw(_ page: VectorPage, named name: AnyHashable?, in box: Transform, with pen: Pen) {
        pen.scoped {
            pen.enter(Motion(from: Transform(page.region), to: box))
            pen.clip(to: [page.whole])
            guard let name else { return drawOnGround(page, with: pen) }
            repeated[name] = repeated[name] ?? Recording(page, for: pen, painter: painter)
            repeated[name]?.replay(with: pen)
        }
    }

    package func forget(_ name: AnyHashable) { repeated[name] = nil }

    private func drawOnGround(_ page: VectorPage, with pen: Pen) {
        guard let ground = ground(under: page, for: pen) else { return page.draw(with: pen, painter: painter) }
        ground.replay(with: pen)
        page.split(after: ground.page.count).upper.draw(with: pen, painter: painter)
    }

    private func ground(under page: VectorPage, for pen: Pen) -> Recording? {
        if let known = grounds.first(where: { page.commonCount(with: $0.page) == $0.page.count }) { return known }
        guard grounds.count < PageDrawer.mostGrounds else { return nil }
        guard let count = strangers.compactMap(page.commonCount).max() else {
            strangers = strangers.suffix(8) + [page]
            return nil
        }
        grounds.append(Recording(page.split(after: count).lower, for: pen, painter: painter))
        return grounds.last
    }
}
