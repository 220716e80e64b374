import Foundation
import Layout
import Rendering

/// Gives Cairo's PDF its page boxes, its fonts' own names, its codes, and the drawings that the helper has made vectors of.
struct PDFFinishing {
    struct Page {
        let canvas: PDFCanvas
        let cuts: Imposition.Cuts?
    }

    let pages: [Page]
    let boxesAll: Bool
    /// One for each of the sample pages that follow the real ones.
    let fontNames: [String]
    let needs: PDFNeeds
    let part: Int

    func finish(_ file: PDFFile) throws(Failure) {
        let all = file.pages
        var starts: [String: PDFObject] = [:]
        for (page, object) in zip(pages, all) { put(page, onPaper: object, starts: &starts) }
        var names: [Substring: String] = [:]
        for (name, sample) in zip(fontNames, all.dropFirst(pages.count)) where !name.isEmpty {
            for key in sample["Resources"]["Font"].keys { names[key.split(separator: "-")[1]] = name }
        }
        for sample in all.dropFirst(pages.count) { file.remove(page: sample) }
        for object in file.objects {
            nameFont(object, among: names)
            if !needs.bars.isEmpty, object.isForm { object.setStreamData(withBars(object.streamData)) }
            if let drawing = drawing(keptBy: object) { try put(drawing, inPlaceOf: object, in: file) }
        }
    }

    /// `starts` are the instructions that pages begin with, by their matrix.
    private func put(_ page: Page, onPaper object: PDFObject, starts: inout [String: PDFObject]) {
        let file = object.file
        let paper = Rect(size: page.canvas.paper)
        let matrix = page.canvas.onPaper().map { $0.text(decimals: 9) }.joined(separator: " ")
        let content = object["Contents"]
        if !needs.bars.isEmpty { content.setStreamData(withBars(content.streamData)) }
        starts[matrix] = starts[matrix] ?? file.stream(Data((matrix + " cm\n").utf8))
        object["Contents"] = file.array(of: [starts[matrix], content].compactMap { $0 })
        // A page's gradients lie in its own space, whatever its instructions say.
        let patterns = object["Resources"]["Pattern"]
        for pattern in patterns.keys.map({ patterns[$0] }) {
            pattern["Matrix"] = file.array(page.canvas.onPaper(pattern["Matrix"].items.compactMap(\.number)))
        }
        object["MediaBox"] = file.array([0, 0, paper.width, paper.height])
        guard let cuts = page.cuts, cuts.bleed > 0 || boxesAll else { return }
        for (key, box) in [("TrimBox", cuts.trim), ("BleedBox", cuts.trim.expanded(by: cuts.bleed))] {
            let box = box.intersection(paper)
            object[key] = file.array([box.minX, paper.height - box.maxY, box.maxX, paper.height - box.minY])
        }
    }

    private func withBars(_ content: Data) -> Data {
        ContentStream.rewriting(content, operators: [PDFBars.markOperator], count: PDFBars.markTokens) {
            numbers, _ in
            needs.bars.content(replacing: numbers)
        }
    }

    /// Cairo calls the parts of font N `CairoFont-N-0` and so on. A subset's name begins with six capitals.
    private func nameFont(_ object: PDFObject, among names: [Substring: String]) {
        for key in ["BaseFont", "FontName"] {
            guard let old = object[key].name, let match = old.firstMatch(of: /CairoFont-(\d+)-\d+/),
                let name = names[match.1]
            else { continue }
            var generator = SeededGenerator(seed: match.0.utf8.reduce(UInt64(part)) { $0 &* 257 &+ UInt64($1) })
            let tag = (0..<6).map { _ in UInt8.random(in: 65...90, using: &generator) }
            object[key] = object.file.name(String(decoding: tag, as: UTF8.self) + "+" + name)
        }
    }

    private func drawing(keptBy object: PDFObject) -> Picture? {
        guard !needs.drawings.isEmpty, object["Width"].number == Double(Pen.placeKeeperSide) else { return nil }
        return needs.drawings[object.streamData]
    }

    /// A picture fills the unit square, and so must the form that it becomes.
    private func put(_ drawing: Picture, inPlaceOf object: PDFObject, in file: PDFFile) throws(Failure) {
        let vectors: Data
        do { vectors = try drawing.converted(by: .drawPDF) } catch { throw error.failure.about(drawing.path) }
        guard let page = try PDFFile(NSData(data: vectors)).pages.first,
            case let box = page["MediaBox"].items.compactMap(\.number),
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
