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
            let bounds = stamps[depth].quad.bounds.intersection(area)
            for row in Damage.bands(under: bounds) {
                for tile in tiles(in: row, under: bounds) { tile.still.append(depth) }
            }
        }
    }

    /// Draws the card.
    func brush(stamps: [Stamp], held: [Int], paper: UInt32, on target: Surface) -> Brush {
        let area = area.intersection(target.frame)
        var inHand: [[(depth: Int, bounds: PixelRect)]] = Array(repeating: [], count: rows.count)
        for depth in held {
            let bounds = stamps[depth].quad.bounds.intersection(area)
            for row in Damage.bands(under: bounds) { inHand[row].append((depth, bounds)) }
        }
        // Safe to share: each band has its own tiles and its own rows of the target.
        nonisolated(unsafe) let grid = self
        return { [inHand] rect in
            let rect = rect.intersection(area)
            stamps.withUnsafeBufferPointer { stamps in
                for row in Damage.bands(under: rect) {
                    for tile in grid.tiles(in: row, under: rect) {
                        let here = inHand[row].filter {
                            $0.bounds.intersects(tile.frame)
                                && !stamps[$0.depth].quad.part(in: tile.frame).isEmpty
                        }.map(\.depth)
                        tile.compose(
                            rect.intersection(tile.frame), held: here, stamps: stamps, paper: paper, on: target)
                    }
                }
            }
        }
    }

    private func tiles(in row: Int, under rect: PixelRect) -> ArraySlice<Tile> {
        rows[row][rect.minX / Tile.width...(rect.maxX - 1) / Tile.width]
    }
}
