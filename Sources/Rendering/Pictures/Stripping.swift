import Foundation
import Layout

extension Picture {
    /// The picture drawn afresh into a file that holds nothing else: no dates, places, names or paths.
    package func stripped() throws(Failure) -> (data: Data, ending: String) {
        guard !isVector else {
            // The copy of one of ours must be known for what it is, to stay vectors in a PDF.
            if isBundled, let data = FileManager.default.contents(atPath: path) { return (data, ".svg") }
            do { return (try converted(by: .redrawSVG), ".svg") } catch { throw error.failure }
        }
        guard hasAlpha || size.area < 500_000 else {
            do { return (try converted(by: .recode), ImageFormat.jpeg.ending) } catch { throw error.failure }
        }
        let pixels: Bitmap
        do { pixels = try decode(shrink: 1) } catch { throw error.failure }
        return (try ImageFormat.png.encode(pixels, dpi: nil), ImageFormat.png.ending)
    }
}
