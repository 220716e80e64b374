/// A place or a displacement, with x to the right and y down.
public struct Point: Hashable, Sendable {
    public var x: Double
    public var y: Double

    public static let zero: Point = Point(0, 0)

    @inlinable public init(_ x: Double, _ y: Double) {
        self.x = x
        self.y = y
    }

    /// The point at `length` from the origin in the direction of `angle`.
    public init(angle: Angle, length: Double = 1) {
        self.init(angle.cosine * length, angle.sine * length)
    }

    @inlinable public var length: Double { dot(self).squareRoot() }
    public var isFinite: Bool { x.isFinite && y.isFinite }
    public var rounded: Point { Point(x.rounded(), y.rounded()) }

    @inlinable public func dot(_ other: Point) -> Double { x * other.x + y * other.y }
    @inlinable public func cross(_ other: Point) -> Double { x * other.y - y * other.x }
    @inlinable public func distance(to other: Point) -> Double { (self - other).length }

    public func rotated(by angle: Angle) -> Point {
        let cosine = angle.cosine
        let sine = angle.sine
        return Point(x * cosine - y * sine, x * sine + y * cosine)
    }

    /// The distance to the nearest point of the straight line from `start` to `end`.
    public func distance(toSegment start: Point, _ end: Point) -> Double {
        let run = end - start
        let share = run == .zero ? 0 : ((self - start).dot(run) / run.dot(run)).clamped(to: 0...1)
        return distance(to: start + run * share)
    }

    @inlinable public static func + (a: Point, b: Point) -> Point { Point(a.x + b.x, a.y + b.y) }
    @inlinable public static func - (a: Point, b: Point) -> Point { Point(a.x - b.x, a.y - b.y) }
    @inlinable public static prefix func - (a: Point) -> Point { Point(-a.x, -a.y) }
    @inlinable public static func * (a: Point, factor: Double) -> Point { Point(a.x * factor, a.y * factor) }
    @inlinable public static func / (a: Point, divisor: Double) -> Point { Point(a.x / divisor, a.y / divisor) }
    @inlinable public static func += (a: inout Point, b: Point) { a = a + b }
    @inlinable public static func -= (a: inout Point, b: Point) { a = a - b }
}

extension Point: ExpressibleByArrayLiteral {
    /// `[x, y]`.
    public init(arrayLiteral values: Double...) {
        self.init(values[0], values[1])
    }
}

extension Collection<Point> {
    /// The mean of the points, or the origin when there are none.
    public var centroid: Point { isEmpty ? .zero : reduce(.zero, +) / Double(count) }
}
