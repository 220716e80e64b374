import Rendering
import Testing

struct CacheTests {
    @Test func theLeastRecentlyUsedGoFirst() {
        var cache = Cache<Int, Int>(capacity: 8)
        for key in 0..<8 { cache.insert(key, for: key) }
        #expect(cache.value(for: 0) == 0)
        cache.insert(8, for: 8)
        #expect(cache.keys.sorted() == [0, 4, 5, 6, 7, 8])
        cache.insert(9, for: 9, cost: 100)
        #expect(cache.keys.sorted() == [9])
    }
}
