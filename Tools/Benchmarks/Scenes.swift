import Foundation
import Harness
import Layout
import Storage

/// The cards that are measured. In each, the photo "held" is in the middle of the stack, and nothing covers the
/// card's centre.
final class Scenes {
    enum Kind: String, CaseIterable {
        /// 12 photos, 6 shapes and 6 texts.
        case collage
        /// One photo over most of the card, under 12 see-through shapes.
        case poster
        /// 2,000 and 20,000 elements.
        case crowd, throng
        /// 100 different photos.
        case album
        /// The collage with a photo of 100 megapixels in the middle.
        case giant
    }

    static let size: Size = Size(2000, 1300)

    let folder: Scratch
    let seed: UInt64
    private(set) var photos: [String] = []

    /// The photos are MATE's nature wallpapers, enlarged to 12 megapixels.
    init(seed: UInt64) throws {
        self.seed = seed
        folder = try Scratch()
        let wallpapers = try FileEntry.all(in: "/usr/share/backgrounds/mate/nature").map(\.path).sorted()
        for (number, path) in wallpapers.enumerated() {
            try folder.tool(
                "vips", "thumbnail", path, "\(folder["\(number).jpg"])[Q=92,strip]", "4032", "--height", "3024",
                "--crop", "centre")
        }
        try folder.tool(
            "vips", "thumbnail", wallpapers[2], folder["giant.jpg"] + "[Q=92,strip]", "11548", "--height", "8661",
            "--crop", "centre")
        photos = (0..<100).map { "\($0).jpg" }
        for number in wallpapers.count..<100 { link(folder[photos[number % wallpapers.count]], folder[photos[number]]) }
    }

    /// Writes the card afresh, since a run saves its gestures into it.
    func write(_ kind: Kind, pages: Int = 1) throws -> String {
        var generator = SeededGenerator(seed: seed)
        var card = Card(size: Scenes.size, pages: (0..<pages).map { page(kind, number: $0, using: &generator) })
        card.title = kind.rawValue
        return try CardFile.create(card, at: folder["\(kind).card.json"], replacing: true).path
    }

    private func page(_ kind: Kind, number: Int, using generator: inout SeededGenerator) -> Page {
        let (count, widths): (Int, ClosedRange<Double>) =
            switch kind {
            case .collage, .giant: (23, 400...650)
            case .poster: (12, 400...650)
            case .crowd: (1999, 60...160)
            case .throng: (19_999, 20...60)
            case .album: (99, 200...300)
            }
        var elements = (0..<count).map { index in
            let width = Double.random(in: widths, using: &generator).rounded()
            let type = kind == .poster ? 0 : kind == .album ? 1 : index % 4
            var element = self.element(
                type: type, width: width, photo: photos[kind == .album ? index + 1 : (index / 2 + 1) % 12],
                using: &generator)
            element.id = "\(number)-\(index)"
            let room = Rect(center: .zero, size: Scenes.size).expanded(by: -width * 0.45)
            repeat {
                element.transform.rotation = Angle(degrees: .random(in: -25...25, using: &generator))
                element.transform.offset = room.point(
                    at: Point(.random(in: 0...1, using: &generator), .random(in: 0...1, using: &generator)))
            } while (index >= count / 2 || kind == .poster)
                && element.transform.bounds.nearestPoint(to: .zero).length < 230
            return element
        }
        let size = kind == .poster ? Size(1500, 1125) : Size(800, 600)
        let held = Element(
            id: number == 0 ? "held" : "held \(number)",
            .image(ImageContent(source: kind == .giant ? "giant.jpg" : photos[0])),
            transform: Transform(size: size, rotation: Angle(degrees: 4)))
        elements.insert(held, at: kind == .poster ? 0 : count / 2)
        return Page(background: Color(rgb: 0xFDF0D5), elements: elements)
    }

    private func element(type: Int, width: Double, photo: String, using generator: inout SeededGenerator) -> Element {
        let color = Color.random(using: &generator)
        guard type.isMultiple(of: 2) else {
            return Element(
                id: "", .image(ImageContent(source: photo)), transform: Transform(size: Size(width, width * 0.75)))
        }
        var text = TextContent("Wish you were here")
        text.color = .color(color)
        text.fontSize = max(1, (width / 11).rounded(.down))
        var element = Element(id: "", type == 0 ? .shape(ShapeContent(.ellipse, fill: color)) : .text(text))
        element.transform.size = type == 0 ? Size(width * 0.7, width * 0.5) : Size(width, width / 5)
        element.opacity = type == 0 ? 0.7 : 1
        return element
    }
}
