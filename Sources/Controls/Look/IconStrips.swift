import Foundation
import Rendering
import Synchronization

/// Draws all the icons of one size together, which takes about as long as five would one by one.
package nonisolated final class IconStrips: Sendable {
    package static let shared: IconStrips = IconStrips()
    /// In pixels. Few icons are ever shown larger.
    private static let largestInAStrip: Int = 56
    /// What each file's view box measures.
    private static let grid: Int = 24
    private static let all: String = svg(of: Icon.allCases)

    private let state: Mutex<(strips: [Int: Bitmap], disk: DiskCache?)> = Mutex(([:], nil))

    /// Has those of the usual sizes drawn in the background, or read from `disk`.
    package func prepare(atScale scale: Double, disk: DiskCache) {
        state.withLock { $0.disk = disk }
        DispatchQueue.global().async {
            for side in [22.0, 20] { _ = self.bitmap(of: .back, side: Int((side * scale).rounded())) }
        }
    }

    func bitmap(of icon: Icon, side: Int) -> Bitmap? {
        guard side <= IconStrips.largestInAStrip else {
            return Picture.drawn(
                ownSVG: IconStrips.svg(of: [icon]), on: PixelRect(width: side, height: side), disk: nil)
        }
        let size = PixelRect(width: side, height: side * Icon.allCases.count)
        let strip = state.withLock { state in
            state.strips[side] = state.strips[side] ?? Picture.drawn(ownSVG: IconStrips.all, on: size, disk: state.disk)
            return state.strips[side]
        }
        guard let strip, let position = Icon.allCases.firstIndex(of: icon) else { return nil }
        let bitmap = Bitmap(width: side, height: side)
        bitmap.draw(strip, at: strip.bounds.moved(x: 0, y: -position * side), clip: bitmap.bounds)
        return bitmap
    }

    /// One below the other.
    private static func svg(of icons: [Icon]) -> String {
        let groups = icons.enumerated().map { position, icon in
            let file = FileManager.default.contents(atPath: "\(Installation.assets)/icons/\(icon).svg") ?? Data()
            let parts = file.dropFirst("<svg".utf8.count).dropLast("</svg>\n".utf8.count)
            return #"<g transform="translate(0 \#(position * grid))"\#(String(decoding: parts, as: UTF8.self))</g>"#
        }
        let whole = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \#(grid) \#(grid * icons.count)">"#
        return whole + groups.joined() + "</svg>"
    }
}
