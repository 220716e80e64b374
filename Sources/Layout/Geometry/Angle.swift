import Foundation

/// A turn, clockwise on the screen. It is not wrapped, so two whole turns are 720°.
public struct Angle: Hashable, Comparable, Sendable {
    public var degrees: Double

    public static let zero: Angle = Angle(degrees: 0)
    public static let right: Angle = Angle(degrees: 90)

    public init(degrees: Double) {
        self.degrees = degrees
    }

    /// The direction of `vector`, measured from the positive x axis.
    public init(of vector: Point) {
        degrees = atan2(vector.y, vector.x) * 180 / .pi
    }

    public var radians: Double { degrees * .pi / 180 }
    public var sine: Double { degrees == 0 ? 0 : sin(radians) }
    public var cosine: Double { degrees == 0 ? 1 : cos(radians) }
    public var magnitude: Angle { Angle(degrees: abs(degrees)) }

    /// The same direction, between −180° and 180°.
    public var normalized: Angle { Angle(degrees: degrees.remainder(dividingBy: 360)) }

    /// The nearest whole number of `step`s.
    public func rounded(to step: Angle) -> Angle { step * (degrees / step.degrees).rounded() }

    public static func + (a: Angle, b: Angle) -> Angle { Angle(degrees: a.degrees + b.degrees) }
    public static func - (a: Angle, b: Angle) -> Angle { Angle(degrees: a.degrees - b.degrees) }
    public static prefix func - (a: Angle) -> Angle { Angle(degrees: -a.degrees) }
    public static func * (a: Angle, factor: Double) -> Angle { Angle(degrees: a.degrees * factor) }
    public static func += (a: inout Angle, b: Angle) { a = a + b }
    public static func < (a: Angle, b: Angle) -> Bool { a.degrees < b.degrees }
}
