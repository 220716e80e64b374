import Foundation
import Layout

/// The seeds of a property test. `CARDS_SEEDS` asks for more of them.
public func seeds(_ count: Int) -> Range<UInt64> {
    0..<(ProcessInfo.processInfo.environment["CARDS_SEEDS"].flatMap { UInt64($0) } ?? UInt64(count))
}

extension SeededGenerator {
    public mutating func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
    public mutating func oneIn(_ count: Int) -> Bool { Int.random(in: 0..<count, using: &self) == 0 }
    public mutating func pick<Value>(_ values: [Value]) -> Value { values[.random(in: values.indices, using: &self)] }
    public mutating func point(in rect: Rect) -> Point { rect.point(at: Point(number(0...1), number(0...1))) }
}
