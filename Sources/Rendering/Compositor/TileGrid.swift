import Dispatch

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
    func file(_ stamps: [Stamp?], except held: [Int]) {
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
            guard let bounds = stamps[depth]?.quad.bounds.intersection(area), !bounds.isEmpty else { continue }
            for row in bounds.minY / Damage.bandHeight...(bounds.maxY - 1) / Damage.bandHeight {
                for tile in tiles(in: row, under: bounds) { tile.still.append(depth) }
            }
        }
    }

    /// Draws the damaged part of the card, one band on each core at a time.
    func compose(_ damage: Damage, stamps: [Stamp?], held: [Int], paper: UInt32, on target: Surface) {
        let area = area.intersection(target.frame)
        let bands = damage.bands.map { $0.map(area.intersection).filter { !$0.isEmpty } }.filter { !$0.isEmpty }
        let inHand = held.compactMap { depth in stamps[depth].map { (depth: depth, bounds: $0.quad.bounds) } }
        stamps.withUnsafeBufferPointer { stamps in
            // Safe to share: each band has its own tiles and its own rows of the target, and stamps are only read.
            nonisolated(unsafe) let (grid, stamps) = (self, stamps)
            let composeBand = { @Sendable (number: Int) in
                for rect in bands[number] {
                    let near = inHand.filter { [band = grid.band(around: rect)] in $0.bounds.intersects(band) }
                    for tile in grid.tiles(in: rect.minY / Damage.bandHeight, under: rect) {
                        let here = near.filter {
                            $0.bounds.intersects(tile.frame)
                                && stamps[$0.depth]?.quad.part(in: tile.frame).isEmpty == false
                        }.map(\.depth)
                        tile.compose(
                            rect.intersection(tile.frame), held: here, stamps: stamps, paper: paper, on: target)
                    }
                }
            }
            // Waking another core costs as much as a few thousand pixels.
            if bands.joined().reduce(0, { $0 + $1.area }) < 16_000 {
                bands.indices.forEach(composeBand)
            } else {
                DispatchQueue.concurrentPerform(iterations: bands.count, execute: composeBand)
            }
        }
    }

    private func band(around rect: PixelRect) -> PixelRect {
        PixelRect(y: rect.minY / Damage.bandHeight * Damage.bandHeight, width: area.maxX, height: Damage.bandHeight)
    }

    private func tiles(in row: Int, under rect: PixelRect) -> ArraySlice<Tile> {
        rows[row][rect.minX / Tile.width...(rect.maxX - 1) / Tile.width]
    }
}
