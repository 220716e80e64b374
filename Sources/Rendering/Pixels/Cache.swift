/// Keeps the most recently used values, up to a total cost.
package struct Cache<Key: Hashable, Value> {
    private var entries: [Key: (value: Value, cost: Int, lastUse: Int)] = [:]
    private let capacity: Int
    private var total: Int = 0
    private var clock: Int = 0

    package init(capacity: Int) {
        self.capacity = capacity
    }

    package var keys: some Collection<Key> { entries.keys }

    package mutating func value(for key: Key) -> Value? {
        guard let position = entries.index(forKey: key) else { return nil }
        clock += 1
        entries.values[position].lastUse = clock
        return entries.values[position].value
    }

    package mutating func value(for key: Key, cost: (Value) -> Int = { _ in 1 }, orMake make: () -> Value?) -> Value? {
        if let value = value(for: key) { return value }
        guard let value = make() else { return nil }
        insert(value, for: key, cost: cost(value))
        return value
    }

    package mutating func removeAll() {
        entries = [:]
        total = 0
    }

    /// The value just inserted stays, whatever it costs.
    package mutating func insert(_ value: Value, for key: Key, cost: Int = 1) {
        clock += 1
        total += cost - (entries.updateValue((value, cost, clock), forKey: key)?.cost ?? 0)
        guard total > capacity else { return }
        // Making room for a quarter at once keeps the sorting rare.
        var oldestKept = 0
        for (lastUse, cost) in entries.values.map({ ($0.lastUse, $0.cost) }).sorted(by: <).dropLast() {
            guard total > capacity / 4 * 3 else { break }
            oldestKept = lastUse + 1
            total -= cost
        }
        for key in entries.indices.filter({ entries.values[$0].lastUse < oldestKept }).map({ entries.keys[$0] }) {
            entries[key] = nil
        }
    }
}

extension Cache: Sendable where Key: Sendable, Value: Sendable {}
