/// An upright rectangle.
public struct Rect: Hashable, Sendable {
    public var origin: Point
    public var size: Size

    public static let zero: Rect = Rect(size: .zero)
    public static let unit: Rect = Rect(size: Size(1, 1))

    @inlinable public init(origin: Point = .zero, size: Size) {
        self.origin = origin
        self.size = size
    }

    @inlinable public init(x: Double, y: Double, width: Double, height: Double) {
        self.init(origin: Point(x, y), size: Size(width, height))
    }

    public init(center: Point, size: Size) {
        self.init(origin: center - Point(size.width, size.height) / 2, size: size)
    }

    /// The smallest rectangle around `points`; zero when there are none.
    public init(around points: [Point]) {
        var low = points.first ?? .zero
        var high = points.first ?? .zero
        for point in points {
            low = Point(min(low.x, point.x), min(low.y, point.y))
            high = Point(max(high.x, point.x), max(high.y, point.y))
        }
        self.init(origin: low, size: Size(high.x - low.x, high.y - low.y))
    }

    @inlinable public var minX: Double { origin.x }
    @inlinable public var minY: Double { origin.y }
    @inlinable public var maxX: Double { origin.x + size.width }
    @inlinable public var maxY: Double { origin.y + size.height }
    @inlinable public var width: Double { size.width }
    @inlinable public var height: Double { size.height }
    public var center: Point { point(at: Point(0.5, 0.5)) }
    public var isEmpty: Bool { !(width > 0 && height > 0) }

    /// Clockwise from the top left.
    public var corners: [Point] { [origin, Point(maxX, minY), Point(maxX, maxY), Point(minX, maxY)] }

    /// The point that lies the given fractions of the way across and down.
    public func point(at fraction: Point) -> Point { origin + Point(fraction.x * width, fraction.y * height) }

    /// How far across and down `point` lies: the inverse of `point(at:)`.
    public func fraction(of point: Point) -> Point { Point((point.x - minX) / width, (point.y - minY) / height) }

    /// The part of this rectangle that `fractions` covers of the unit square.
    public func part(_ fractions: Rect) -> Rect {
        Rect(origin: point(at: fractions.origin), size: Size(fractions.width * width, fractions.height * height))
    }

    /// Where `part` lies in this rectangle: the inverse of `part(_:)`.
    public func fractions(of part: Rect) -> Rect {
        Rect(origin: fraction(of: part.origin), size: Size(part.width / width, part.height / height))
    }

    public func contains(_ point: Point) -> Bool {
        point.x >= minX && point.x <= maxX && point.y >= minY && point.y <= maxY
    }

    public func nearestPoint(to point: Point) -> Point {
        Point(min(max(point.x, minX), maxX), min(max(point.y, minY), maxY))
    }

    public func intersects(_ other: Rect) -> Bool { !intersection(other).isEmpty }

    public func intersection(_ other: Rect) -> Rect {
        let x = max(minX, other.minX)
        let y = max(minY, other.minY)
        return Rect(x: x, y: y, width: max(0, min(maxX, other.maxX) - x), height: max(0, min(maxY, other.maxY) - y))
    }

    public func union(_ other: Rect) -> Rect {
        let x = min(minX, other.minX)
        let y = min(minY, other.minY)
        return Rect(x: x, y: y, width: max(maxX, other.maxX) - x, height: max(maxY, other.maxY) - y)
    }

    /// Grown by `margin` on every side; a negative margin shrinks it, to nothing at most.
    public func expanded(by margin: Double) -> Rect {
        Rect(center: center, size: Size(max(0, width + 2 * margin), max(0, height + 2 * margin)))
    }

    public func moved(by shift: Point) -> Rect { Rect(origin: origin + shift, size: size) }

    public static func * (rect: Rect, factor: Double) -> Rect {
        Rect(origin: rect.origin * factor, size: rect.size * factor)
    }
}
