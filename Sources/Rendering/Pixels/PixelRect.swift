import Layout

/// A rectangle of whole pixels. The maximums lie just outside it.
package struct PixelRect: Hashable, Sendable {
    package var minX: Int
    package var minY: Int
    package var maxX: Int
    package var maxY: Int

    package static let zero: PixelRect = PixelRect(width: 0, height: 0)

    package init(minX: Int, minY: Int, maxX: Int, maxY: Int) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    package init(x: Int = 0, y: Int = 0, width: Int, height: Int) {
        self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
    }

    /// Every pixel that `rect` touches.
    package init(covering rect: Rect) {
        self.init(
            minX: Int(clamped: rect.minX.rounded(.down)), minY: Int(clamped: rect.minY.rounded(.down)),
            maxX: Int(clamped: rect.maxX.rounded(.up)), maxY: Int(clamped: rect.maxY.rounded(.up)))
    }

    /// The pixels whose centres lie in `rect`.
    package init(nearest rect: Rect) {
        self.init(
            minX: Int(clamped: rect.minX.rounded()), minY: Int(clamped: rect.minY.rounded()),
            maxX: Int(clamped: rect.maxX.rounded()), maxY: Int(clamped: rect.maxY.rounded()))
    }

    package var width: Int { maxX - minX }
    package var height: Int { maxY - minY }
    package var isEmpty: Bool { maxX <= minX || maxY <= minY }
    package var area: Int { isEmpty ? 0 : width * height }
    package var rect: Rect { Rect(x: Double(minX), y: Double(minY), width: Double(width), height: Double(height)) }

    package func intersection(_ other: PixelRect) -> PixelRect {
        PixelRect(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
    }

    package func union(_ other: PixelRect) -> PixelRect {
        PixelRect(
            minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
            maxY: max(maxY, other.maxY))
    }

    package func intersects(_ other: PixelRect) -> Bool { !intersection(other).isEmpty }
    package func contains(_ other: PixelRect) -> Bool { other.isEmpty || intersection(other) == other }

    /// What is left around `hole`, as up to four rectangles.
    package func subtracting(_ hole: PixelRect) -> [PixelRect] {
        let hole = intersection(hole)
        guard !hole.isEmpty else { return [self] }
        return [
            PixelRect(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY),
            PixelRect(minX: minX, minY: hole.minY, maxX: hole.minX, maxY: hole.maxY),
            PixelRect(minX: hole.maxX, minY: hole.minY, maxX: maxX, maxY: hole.maxY),
            PixelRect(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY),
        ].filter { !$0.isEmpty }
    }

    package func moved(x: Int, y: Int) -> PixelRect {
        PixelRect(x: minX + x, y: minY + y, width: width, height: height)
    }

    package func expanded(by margin: Int) -> PixelRect {
        PixelRect(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }
}

extension Int {
    /// The whole part of `value`, held well inside the range where pixel arithmetic could overflow.
    @inline(__always) init(clamped value: Double) {
        self = value > -1e9 ? (value < 1e9 ? Int(value) : 1_000_000_000) : -1_000_000_000
    }
}
