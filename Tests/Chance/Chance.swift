import Layout

extension SeededGenerator {
    public mutating func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
    public mutating func oneIn(_ count: Int) -> Bool { Int.random(in: 0..<count, using: &self) == 0 }
    public mutating func pick<Value>(_ values: [Value]) -> Value { values[.random(in: values.indices, using: &self)] }
    public mutating func point(in rect: Rect) -> Point { rect.point(at: Point(number(0...1), number(0...1))) }
}
