extension Comparable {
    @inlinable public func clamped(to range: ClosedRange<Self>) -> Self {
        min(max(self, range.lowerBound), range.upperBound)
    }
}

extension Double {
    /// The number with at most `decimals` places, and no more than it needs.
    public func text(decimals: Int) -> String {
        let factor = (0..<decimals).reduce(1.0) { factor, _ in factor * 10 }
        let rounded = (self * factor).rounded() / factor
        return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }
}
