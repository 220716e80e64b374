public struct Size: Hashable, Sendable {
    public var width: Double
    public var height: Double

    public static let zero: Size = Size(0, 0)

    @inlinable public init(_ width: Double, _ height: Double) {
        self.width = width
        self.height = height
    }

    public init(square side: Double) {
        self.init(side, side)
    }

    public var longerSide: Double { max(width, height) }
    public var shorterSide: Double { min(width, height) }
    public var area: Double { width * height }
    public var transposed: Size { Size(height, width) }

    /// The largest size of these proportions that fits inside `box`.
    public func fitted(in box: Size) -> Size { self * min(box.width / width, box.height / height) }

    /// The smallest size of these proportions that covers `box`.
    public func covering(_ box: Size) -> Size { self * max(box.width / width, box.height / height) }

    public static func * (size: Size, factor: Double) -> Size { Size(size.width * factor, size.height * factor) }
}
