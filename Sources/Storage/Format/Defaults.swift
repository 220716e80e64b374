extension KeyedDecodingContainer {
    /// Leaves `value` as it is if the key is absent or wrong, so that one such key loses no other.
    package func read<Value: Decodable>(_ key: Key, into value: inout Value) {
        if let found = try? decode(Value.self, forKey: key) { value = found }
    }
}
