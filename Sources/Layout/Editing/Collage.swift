import Foundation

/// Fills a rectangle with pictures in rows or in columns, whichever crops them least.
enum Collage {
    /// A cell for each of `sizes`, in order.
    static func cells(for sizes: [Size], in rect: Rect, gap: Double) -> [Rect] {
        guard !sizes.isEmpty else { return [] }
        let gap = min(gap, rect.size.shorterSide / Double(2 * sizes.count))
        let layouts = Axis.allCases.flatMap { axis in
            (1...min(sizes.count, 40)).map { strips(of: sizes, count: $0, along: axis, in: rect, gap: gap) }
        }
        return layouts.map { (cells: $0, cost: cost(of: $0, for: sizes)) }.min { $0.cost < $1.cost }?.cells ?? []
    }

    /// How much is cropped, and how unequal the cells are.
    private static func cost(of cells: [Rect], for sizes: [Size]) -> Double {
        let mean = cells.reduce(0) { $0 + $1.size.area } / Double(cells.count)
        return zip(cells, sizes).reduce(0) { total, pair in
            let (cell, size) = pair
            return total + pow(log(cell.width / cell.height * size.height / size.width), 2) + 0.15
                * pow(log(cell.size.area / mean), 2)
        }
    }

    /// About `count` strips of about equal length, each running along `axis`.
    private static func strips(of sizes: [Size], count: Int, along axis: Axis, in rect: Rect, gap: Double) -> [Rect] {
        let lengths = sizes.map { (axis.of($0) / axis.across.of($0)).clamped(to: 0.4...2.5) }
        let share = lengths.reduce(0, +) / Double(count)
        var strips: [[Double]] = Array(repeating: [], count: count)
        var filled: Double = 0
        for length in lengths {
            strips[min(count - 1, Int((filled + length / 2) / share))].append(length)
            filled += length
        }
        strips.removeAll(where: \.isEmpty)
        let bands = divide(axis.across.of(rect.size), by: strips.map { 1 / $0.reduce(0, +) }, gap: gap)
        return zip(strips, bands).flatMap { strip, band in
            divide(axis.of(rect.size), by: strip, gap: gap).map { part in
                Rect(
                    origin: rect.origin + axis.point(part.start, across: band.start),
                    size: axis.size(part.length, across: band.length))
            }
        }
    }

    private static func divide(_ whole: Double, by weights: [Double], gap: Double) -> [(start: Double, length: Double)]
    {
        let unit = (whole - gap * Double(weights.count - 1)) / weights.reduce(0, +)
        var start = 0.0
        return weights.map { weight in
            defer { start += weight * unit + gap }
            return (start, weight * unit)
        }
    }
}
