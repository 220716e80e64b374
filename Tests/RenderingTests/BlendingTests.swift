import Layout
import Testing

@testable import Rendering

struct BlendingTests {
    /// Premultiplied pixels, in runs of clear, opaque and mixed ones so that every shortcut is taken.
    private func noise(_ count: Int, _ random: inout SeededGenerator) -> [UInt32] {
        var kind = 0
        return (0..<count).map { position in
            if position.isMultiple(of: 7) { kind = .random(in: 0...2, using: &random) }
            let alpha: UInt32 = [0, 255, .random(in: 0...255, using: &random)][kind]
            return (0..<3).reduce(alpha) { pixel, _ in pixel << 8 | .random(in: 0...alpha, using: &random) }
        }
    }

    private func channels(_ pixel: UInt32) -> [Double] { [24, 16, 8, 0].map { Double(pixel >> $0 & 255) } }

    private func over(_ source: [Double], _ target: UInt32) -> UInt32 {
        zip(source, channels(target)).reduce(0) { $0 << 8 | UInt32(($1.0 + $1.1 * (1 - source[0] / 255)).rounded()) }
    }

    @Test func drawingOverIsExactAtEveryLengthAndAlignment() {
        var random = SeededGenerator(seed: 1)
        for count in 0...70 {
            let (source, before, start) = (noise(count, &random), noise(count + 8, &random), count % 5)
            var (after, expected) = (before, before)
            after.withUnsafeMutableBufferPointer { Blending.draw(source, over: $0.baseAddress! + start, count: count) }
            for x in 0..<count { expected[start + x] = over(channels(source[x]), before[start + x]) }
            #expect(after == expected)
        }
    }

    @Test func samplingIsBilinearInEveryDirection() {
        var random = SeededGenerator(seed: 2)
        let side = 100
        let source = noise(side * side, &random)
        for round in 0..<150 {
            let (count, before) = (round % 31, noise(32, &random))
            let (u, v) = (Int.random(in: 49 << 16...50 << 16, using: &random), 49 << 16 + round * 431)
            let steps = (0..<2).map { _ in Int.random(in: -100_000...100_000, using: &random) }
            var after = before
            Blending.draw(
                sampling: source, stride: side, u: u, v: v, stepU: steps[0], stepV: steps[1], over: &after, count: count
            )
            for x in 0..<count {
                let (column, row) = (u + x * steps[0], v + x * steps[1])
                let (right, low) = (Double(column & 0xFFFF) / 65536, Double(row & 0xFFFF) / 65536)
                let corner = (row >> 16) * side + column >> 16
                let weights = [(1 - right) * (1 - low), right * (1 - low), (1 - right) * low, right * low]
                let sample = zip([0, 1, side, side + 1], weights).reduce([0.0, 0, 0, 0]) { sum, tap in
                    zip(sum, channels(source[corner + tap.0])).map { $0 + $1 * tap.1 }
                }
                // The weights have eight bits, and each of three steps rounds.
                #expect(channelDifference(after[x], over(sample, before[x])) <= 3)
            }
            #expect(after[count...] == before[count...])
        }
    }

    @Test func oneSeeThroughPixelAnywhereIsNoticed() {
        let opaque = [UInt32](repeating: 0xFF00_0000, count: 37)
        #expect(Blending.isOpaque(opaque, count: opaque.count))
        for position in opaque.indices {
            var pixels = opaque
            pixels[position] = 0xFEFE_FEFE
            #expect(!Blending.isOpaque(pixels, count: pixels.count))
        }
    }
}
