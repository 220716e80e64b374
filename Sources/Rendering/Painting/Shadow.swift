import Foundation
import Layout

/// The soft shadow of a silhouette. A blur has no fine detail, so it is made small and stretched.
package struct Shadow {
    /// The blur's standard deviation, in the mask's pixels.
    private static let sigma: Int = 3
    private static let weights: [Float] = {
        let bell = (-3 * sigma...3 * sigma).map { exp(-Float($0 * $0) / Float(2 * sigma * sigma)) }
        return bell.map { $0 / bell.reduce(0, +) }
    }()

    package let mask: Bitmap
    /// What the mask covers, in the silhouette's space.
    package let rect: Rect

    /// Blurs, by a standard deviation of `blur`, whatever `draw` puts within `extent`.
    package init(of extent: Rect, blur: Double, draw: (Pen) -> Void) {
        let scale = Double(Shadow.sigma) / blur
        let pixels = PixelRect(covering: Rect(size: extent.expanded(by: 3 * blur).size * scale))
        mask = Bitmap(width: pixels.width, height: pixels.height)
        rect = Rect(center: extent.center, size: mask.size * (1 / scale))
        let pen = Pen(mask)
        pen.enter(Motion(scale: scale, about: rect.origin, to: .zero))
        draw(pen)
        var alphas = (0..<mask.width * mask.height).map { [mask] in Float(mask.pixels[$0] >> 24) }
        alphas = Shadow.blurredAndTransposed(alphas, width: mask.width)
        alphas = Shadow.blurredAndTransposed(alphas, width: mask.height)
        for (position, alpha) in alphas.enumerated() { mask.pixels[position] = UInt32(min(alpha + 0.5, 255)) << 24 }
    }

    private static func blurredAndTransposed(_ values: [Float], width: Int) -> [Float] {
        let height = values.count / width
        let reach = 3 * sigma
        let weights = weights
        var result = values
        for y in 0..<height {
            for x in 0..<width {
                var sum: Float = 0
                for near in max(0, x - reach)...min(width - 1, x + reach) {
                    sum += values[y * width + near] * weights[near - x + reach]
                }
                result[x * height + y] = sum
            }
        }
        return result
    }
}
