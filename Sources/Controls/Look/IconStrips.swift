import Foundation
import Rendering
import Synchronization

/// Draws all the icons of one size together, which takes about as long as five would one by one.
nonisolated final class IconStrips: Sendable {
    static let shared: IconStrips = IconStrips()
    /// In pixels. Few icons are ever shown larger.
    private static let largestInAStrip: Int = 56
    /// What each file's view box measures.
    private static let grid: Int = 24

    private let strips: Mutex<[Int: Bitmap]> = Mutex([:])

    /// Has those of the usual sizes drawn in the background.
    func prepare(atScale scale: Double) {
        DispatchQueue.global().async {
            for side in [22.0, 20] { _ = self.bitmap(of: .back, side: Int((side * scale).rounded())) }
        }
    }

    func bitmap(of icon: Icon, side: Int) -> Bitmap? {
        guard side <= IconStrips.largestInAStrip else { return IconStrips.draw([icon], side: side) }
        let strip = strips.withLock { strips in
            strips[side] = strips[side] ?? IconStrips.draw(Icon.allCases, side: side)
            return strips[side]
        }
        guard let strip, let position = Icon.allCases.firstIndex(of: icon) else { return nil }
        let bitmap = Bitmap(width: side, height: side)
        bitmap.draw(strip, at: strip.bounds.moved(x: 0, y: -position * side), clip: bitmap.bounds)
        return bitmap
    }

    private static func draw(_ icons: [Icon], side: Int) -> Bitmap? {
        let groups = icons.enumerated().map { position, icon in
            let file = (try? String(contentsOfFile: "\(Installation.assets)/icons/\(icon).svg", encoding: .utf8)) ?? ""
            let parts = file.utf8.dropFirst("<svg".utf8.count).dropLast("</svg>\n".utf8.count)
            return #"<g transform="translate(0 \#(position * grid))"\#(String(decoding: parts, as: UTF8.self))</g>"#
        }
        let whole = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \#(grid) \#(grid * icons.count)">"#
        return Picture.drawn(
            ownSVG: whole + groups.joined() + "</svg>", on: PixelRect(width: side, height: side * icons.count))
    }
}
