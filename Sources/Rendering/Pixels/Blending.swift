import CImaging

/// The compositor's inner loops, four premultiplied pixels at a time, in portable SIMD.
///
/// Each pixel is split into two pairs of channels, each channel in 16 bits, so one multiplication serves eight.
enum Blending {
    typealias Pixels = SIMD4<UInt32>
    private typealias Channels = SIMD8<UInt16>
    private typealias Pairs = (left: Pixels, right: Pixels)

    /// Rows of the screen by which fetching runs ahead of drawing.
    static let lead: Int = 6

    /// In fewer pixels than this, looking for clear and opaque ones costs more in wrong guesses than it spares.
    private static let shortRow: Int = 64

    /// Draws `count` pixels over those at `target`.
    static func draw(_ source: UnsafePointer<UInt32>, over target: UnsafeMutablePointer<UInt32>, count: Int) {
        guard count >= 4 else {
            for x in 0..<count { target[x] = over(Pixels(repeating: source[x]), Pixels(repeating: target[x]))[0] }
            return
        }
        // The last four overlap those before them, so they are worked out before any of those is written.
        let last = over(four(at: source + (count &- 4)), four(at: target + (count &- 4)))
        var x = 0
        if count < shortRow {
            while x &+ 4 < count {
                store(over(four(at: source + x), four(at: target + x)), at: target + x)
                x &+= 4
            }
        }
        while x &+ 4 < count {
            draw(four(at: source + x), over: target + x)
            x &+= 4
        }
        store(last, at: target + (count &- 4))
    }

    /// Draws `weight` 256ths of one pixel over the one at `target`.
    @inline(__always) static func draw(_ pixel: UInt32, weight: UInt16, over target: UnsafeMutablePointer<UInt32>) {
        target[0] = over(mixed(.zero, Pixels(repeating: pixel), weight: weight), Pixels(repeating: target[0]))[0]
    }

    /// Draws `count` bilinear samples of `source` over the pixels at `target`. The first is at (`u`, `v`) and each
    /// next one a step further, all in 16.16 fixed point; each must lie short of the source's last row and column.
    /// With `replacing`, the samples are known to be opaque.
    static func draw(
        sampling source: UnsafePointer<UInt32>, stride: Int, u: Int, v: Int, stepU: Int, stepV: Int,
        over target: UnsafeMutablePointer<UInt32>, count: Int, replacing: Bool = false
    ) {
        // Both coordinates in one number, so that they take one register and one addition.
        var place = v &<< 32 &+ u
        let step = stepV &<< 32 &+ stepU
        var x = 0
        var across = lanes(u, step: stepU)
        var down = lanes(v, step: stepV)
        let leap = (u: lanes(4 &* stepU, step: 0), v: lanes(4 &* stepV, step: 0))
        let below = source + stride
        // A turned path through memory is one that the processor cannot foresee, and waiting for it would take four
        // times as long as the arithmetic. So ask for what the row a little further down the screen will read.
        let ahead = source + ((lead &* stepU) &>> 16 &* stride &- (lead &* stepV) &>> 16)
        @inline(__always) func next() -> Int {
            defer { place &+= step }
            return (place &>> 48) &* stride &+ Int(UInt32(truncatingIfNeeded: place) &>> 16)
        }
        @inline(__always) func nextFour() -> Pixels {
            let a = next()
            let b = next()
            let c = next()
            let d = next()
            cards_prefetch(ahead + a)
            defer {
                across &+= leap.u
                down &+= leap.v
            }
            return sample(pairs(source, a, b, c, d), pairs(below, a, b, c, d), across, down)
        }
        while replacing, x &+ 4 <= count {
            store(nextFour(), at: target + x)
            x &+= 4
        }
        while x &+ 4 <= count {
            draw(nextFour(), over: target + x)
            x &+= 4
        }
        while x < count {
            let across = lanes(place, step: 0)
            let down = lanes(place &>> 32, step: 0)
            let a = next()
            let pixels = sample(pairs(source, a, a, a, a), pairs(below, a, a, a, a), across, down)
            target[x] = over(pixels, Pixels(repeating: target[x]))[0]
            x &+= 1
        }
    }

    /// Writes `count` pixels that are `weight` 256ths of the way from those at `first` to those at `second`.
    static func mix(
        _ first: UnsafePointer<UInt32>, _ second: UnsafePointer<UInt32>, weight: UInt16,
        into target: UnsafeMutablePointer<UInt32>, count: Int
    ) {
        var x = 0
        while x &+ 4 <= count {
            store(mixed(four(at: first + x), four(at: second + x), weight: weight), at: target + x)
            x &+= 4
        }
        while x < count {
            target[x] = mixed(Pixels(repeating: first[x]), Pixels(repeating: second[x]), weight: weight)[0]
            x &+= 1
        }
    }

    /// Whether none of `count` pixels lets anything through.
    static func isOpaque(_ pixels: UnsafePointer<UInt32>, count: Int) -> Bool {
        var common: UInt32 = .max
        for x in 0..<count { common &= pixels[x] }
        return common >> 24 == 255
    }

    @inline(__always) private static func four(at start: UnsafePointer<UInt32>) -> Pixels {
        UnsafeRawPointer(start).loadUnaligned(as: Pixels.self)
    }

    @inline(__always) private static func store(_ pixels: Pixels, at start: UnsafeMutablePointer<UInt32>) {
        UnsafeMutableRawPointer(start).storeBytes(of: pixels, as: Pixels.self)
    }

    @inline(__always) private static func mixed(_ a: Pixels, _ b: Pixels, weight: UInt16) -> Pixels {
        let lows: Channels = low(a) &* (256 &- weight) &+ low(b) &* weight
        let highs: Channels = high(a) &* (256 &- weight) &+ high(b) &* weight
        return unsafeBitCast(lows &>> 8 | highs & 0xFF00, to: Pixels.self)
    }

    /// The fractions of four coordinates, each in both channels of its pixel.
    @inline(__always) private static func lanes(_ start: Int, step: Int) -> Channels {
        let start = UInt16(truncatingIfNeeded: start)
        let step = UInt16(truncatingIfNeeded: step)
        return Channels(0, 0, 1, 1, 2, 2, 3, 3) &* step &+ start
    }

    /// Mixes the four neighbours of each sample by weights that add up to 256, so that it rounds only once.
    @inline(__always) private static func sample(_ top: Pairs, _ bottom: Pairs, _ across: Channels, _ down: Channels)
        -> Pixels
    {
        let across: Channels = across &>> 8
        let down: Channels = down &>> 8
        let bottomRight: Channels = (across &* down &+ 128) &>> 8
        let topRight: Channels = across &- bottomRight
        let bottomLeft: Channels = down &- bottomRight
        let topLeft: Channels = 256 &- across &- bottomLeft
        @inline(__always) func mix(_ half: (Pixels) -> Channels) -> Channels {
            let upper: Channels = half(top.left) &* topLeft &+ half(top.right) &* topRight
            let lower: Channels = half(bottom.left) &* bottomLeft &+ half(bottom.right) &* bottomRight
            return upper &+ lower &+ 128
        }
        return unsafeBitCast(mix(low) &>> 8 | mix(high) & 0xFF00, to: Pixels.self)
    }

    /// The pixel at each offset from `row`, and the one to the right of each.
    @inline(__always) private static func pairs(_ row: UnsafePointer<UInt32>, _ a: Int, _ b: Int, _ c: Int, _ d: Int)
        -> Pairs
    {
        // Never used as numbers: in floating-point form, x86 has one instruction for each of these loads and shuffles.
        @inline(__always) func load(_ one: Int, _ other: Int) -> SIMD4<Float> {
            let both = SIMD2(
                UnsafeRawPointer(row + one).loadUnaligned(as: Double.self),
                UnsafeRawPointer(row + other).loadUnaligned(as: Double.self))
            return unsafeBitCast(both, to: SIMD4<Float>.self)
        }
        let all = SIMD8(lowHalf: load(a, b), highHalf: load(c, d))
        return (unsafeBitCast(all.evenHalf, to: Pixels.self), unsafeBitCast(all.oddHalf, to: Pixels.self))
    }

    @inline(__always) private static func low(_ pixels: Pixels) -> Channels {
        unsafeBitCast(pixels, to: Channels.self) & 255
    }
    @inline(__always) private static func high(_ pixels: Pixels) -> Channels {
        unsafeBitCast(pixels, to: Channels.self) &>> 8
    }

    @inline(__always) private static func draw(_ pixels: Pixels, over target: UnsafeMutablePointer<UInt32>) {
        let halves = unsafeBitCast(pixels, to: SIMD2<UInt64>.self)
        let alphas = 0xFF00_0000_FF00_0000 as UInt64
        if halves[0] & halves[1] & alphas == alphas {
            store(pixels, at: target)
        } else if halves[0] | halves[1] != 0 {
            store(over(pixels, four(at: target)), at: target)
        }
    }

    /// Rounds as Cairo does, so a sprite drawn here matches the element painted there.
    @inline(__always) private static func over(_ source: Pixels, _ target: Pixels) -> Pixels {
        let clearness = ~source &>> 24
        let weight = unsafeBitCast(clearness | clearness &<< 16, to: Channels.self)
        let lows: Channels = low(target) &* weight &+ 128
        let highs: Channels = high(target) &* weight &+ 128
        let kept: Channels = ((lows &+ lows &>> 8) &>> 8) | ((highs &+ highs &>> 8) & 0xFF00)
        return source &+ unsafeBitCast(kept, to: Pixels.self)
    }
}
