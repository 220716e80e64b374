import Layout

/// Resizes rows of 8-bit pixels as they come, with a Catmull-Rom filter: first down the columns, then along a row.
///
/// libvips spends longer on setting a resize up than this takes over a photo at screen size.
struct Resampler {
    /// The weights of the source's pixels in each of the result's, along one axis.
    private struct Filter {
        let taps: Int
        private(set) var starts: [Int] = []
        private(set) var weights: [Float] = []

        init(from source: Int, to count: Int) {
            let ratio = Double(source) / Double(count)
            let stretch = max(1, ratio)
            taps = source == count ? 1 : min(source, Int((4 * stretch).rounded(.up)))
            for index in 0..<count {
                let centre = (Double(index) + 0.5) * ratio - 0.5
                let start = Int((centre - Double(taps) / 2 + 1).rounded(.down)).clamped(to: 0...source - taps)
                let curve = (start..<start + taps).map { Filter.catmullRom(abs(Double($0) - centre) / stretch) }
                let total = curve.reduce(0, +)
                starts.append(start)
                weights += curve.map { Float($0 / total) }
            }
        }

        private static func catmullRom(_ x: Double) -> Double {
            x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0
        }
    }

    let width: Int
    let height: Int
    /// Three, or four with alpha last and already multiplied in.
    let bands: Int
    let isRedFirst: Bool

    /// `row` is asked for each row once, from the top; what it returns need last only until it is asked again.
    func bitmap<Trouble>(_ size: PixelRect, row: (Int) throws(Trouble) -> UnsafePointer<UInt8>) throws(Trouble)
        -> Bitmap
    {
        let (bitmap, length) = (Bitmap(width: size.width, height: size.height), width * bands)
        guard bitmap.width != width || bitmap.height != height else {
            for y in 0..<height {
                pack(try row(y), bands: bands, into: bitmap.pixels + y * bitmap.stride, count: width)
            }
            return bitmap
        }
        let (across, down) = (Filter(from: width, to: bitmap.width), Filter(from: height, to: bitmap.height))
        let recent = UnsafeMutablePointer<UInt8>.allocate(capacity: down.taps * length)
        let (sums, line) = (
            UnsafeMutablePointer<Float>.allocate(capacity: length + 1),
            UnsafeMutablePointer<UInt8>.allocate(capacity: bitmap.width * 4)
        )
        defer {
            for memory in [
                UnsafeMutableRawPointer(recent), UnsafeMutableRawPointer(sums), UnsafeMutableRawPointer(line),
            ] { memory.deallocate() }
        }
        var fetched = 0
        for y in 0..<bitmap.height {
            while fetched < down.starts[y] + down.taps {
                (recent + fetched % down.taps * length).update(from: try row(fetched), count: length)
                fetched += 1
            }
            sums.update(repeating: 0, count: length + 1)
            for tap in 0..<down.taps {
                add(
                    recent + (down.starts[y] + tap) % down.taps * length, times: down.weights[y * down.taps + tap],
                    to: sums)
            }
            narrow(sums, by: across, into: line)
            pack(line, bands: 4, into: bitmap.pixels + y * bitmap.stride, count: bitmap.width)
        }
        return bitmap
    }

    @inline(never) private func add(
        _ row: UnsafePointer<UInt8>, times weight: Float, to sums: UnsafeMutablePointer<Float>
    ) {
        for index in 0..<width &* bands { sums[index] += Float(row[index]) * weight }
    }

    /// With three bands the fourth lane holds the next pixel's first, which `pack` ignores.
    @inline(never) private func narrow(
        _ sums: UnsafePointer<Float>, by filter: Filter, into line: UnsafeMutablePointer<UInt8>
    ) {
        filter.weights.withUnsafeBufferPointer { weights in
            for (x, start) in filter.starts.enumerated() {
                var sum = SIMD4<Float>.zero
                for tap in 0..<filter.taps {
                    sum +=
                        UnsafeRawPointer(sums + (start &+ tap) &* bands).loadUnaligned(as: SIMD4<Float>.self)
                        * weights[x &* filter.taps &+ tap]
                }
                sum.replace(with: 0, where: sum .< 0)
                sum.replace(with: 255, where: sum .> 255)
                // Adding 2²³ rounds each lane into its own low byte.
                let bytes = SIMD4<UInt8>(truncatingIfNeeded: unsafeBitCast(sum + 8_388_608, to: SIMD4<UInt32>.self))
                UnsafeMutableRawPointer(line + 4 &* x).storeBytes(of: bytes, as: SIMD4<UInt8>.self)
            }
        }
    }

    private func pack(
        _ bytes: UnsafePointer<UInt8>, bands step: Int, into pixels: UnsafeMutablePointer<UInt32>, count: Int
    ) {
        let (red, blue) = isRedFirst ? (0, 2) : (2, 0)
        for x in 0..<count {
            let pixel = bytes + x &* step
            // The filter can overshoot, and a channel above its alpha would overflow when blended.
            let alpha = bands == 4 ? pixel[3] : 255
            pixels[x] =
                UInt32(alpha) << 24 | UInt32(min(pixel[red], alpha)) << 16 | UInt32(min(pixel[1], alpha)) << 8
                | UInt32(min(pixel[blue], alpha))
        }
    }
}

extension Bitmap {
    func resized(to size: PixelRect) -> Bitmap {
        guard size != bounds else { return self }
        return Resampler(width: width, height: height, bands: 4, isRedFirst: false).bitmap(size) {
            UnsafePointer(bytes + $0 * stride * 4)
        }
    }
}
