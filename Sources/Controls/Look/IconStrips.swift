import Foundation
import Rendering
import Synchronization

/// Draws all the icons of one size together, which takes about as long as five would one by one.
package nonisolated final class IconStrips: Sendable {
    package static let shared: IconStrips = IconStrips()
    /// In points: those of a first screen, and those of panels and sheets.
    package static let firstSides: [Double] = [22, 20]
    package static let laterSides: [Double] = [16, 18, 24]
    /// In pixels. Few icons are ever shown larger.
    private static let largestInAStrip: Int = 56
    /// What each file's view box measures.
    private static let grid: Int = 24
    private static let all: String = svg(of: Icon.allCases)

    private let state: Mutex<(strips: [Int: Bitmap], disk: DiskCache?)> = Mutex(([:], nil))
    /// Held while a strip is drawn, so that none is drawn twice.
    private let drawing: Mutex<Void> = Mutex(())

    /// Has the icons of these sides, in points, drawn in the background or read from `disk`.
    package func prepare(_ sides: [Double], atScale scale: Double, disk: DiskCache, after seconds: Double = 0) {
        state.withLock { $0.disk = disk }
        DispatchQueue.global().asyncAfter(deadline: .now() + seconds) {
            for side in sides { _ = self.strip(side: Int((side * scale).rounded())) }
        }
    }

    func bitmap(of icon: Icon, side: Int) -> Bitmap? {
        guard side <= IconStrips.largestInAStrip else {
            return Picture.drawn(
                ownSVG: IconStrips.svg(of: [icon]), on: PixelRect(width: side, height: side), disk: nil)
        }
        guard let strip = strip(side: side), let position = Icon.allCases.firstIndex(of: icon) else { return nil }
        let bitmap = Bitmap(width: side, height: side)
        bitmap.draw(strip, at: strip.bounds.moved(x: 0, y: -position * side), clip: bitmap.bounds)
        return bitmap
    }

    private func strip(side: Int) -> Bitmap? {
        guard side <= IconStrips.largestInAStrip else { return nil }
        if let known = state.withLock({ $0.strips[side] }) { return known }
        return drawing.withLock { _ in
            let (known, disk) = state.withLock { ($0.strips[side], $0.disk) }
            let size = PixelRect(width: side, height: side * Icon.allCases.count)
            let strip = known ?? Picture.drawn(ownSVG: IconStrips.all, on: size, disk: disk)
            state.withLock { $0.strips[side] = strip }
            return strip
        }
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
