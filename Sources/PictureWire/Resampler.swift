/// Resizes rows of 8-bit pixels as they come, with a Catmull-Rom filter: first down the columns, then along a row.
///
/// libvips spends longer on setting a resize up than this takes over a photo at screen size.
package struct Resampler {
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
                let start = min(max(Int((centre - Double(taps) / 2 + 1).rounded(.down)), 0), source - taps)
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

    private let width: Int
    private let height: Int
    private let bands: Int
    private let isRedFirst: Bool

    /// The source has three `bands`, or four with alpha last and already multiplied in.
    package init(width: Int, height: Int, bands: Int, isRedFirst: Bool) {
        self.width = width
        self.height = height
        self.bands = bands
        self.isRedFirst = isRedFirst
    }

    /// `row` is asked for each row once, from the top; what it returns need last only until it is asked again.
    package func fill<Trouble>(_ target: PixelBuffer, row: (Int) throws(Trouble) -> UnsafePointer<UInt8>)
        throws(Trouble)
    {
        guard target.width != width || target.height != height else {
            for y in 0..<height { pack(try row(y), bands: bands, into: target.row(y), count: width) }
            return
        }
        let length = width * bands
        let across = Filter(from: width, to: target.width)
        let down = Filter(from: height, to: target.height)
        let recent = UnsafeMutablePointer<UInt8>.allocate(capacity: down.taps * length)
        let sums = UnsafeMutablePointer<Float>.allocate(capacity: length + 1)
        let line = UnsafeMutablePointer<UInt8>.allocate(capacity: target.width * 4)
        defer {
            recent.deallocate()
            sums.deallocate()
            line.deallocate()
        }
        var fetched = 0
        for y in 0..<target.height {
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
            pack(line, bands: 4, into: target.row(y), count: target.width)
        }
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
        // Without alpha, four bytes are read at a time. The last pixel has no fourth.
        let quick = bands == 3 ? count - 1 : 0
        for x in 0..<quick {
            let pixel = UnsafeRawPointer(bytes + x &* step).loadUnaligned(as: UInt32.self)
            pixels[x] = 0xFF00_0000 | (isRedFirst ? pixel.bigEndian &>> 8 : pixel.littleEndian)
        }
        let (red, blue) = isRedFirst ? (0, 2) : (2, 0)
        for x in quick..<count {
            let pixel = bytes + x &* step
            // The filter can overshoot, and a channel above its alpha would overflow when blended.
            let alpha = bands == 4 ? pixel[3] : 255
            pixels[x] =
                UInt32(alpha) << 24 | UInt32(min(pixel[red], alpha)) << 16 | UInt32(min(pixel[1], alpha)) << 8
                | UInt32(min(pixel[blue], alpha))
        }
    }
}
