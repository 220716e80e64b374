import Foundation
import Layout
import Rendering

/// Gives Cairo's PDF its page boxes, its fonts' own names, and the drawings that the helper has made vectors of.
struct PDFFinishing {
    struct Page {
        let size: Size
        let cuts: Imposition.Cuts?
    }

    let pages: [Page]
    /// One for each of the sample pages that follow the real ones.
    let fontNames: [String]
    let drawings: [Data: Picture]

    /// What Cairo draws a page of `size` on. It cuts a page off at whole points, and the drawing must run on past it.
    /// It also drops any clip whose numbers are as large as the page's, though those of a card are in pixels.
    static func canvas(for size: Size) -> Size { Size(4_000_000, size.height.rounded(.up) + 3) }

    func finish(_ data: Data) throws(Failure) -> Data {
        let file = try PDFFile(data)
        let all = file.pages
        for (page, object) in zip(pages, all) { setBoxes(of: page, on: object, in: file) }
        var names: [Substring: String] = [:]
        for (name, sample) in zip(fontNames, all.dropFirst(pages.count)) where !name.isEmpty {
            for key in sample["Resources"]["Font"].keys { names[key.split(separator: "-")[1]] = name }
        }
        for sample in all.dropFirst(pages.count) { file.remove(page: sample) }
        for object in file.objects {
            nameFont(object, among: names)
            if let drawing = drawing(keptBy: object) { try put(drawing, inPlaceOf: object, in: file) }
        }
        return try file.data()
    }

    private func setBoxes(of page: Page, on object: PDFObject, in file: PDFFile) {
        let drop = PDFFinishing.canvas(for: page.size).height - page.size.height
        object["Contents"].setStreamData(Data("1 0 0 1 0 -\(drop.text(decimals: 6)) cm\n".utf8) + object.pageContent)
        object["MediaBox"] = file.array([0, 0, page.size.width, page.size.height])
        guard let cuts = page.cuts else { return }
        for (key, box) in [("TrimBox", cuts.trim), ("BleedBox", cuts.bleed)] {
            let box = box.intersection(Rect(size: page.size))
            object[key] = file.array([box.minX, page.size.height - box.maxY, box.maxX, page.size.height - box.minY])
        }
    }

    /// Cairo calls the parts of font N `CairoFont-N-0` and so on. A subset's name begins with six capitals.
    private func nameFont(_ object: PDFObject, among names: [Substring: String]) {
        for key in ["BaseFont", "FontName"] {
            guard let old = object[key].name, let match = old.firstMatch(of: /CairoFont-(\d+)-\d+/),
                let name = names[match.1]
            else { continue }
            var generator = SeededGenerator(seed: match.0.utf8.reduce(0) { $0 &* 257 &+ UInt64($1) })
            let tag = (0..<6).map { _ in UInt8.random(in: 65...90, using: &generator) }
            object[key] = object.file.name(String(decoding: tag, as: UTF8.self) + "+" + name)
        }
    }

    private func drawing(keptBy object: PDFObject) -> Picture? {
        guard !drawings.isEmpty, object["Width"].number == Double(Pen.placeKeeperSide) else { return nil }
        return drawings[object.streamData]
    }

    /// A picture fills the unit square, and so must the form that it becomes.
    private func put(_ drawing: Picture, inPlaceOf object: PDFObject, in file: PDFFile) throws(Failure) {
        let vectors: Data
        do { vectors = try drawing.converted(by: .drawPDF) } catch { throw error.failure.about(drawing.path) }
        guard let page = try PDFFile(vectors).pages.first, case let box = page["MediaBox"].items.compactMap(\.number),
            box.count == 4
        else { throw Failure(OutputCause.drawingHasNoPage).about(drawing.path) }
        for key in ["Width", "Height", "ColorSpace", "Interpolate", "BitsPerComponent"] { object.remove(key) }
        object.setStreamData(page.pageContent)
        object["Subtype"] = file.name("Form")
        object["BBox"] = file.array(box)
        object["Matrix"] = file.array([1 / box[2], 0, 0, 1 / box[3], 0, 0])
        object["Resources"] = file.copy(of: page["Resources"])
    }
}
