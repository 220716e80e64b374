import Foundation
import Layout

/// The pre-cut sheets of gLabels' product database, and any that the user has defined in gLabels.
package enum Stocks {
    /// A product as its file has it.
    private struct Product {
        let brand: String
        let part: String
        /// The part of the same brand that has its measures.
        var twin: String?
        var summary: String = ""
        var paperName: String = ""
        var paper: Size = .zero
        var label: (size: Size, outline: Stock.Outline)?
        var corners: [Point] = []
    }

    private static let folders: [String] = [
        "/usr/share/libglabels-3.0/templates", SafeFile.folder(of: UserFolders.config) + "/libglabels/templates",
    ]
    private static let photoStrips: Stock = Stock(
        id: "strips-2x6", name: "Photo strips", summary: "Two 2 × 6 strips on a 4 × 6 print", paper: Size(288, 432),
        label: Size(144, 432), outline: .rectangle(radius: 0), corners: [.zero, Point(144, 0)])

    /// Where the database is over 0.2 mm from the maker's published measures, by the part that has its measures.
    private static let corrections: [String: String] = [
        "Avery 5160": "letter,3x10,2.625x1in,gap=0.125x0in,corner=0.0625in",
        "Avery 7160": "a4,3x7,63.5x38.1mm,gap=2.54x0mm,corner=1.8mm",
        "Avery 7161": "a4,3x6,63.5x46.56mm,gap=2.54x0mm,corner=1.8mm",
        "Avery 7162": "a4,2x8,99.06x33.87mm,gap=2.54x0mm,corner=1.8mm",
        "Avery 7163": "a4,2x7,99.06x38.1mm,gap=2.54x0mm,corner=1.8mm",
    ]

    package static let all: [Stock] = read().sorted { $0.id < $1.id } + [photoStrips]

    /// A product, or a grid by its measures.
    package static func stock(named name: String) throws(Failure) -> Stock {
        if let grid = StockGrid(name) { return try grid.stock() }
        if let known = all.first(where: { $0.id == name }) ?? all.first(where: { folded($0.id) == folded(name) }) {
            return known
        }
        throw lack ?? Failure(FileCause.noSuchStock(name))
    }

    /// Set if the database is not installed.
    package static var lack: Failure? { all.count > 1 ? nil : Failure(FileCause.needsPackage("glabels-data")) }

    /// Those that have all of `words` in their brand, number or description. An exact number comes first.
    package static func search(_ words: String) -> [Stock] {
        let wanted = words.split(whereSeparator: \.isWhitespace).map { folded(String($0)) }
        let found = zip(all, searchTexts).filter { _, text in wanted.allSatisfy { strstr(text, $0) != nil } }.map(\.0)
        let isExact = { (stock: Stock) in wanted.contains { stock.id.hasSuffix("-" + $0) } }
        return found.filter(isExact) + found.filter { !isExact($0) }
    }

    private static let searchTexts: [String] = all.map { folded($0.id + $0.name + $0.summary) }

    private static func folded(_ text: String) -> String { text.lowercased().filter { $0.isLetter || $0.isNumber } }

    private static func read() -> [Stock] {
        var papers: [String: Size] = [:]
        var products: [Product] = []
        for file in folders.flatMap(FileEntry.files) {
            XMLScan.read((try? SafeFile.read(file.path)) ?? Data()) { tag in
                if tag.name == "Paper-size" { papers[tag["id"] ?? ""] = size(in: tag) }
                if tag.name == "Template" {
                    products.append(Product(brand: tag["brand"] ?? "", part: tag["part"] ?? ""))
                }
                if !products.isEmpty { take(tag, into: &products[products.count - 1]) }
            }
        }
        let byName = Dictionary(products.map { ([$0.brand, $0.part], $0) }) { first, _ in first }
        var ids: Set<String> = []
        return products.compactMap { product in
            let twins = sequence(first: product) { $0.twin.flatMap { byName[[product.brand, $0]] } }.prefix(4)
            let name = product.brand + " " + product.part
            let id = name.lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: "-")
            guard let measured = twins.first(where: { !$0.corners.isEmpty }), let label = measured.label,
                case let paper = papers[measured.paperName] ?? measured.paper,
                paper.shorterSide > 0, label.size.shorterSide > 0, ids.insert(id).inserted
            else { return nil }
            let right = try? corrections[measured.brand + " " + measured.part].flatMap(StockGrid.init)?.stock()
            return Stock(
                id: id, name: name, summary: measured.summary, paper: paper, label: right?.label ?? label.size,
                outline: right?.outline ?? label.outline, corners: right?.places.map(\.origin) ?? measured.corners)
        }
    }

    private static func take(_ tag: XMLScan.Tag, into product: inout Product) {
        var diameter: Double { 2 * length(tag["radius"]) }
        switch tag.name {
        case "Template":
            product.twin = tag["equiv"]
            product.summary = tag["_description"] ?? tag["description"] ?? ""
            product.paperName = tag["size"] ?? ""
            product.paper = size(in: tag)
        case "Label-rectangle": product.label = (size(in: tag), .rectangle(radius: length(tag["round"])))
        case "Label-ellipse": product.label = (size(in: tag), .ellipse)
        case "Label-round": product.label = (Size(square: diameter), .ellipse)
        case "Label-cd":
            let cut = size(in: tag)
            let sides = Size(cut.width > 0 ? cut.width : diameter, cut.height > 0 ? cut.height : diameter)
            product.label = (sides, .disc(diameter, hole: 2 * length(tag["hole"])))
        case "Layout":
            let count = { (key: String) in (tag[key].flatMap { Int($0) } ?? 1).clamped(to: 1...100) }
            product.corners += Stock.corners(
                columns: count("nx"), rows: count("ny"), from: Point(length(tag["x0"]), length(tag["y0"])),
                pitch: Size(length(tag["dx"]), length(tag["dy"])))
        default: break
        }
    }

    private static func size(in tag: XMLScan.Tag) -> Size { Size(length(tag["width"]), length(tag["height"])) }

    /// Points, unless it names another unit.
    private static func length(_ text: String?) -> Double {
        text.flatMap { Double($0) ?? LengthUnit.points(in: $0) } ?? 0
    }
}
