import Layout

/// A photo's filter and adjustments, as one sum of its red, green, blue and alpha for each channel.
package struct ColorMatrix: Hashable, Sendable {
    /// In the order that a pixel's bytes lie in: blue, green, red, alpha.
    private typealias Channels = SIMD4<Float>

    private static let identity: ColorMatrix = ColorMatrix(gain: [1, 1, 1])
    /// Blue, green and red, by ITU-R BT.709.
    private static let luma: SIMD3<Float> = [0.0722, 0.7152, 0.2126]

    /// What each channel gives to the result.
    private let blue: Channels
    private let green: Channels
    private let red: Channels
    private let alpha: Channels

    /// Nil if the picture shows as it is.
    package init?(_ image: ImageContent) {
        let amounts = image.adjustments
        guard image.filter != nil || amounts != Adjustments() else { return nil }
        let steps: [ColorMatrix] = [
            .saturation(1 + Float(amounts.saturation)), image.filter.map(ColorMatrix.of) ?? .identity,
            .warmth(Float(amounts.warmth)), .brightness(Float(amounts.brightness)),
            .contrast(1 + Float(amounts.contrast) * 0.75),
        ]
        self = steps.reduce(.identity) { $0.then($1) }
    }

    private init(_ columns: [Channels]) {
        blue = columns[0]
        green = columns[1]
        red = columns[2]
        alpha = columns[3]
    }

    /// `gain` is for blue, green and red; `lift` is a share of white.
    private init(gain: SIMD3<Float>, lift: Float = 0) {
        self.init([[gain.x, 0, 0, 0], [0, gain.y, 0, 0], [0, 0, gain.z, 0], [lift, lift, lift, 1]])
    }

    /// A copy. Being linear, the sums hold for premultiplied pixels too.
    package func applied(to source: Bitmap) -> Bitmap {
        let result = Bitmap(width: source.width, height: source.height)
        for y in 0..<source.height {
            apply(from: source.pixels + y * source.stride, to: result.pixels + y * result.stride, count: source.width)
        }
        return result
    }

    /// In whole numbers and without branches, which the compiler turns into SIMD.
    private func apply(from source: UnsafePointer<UInt32>, to target: UnsafeMutablePointer<UInt32>, count: Int) {
        let weights = { (channel: Int) in
            SIMD4<Int32>(
                (SIMD4(blue[channel], green[channel], red[channel], alpha[channel]) * 4096).rounded(.toNearestOrEven))
        }
        let toBlue = weights(0)
        let toGreen = weights(1)
        let toRed = weights(2)
        for x in 0..<count {
            let pixel = source[x]
            let b = Int32(truncatingIfNeeded: pixel & 255)
            let g = Int32(truncatingIfNeeded: pixel >> 8 & 255)
            let r = Int32(truncatingIfNeeded: pixel >> 16 & 255)
            let a = Int32(truncatingIfNeeded: pixel >> 24)
            @inline(__always) func sum(_ weights: SIMD4<Int32>) -> UInt32 {
                let colours: Int32 = b &* weights.x &+ g &* weights.y &+ r &* weights.z
                return UInt32(truncatingIfNeeded: min(max((colours &+ a &* weights.w &+ 2048) >> 12, 0), a))
            }
            target[x] = pixel & 0xFF00_0000 | sum(toRed) << 16 | sum(toGreen) << 8 | sum(toBlue)
        }
    }

    private func then(_ next: ColorMatrix) -> ColorMatrix {
        ColorMatrix(
            [blue, green, red, alpha].map { column in
                let near = next.blue * column.x + next.green * column.y
                return near + next.red * column.z + next.alpha * column.w
            })
    }

    private static func of(_ filter: PhotoFilter) -> ColorMatrix {
        switch filter {
        case .mono: saturation(0)
        case .noir: saturation(0).then(contrast(1.45))
        case .sepia: saturation(0).then(ColorMatrix(gain: [0.74, 0.92, 1.08], lift: 0.04))
        case .vivid: saturation(1.4).then(contrast(1.1))
        case .warm: warmth(0.6).then(saturation(1.05))
        case .cool: warmth(-0.6)
        case .faded: saturation(0.7).then(ColorMatrix(gain: [0.78, 0.8, 0.82], lift: 0.15))
        }
    }

    private static func saturation(_ amount: Float) -> ColorMatrix {
        let columns = (0..<3).map { channel -> Channels in
            var column = Channels(SIMD3(repeating: luma[channel] * (1 - amount)), 0)
            column[channel] += amount
            return column
        }
        return ColorMatrix(columns + [[0, 0, 0, 1]])
    }

    private static func contrast(_ gain: Float) -> ColorMatrix {
        ColorMatrix(gain: SIMD3(repeating: gain), lift: (1 - gain) / 2)
    }

    /// Like more or less light, so that black stays black.
    private static func brightness(_ amount: Float) -> ColorMatrix {
        ColorMatrix(gain: SIMD3(repeating: amount < 0 ? 1 / (1 - amount) : 1 + amount))
    }

    private static func warmth(_ amount: Float) -> ColorMatrix {
        ColorMatrix(gain: [1 - 0.2 * amount, 1, 1 + 0.16 * amount])
    }
}
