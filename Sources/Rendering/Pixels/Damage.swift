import Dispatch
import Layout

/// Draws one rectangle of a `Damage`. Threads may call it at once for rectangles that have no band in common.
package typealias Brush = @Sendable (PixelRect) -> Void

/// The pixels that must be drawn again: separate rectangles, in horizontal bands that threads can share out.
package struct Damage: Sendable {
    static let bandHeight: Int = 32

    package let bounds: PixelRect
    private var bands: [[PixelRect]]

    package init(within bounds: PixelRect) {
        self.bounds = bounds
        bands = Array(repeating: [], count: (bounds.maxY + Damage.bandHeight - 1) / Damage.bandHeight)
    }

    package var isEmpty: Bool { bands.allSatisfy(\.isEmpty) }

    /// The rectangles, with those that continue each other downwards joined.
    package var rects: [PixelRect] { Damage.joined(bands[...]) }

    /// Fewer and larger rectangles, for the display. It takes as long over each as over several thousand pixels.
    package var roughRects: [PixelRect] {
        rects.reduce(into: []) { rough, rect in
            let waste = { (other: PixelRect) in other.union(rect).area - other.area - rect.area }
            guard let near = rough.lastIndex(where: { waste($0) < 8000 }) else { return rough.append(rect) }
            rough[near] = rough[near].union(rect)
        }
    }

    /// Has all the rectangles drawn, on every core, in at most this many `shares` that have no row in common.
    package func shareOut(among shares: Int = .max, _ draw: @Sendable ([PixelRect]) -> Void) {
        // Waking another core costs as much as a few thousand pixels.
        guard bands.joined().reduce(0, { $0 + $1.area }) >= 16_000 else { return draw(rects) }
        let used = bands.filter { !$0.isEmpty }
        let count = min(shares, used.count)
        DispatchQueue.concurrentPerform(iterations: count) { number in
            draw(Damage.joined(used[number * used.count / count..<(number + 1) * used.count / count]))
        }
    }

    private static func joined(_ bands: ArraySlice<[PixelRect]>) -> [PixelRect] {
        var rects: [PixelRect] = []
        for rect in bands.joined() {
            if let above = rects.lastIndex(where: {
                $0.maxY == rect.minY && $0.minX == rect.minX && $0.maxX == rect.maxX
            }) {
                rects[above].maxY = rect.maxY
            } else {
                rects.append(rect)
            }
        }
        return rects
    }

    package func intersects(_ rect: PixelRect) -> Bool {
        numbers(of: rect).contains { bands[$0].contains(where: rect.intersects) }
    }

    package func covers(_ rect: PixelRect) -> Bool {
        numbers(of: rect).allSatisfy { number in
            let part = rect.intersection(band(number))
            return bands[number].contains { $0.contains(part) }
        }
    }

    package mutating func add(_ rect: PixelRect) {
        for number in numbers(of: rect) { insert(rect.intersection(band(number)), inBand: number) }
    }

    /// Adds a turned box, without the corners of the upright one around it.
    package mutating func add(_ box: Transform) {
        add(Quad(box), within: bounds)
    }

    mutating func add(_ quad: Quad, within clip: PixelRect) {
        for number in numbers(of: quad.bounds.intersection(clip)) {
            insert(quad.part(in: band(number).intersection(clip)), inBand: number)
        }
    }

    /// The numbers of the bands that `rect` lies in.
    static func bands(under rect: PixelRect) -> Range<Int> {
        rect.isEmpty ? 0..<0 : rect.minY / bandHeight..<(rect.maxY - 1) / bandHeight + 1
    }

    private func numbers(of rect: PixelRect) -> Range<Int> { Damage.bands(under: rect.intersection(bounds)) }

    private func band(_ number: Int) -> PixelRect {
        PixelRect(y: number * Damage.bandHeight, width: bounds.maxX, height: Damage.bandHeight).intersection(bounds)
    }

    private mutating func insert(_ rect: PixelRect, inBand number: Int) {
        guard !rect.isEmpty else { return }
        var merged = rect
        while let other = bands[number].firstIndex(where: { $0.minX <= merged.maxX && merged.minX <= $0.maxX }) {
            if bands[number][other].contains(merged) { return }
            merged = merged.union(bands[number].remove(at: other))
        }
        bands[number].append(merged)
    }
}
