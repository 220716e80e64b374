/// The compositor's inner loops, four premultiplied pixels at a time, in portable SIMD.
///
/// Each pixel is split into two pairs of channels, each channel in 16 bits, so one multiplication serves eight.
enum Blending {
    typealias Pixels = SIMD4<UInt32>
    private typealias Channels = SIMD8<UInt16>

    /// Draws `count` pixels over those at `target`.
    static func draw(_ source: UnsafePointer<UInt32>, over target: UnsafeMutablePointer<UInt32>, count: Int) {
        var x = 0
        while x &+ 4 <= count {
            draw(UnsafeRawPointer(source + x).loadUnaligned(as: Pixels.self), over: target + x)
            x &+= 4
        }
        while x < count {
            target[x] = over(Pixels(repeating: source[x]), Pixels(repeating: target[x]))[0]
            x &+= 1
        }
    }

    /// Draws `count` bilinear samples of `source` over the pixels at `target`. The first is at (`u`, `v`) and each
    /// next one a step further, all in 16.16 fixed point; each must lie short of the source's last row and column.
    static func draw(
        sampling source: UnsafePointer<UInt32>, stride: Int, u: Int, v: Int, stepU: Int, stepV: Int,
        over target: UnsafeMutablePointer<UInt32>, count: Int
    ) {
        var (u, v, x) = (u, v, 0)
        var (across, down) = (lanes(u, step: stepU), lanes(v, step: stepV))
        let leap = (u: lanes(4 &* stepU, step: 0), v: lanes(4 &* stepV, step: 0))
        while x &+ 4 <= count {
            let first = address(source, stride, u, v)
            let second = address(source, stride, u &+ stepU, v &+ stepV)
            let third = address(source, stride, u &+ 2 &* stepU, v &+ 2 &* stepV)
            let fourth = address(source, stride, u &+ 3 &* stepU, v &+ 3 &* stepV)
            draw(sample(first, second, third, fourth, stride: stride, across: across, down: down), over: target + x)
            (u, v, x) = (u &+ 4 &* stepU, v &+ 4 &* stepV, x &+ 4)
            across &+= leap.u
            down &+= leap.v
        }
        while x < count {
            let only = address(source, stride, u, v)
            let pixels = sample(
                only, only, only, only, stride: stride, across: lanes(u, step: 0), down: lanes(v, step: 0))
            target[x] = over(pixels, Pixels(repeating: target[x]))[0]
            (u, v, x) = (u &+ stepU, v &+ stepV, x &+ 1)
        }
    }

    /// Whether none of `count` pixels lets anything through.
    static func isOpaque(_ pixels: UnsafePointer<UInt32>, count: Int) -> Bool {
        var common: UInt32 = .max
        for x in 0..<count { common &= pixels[x] }
        return common >> 24 == 255
    }

    /// The fractions of four coordinates, each in both channels of its pixel.
    @inline(__always) private static func lanes(_ start: Int, step: Int) -> Channels {
        let (start, step) = (UInt16(truncatingIfNeeded: start), UInt16(truncatingIfNeeded: step))
        return Channels(0, 0, 1, 1, 2, 2, 3, 3) &* step &+ start
    }

    @inline(__always) private static func address(
        _ source: UnsafePointer<UInt32>, _ stride: Int, _ u: Int, _ v: Int
    ) -> UnsafePointer<UInt32> {
        source + ((v &>> 16) &* stride &+ u &>> 16)
    }

    @inline(__always) private static func sample(
        _ a: UnsafePointer<UInt32>, _ b: UnsafePointer<UInt32>, _ c: UnsafePointer<UInt32>, _ d: UnsafePointer<UInt32>,
        stride: Int, across: Channels, down: Channels
    ) -> Pixels {
        let (top, bottom) = (pairs(a, b, c, d), pairs(a + stride, b + stride, c + stride, d + stride))
        let (across, down) = (across &>> 8, down &>> 8)
        let lows = mix(
            mix(low(top.left), low(top.right), across), mix(low(bottom.left), low(bottom.right), across), down)
        let highs = mix(
            mix(high(top.left), high(top.right), across), mix(high(bottom.left), high(bottom.right), across), down)
        return unsafeBitCast(lows | highs &<< 8, to: Pixels.self)
    }

    /// The pixel at each address, and the one to the right of each.
    @inline(__always) private static func pairs(
        _ a: UnsafeRawPointer, _ b: UnsafeRawPointer, _ c: UnsafeRawPointer, _ d: UnsafeRawPointer
    ) -> (left: Pixels, right: Pixels) {
        let first = unsafeBitCast(
            SIMD2(a.loadUnaligned(as: UInt64.self), b.loadUnaligned(as: UInt64.self)), to: Pixels.self)
        let last = unsafeBitCast(
            SIMD2(c.loadUnaligned(as: UInt64.self), d.loadUnaligned(as: UInt64.self)), to: Pixels.self)
        return (Pixels(first[0], first[2], last[0], last[2]), Pixels(first[1], first[3], last[1], last[3]))
    }

    @inline(__always) private static func low(_ pixels: Pixels) -> Channels {
        unsafeBitCast(pixels, to: Channels.self) & 255
    }
    @inline(__always) private static func high(_ pixels: Pixels) -> Channels {
        unsafeBitCast(pixels, to: Channels.self) &>> 8
    }

    /// `weight` 256ths of the way from `a` to `b`.
    @inline(__always) private static func mix(_ a: Channels, _ b: Channels, _ weight: Channels) -> Channels {
        let scaled: Channels = (a &<< 8) &+ (b &- a) &* weight
        return (scaled &+ 128) &>> 8
    }

    @inline(__always) private static func draw(_ pixels: Pixels, over target: UnsafeMutablePointer<UInt32>) {
        let halves = unsafeBitCast(pixels, to: SIMD2<UInt64>.self)
        let (alphas, raw) = (0xFF00_0000_FF00_0000 as UInt64, UnsafeMutableRawPointer(target))
        if halves[0] & halves[1] & alphas == alphas {
            raw.storeBytes(of: pixels, as: Pixels.self)
        } else if halves[0] | halves[1] != 0 {
            raw.storeBytes(of: over(pixels, raw.loadUnaligned(as: Pixels.self)), as: Pixels.self)
        }
    }

    /// Rounds as Cairo does, so a sprite drawn here matches the element painted there.
    @inline(__always) private static func over(_ source: Pixels, _ target: Pixels) -> Pixels {
        let clearness = ~source &>> 24
        let weight = unsafeBitCast(clearness | clearness &<< 16, to: Channels.self)
        let (lows, highs): (Channels, Channels) = (low(target) &* weight &+ 128, high(target) &* weight &+ 128)
        let kept: Channels = ((lows &+ lows &>> 8) &>> 8) | ((highs &+ highs &>> 8) & 0xFF00)
        return source &+ unsafeBitCast(kept, to: Pixels.self)
    }
}
