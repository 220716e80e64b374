import Foundation

/// A way to fill a rectangle with pictures: in rows, or in columns.
struct Collage: Equatable {
    private static let mostOffered: Int = 6

    /// The way that each strip runs.
    private let axis: Axis
    /// The length of each picture, as a multiple of its strip's breadth.
    private let strips: [[Double]]

    /// A cell for each of `sizes`, in order, that crops them least.
    static func cells(for sizes: [Size], in rect: Rect, gap: Double) -> [Rect] {
        layouts(for: sizes, in: rect).first?.cells(in: rect, gap: gap) ?? []
    }

    /// A few that differ: the one that crops least, an even grid, some with a large first picture, and the next best.
    static func layouts(for sizes: [Size], in rect: Rect) -> [Collage] {
        guard !sizes.isEmpty else { return [] }
        func ranked(_ make: (Axis, Int) -> Collage?) -> [Collage] {
            let all = Axis.allCases.flatMap { axis in (1...min(sizes.count, 40)).compactMap { make(axis, $0) } }
            return all.map { ($0, $0.cost(for: sizes, in: rect)) }.sorted { $0.1 < $1.1 }.map(\.0)
        }
        let natural = ranked { Collage(axis: $0, strips: split(lengths(of: sizes, along: $0), into: $1)) }
        let even = ranked { Collage(axis: $0, strips: split(sizes.map { _ in 1 }, into: $1)) }
        let featured = ranked { axis, count in
            guard sizes.count > 2, count < sizes.count - 1 else { return nil }
            let rest = split(lengths(of: Array(sizes.dropFirst()), along: axis), into: count)
            return Collage(axis: axis, strips: [[0.8 / rest.reduce(0) { $0 + 1 / $1.reduce(0, +) }]] + rest)
        }
        let wanted =
            natural.prefix(1) + even.prefix(1) + Axis.allCases.compactMap { axis in featured.first { $0.axis == axis } }
        var offered: [Collage] = []
        for layout in wanted + natural.dropFirst().prefix(4)
        where !offered.contains(where: { $0.resembles(layout, in: rect) }) {
            offered.append(layout)
        }
        return Array(offered.prefix(mostOffered))
    }

    func cells(in rect: Rect, gap: Double) -> [Rect] {
        let gap = min(gap, rect.size.shorterSide / Double(2 * strips.joined().count))
        let bands = Collage.divide(axis.across.of(rect.size), by: strips.map { 1 / $0.reduce(0, +) }, gap: gap)
        return zip(strips, bands).flatMap { strip, band in
            Collage.divide(axis.of(rect.size), by: strip, gap: gap).map { part in
                Rect(
                    origin: rect.origin + axis.point(part.start, across: band.start),
                    size: axis.size(part.length, across: band.length))
            }
        }
    }

    /// Whichever picture each cell gets.
    private func resembles(_ other: Collage, in rect: Rect) -> Bool {
        let others = other.cells(in: rect, gap: 0).map(Transform.init)
        return cells(in: rect, gap: 0).allSatisfy { cell in
            others.contains { Transform(cell).isClose(to: $0, tolerance: rect.size.shorterSide * 0.04) }
        }
    }

    /// How much is cropped, and how unequal the cells are.
    private func cost(for sizes: [Size], in rect: Rect) -> Double {
        let mean = rect.size.area / Double(sizes.count)
        return zip(cells(in: rect, gap: 0), sizes).reduce(0) { total, pair in
            let (cell, size) = pair
            let cropped = log(cell.width / cell.height * size.height / size.width)
            let unequal = log(cell.size.area / mean)
            return total + cropped * cropped + 0.15 * unequal * unequal
        }
    }

    private static func lengths(of sizes: [Size], along axis: Axis) -> [Double] {
        sizes.map { (axis.of($0) / axis.across.of($0)).clamped(to: 0.4...2.5) }
    }

    /// About `count` strips of about equal length.
    private static func split(_ lengths: [Double], into count: Int) -> [[Double]] {
        let share = lengths.reduce(0, +) / Double(count)
        var strips: [[Double]] = Array(repeating: [], count: count)
        var filled = 0.0
        for length in lengths {
            strips[min(count - 1, Int((filled + length / 2) / share))].append(length)
            filled += length
        }
        return strips.filter { !$0.isEmpty }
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
