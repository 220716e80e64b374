import Foundation
import Layout

extension Picture {
    /// The picture drawn afresh into a file that holds nothing else: no dates, places, names or paths.
    package func stripped() throws(Failure) -> (data: Data, ending: String) {
        if let svg {
            let drawing = try VectorPicture(svg.data)
            // Whatever cannot stay vectors is drawn at this size.
            let size = size.fitted(in: Size(square: 2000))
            return (try VectorFile(size: size) { drawing.draw(with: $0, in: Rect(size: size)) }.finish(), ".svg")
        }
        let format: ImageFormat = hasAlpha || size.area < 500_000 ? .png : .jpeg
        return (try format.encode(decode(shrink: 1), dpi: 72), Exporter.Format.image(format).ending)
    }
}
