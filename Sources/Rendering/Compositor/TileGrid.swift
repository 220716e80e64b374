/// The visible part of the card, cut into tiles whose rows are the bands of a `Damage`.
final class TileGrid {
    let area: PixelRect
    /// By band and column, counted from the window's corner.
    private let rows: [[Tile]]

    init(area: PixelRect) {
        self.area = area
        let width = Tile.width
        let height = Damage.bandHeight
        rows = (0..<(area.isEmpty ? 0 : (area.maxY + height - 1) / height)).map { row in
            (0..<(area.maxX + width - 1) / width).map { column in
                Tile(
                    frame: PixelRect(x: column * width, y: row * height, width: width, height: height).intersection(
                        area))
            }
        }
    }

    /// Tells each tile which of the stamps at rest lie on it. `held` runs back to front.
    func file(_ stamps: [Stamp], except held: [Int]) {
        for tile in rows.joined() {
            tile.still.removeAll(keepingCapacity: true)
            if held.isEmpty { tile.dropLayers() }
        }
        var skipped = held[...]
        for depth in stamps.indices {
            guard depth != skipped.first else {
                skipped.removeFirst()
                continue
            }
            forEachTile(under: stamps[depth].quad.bounds) { $0.still.append(depth) }
        }
    }

    /// Draws the card.
    func brush(stamps: [Stamp], held: [Int], paper: UInt32, on target: Surface) -> Brush {
        let area = area.intersection(target.frame)
        for tile in rows.joined() { tile.held.removeAll(keepingCapacity: true) }
        for depth in held { forEachTile(under: stamps[depth].quad.bounds) { $0.held.append(depth) } }
        // Safe to share: each band has its own tiles and its own rows of the target.
        nonisolated(unsafe) let grid = self
        return { rect in
            stamps.withUnsafeBufferPointer { stamps in
                grid.forEachTile(under: rect.intersection(area)) {
                    $0.compose(rect.intersection($0.frame).intersection(area), stamps: stamps, paper: paper, on: target)
                }
            }
        }
    }

    private func forEachTile(under rect: PixelRect, _ body: (Tile) -> Void) {
        let rect = rect.intersection(area)
        for row in Damage.bands(under: rect) {
            for column in rect.minX / Tile.width...(rect.maxX - 1) / Tile.width { body(rows[row][column]) }
        }
    }
}
