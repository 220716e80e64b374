import CImaging
import Foundation
import Layout

/// Pixels to draw on, and the part of the screen that they stand for.
struct Surface: @unchecked Sendable {
    let pixels: UnsafeMutablePointer<UInt32>
    let stride: Int
    let frame: PixelRect

    init(_ bitmap: Bitmap, at frame: PixelRect) {
        pixels = bitmap.pixels
        stride = bitmap.stride
        self.frame = frame
    }

    @inline(__always) func address(_ x: Int, _ y: Int) -> UnsafeMutablePointer<UInt32> {
        pixels + ((y &- frame.minY) &* stride &+ x &- frame.minX)
    }

    func fill(_ rect: PixelRect, with pixel: UInt32) {
        for y in rect.minY..<rect.maxY { address(rect.minX, y).update(repeating: pixel, count: rect.width) }
    }

    /// Draws the part of `source` in `rect` over this surface, or with `replacing` in place of it.
    func draw(_ source: Surface, in rect: PixelRect, replacing: Bool = false) {
        let rect = rect.intersection(source.frame)
        guard !rect.isEmpty else { return }
        for y in rect.minY..<rect.maxY {
            // A tile's rows are too short for the processor to see the next ones coming.
            for x in Swift.stride(from: rect.minX, to: rect.maxX, by: 16) {
                cards_prefetch(source.address(x, y &+ Blending.lead))
            }
            if replacing {
                address(rect.minX, y).update(from: source.address(rect.minX, y), count: rect.width)
            } else {
                Blending.draw(source.address(rect.minX, y), over: address(rect.minX, y), count: rect.width)
            }
        }
    }
}

/// Drawing that needs no Cairo, and is several times quicker without it.
extension Bitmap {
    /// Draws `source` pixel for pixel at `frame`, as far as that lies in `clip`.
    package func draw(_ source: Bitmap, at frame: PixelRect, clip: PixelRect) {
        let placed = Surface(source, at: source.bounds.moved(x: frame.minX, y: frame.minY))
        Surface(self, at: bounds).draw(placed, in: clip.intersection(frame).intersection(bounds))
    }

    /// Darkens the pixels in `clip` with the shadow of an upright rectangle, which is the product of two profiles.
    package func drawShadow(of rect: Rect, blur: Double, opacity: Double, clip: PixelRect) {
        let area = PixelRect(covering: rect.expanded(by: 3 * blur)).intersection(clip).intersection(bounds)
        guard !area.isEmpty else { return }
        func cover(_ pixel: Int, _ from: Double, _ to: Double) -> Double {
            let centre = Double(pixel) + 0.5
            let spread = blur * 2.0.squareRoot()
            return (erf((centre - from) / spread) - erf((centre - to) / spread)) / 2
        }
        let columns = (area.minX..<area.maxX).map { UInt32(cover($0, rect.minX, rect.maxX) * 65535) }
        var row: [UInt32] = columns
        var strength: UInt32? = nil
        for y in area.minY..<area.maxY {
            let next = UInt32(cover(y, rect.minY, rect.maxY) * opacity * 4080)
            if next != strength { for x in row.indices { row[x] = ((columns[x] &* next &+ 0x80000) >> 20) << 24 } }
            strength = next
            Blending.draw(row, over: Surface(self, at: bounds).address(area.minX, y), count: area.width)
        }
    }

    package func copy() -> Bitmap {
        let copy = Bitmap(width: width, height: height)
        Surface(copy, at: bounds).draw(Surface(self, at: bounds), in: bounds, replacing: true)
        return copy
    }

    /// A copy with its corners cut round, on `paper`.
    package func rounded(radius: Double, on paper: Color) -> Bitmap {
        let copy = Bitmap(width: width, height: height)
        let outline = Path(bounds.rect, radius: radius)
        let pen = Pen(copy)
        pen.layer(cutTo: outline) {
            pen.fill(Path(bounds.rect), with: paper)
            pen.fill(Path(bounds.rect), with: self, in: bounds.rect)
        }
        return copy
    }

    /// A copy in `color`, with this bitmap's alpha as its coverage.
    package func tinted(_ color: Color) -> Bitmap {
        let copy = Bitmap(width: width, height: height)
        let shades = (0...255).map { color.opacity(Double(color.alpha) * Double($0) / 65025).pixel }
        for y in 0..<height {
            for x in 0..<width { copy.pixels[y * width + x] = shades[Int(pixels[y * stride + x] >> 24)] }
        }
        return copy
    }
}
