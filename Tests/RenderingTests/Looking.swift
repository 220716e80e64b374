import Foundation
import Layout
import Output
import Rendering
import Storage
import Testing

/// The media of a card that has no pictures.
struct NoMedia: Media {
    func path(of source: String) throws(Failure) -> String { throw Failure(FileCause.missing("\"\(source)\"")) }
}

extension Element {
    /// An element of `size` at `offset`, with whatever else `adjust` does to it.
    static func make(
        _ content: Content, _ size: Size = Size(120, 80), at offset: Point = .zero, turned degrees: Double = 0,
        id: ID = "a", _ adjust: (inout Element) -> Void = { _ in }
    ) -> Element {
        var element = Element(
            id: id, content, transform: Transform(size: size, rotation: Angle(degrees: degrees), offset: offset))
        adjust(&element)
        return element
    }
}

extension Element.Content {
    static func box(_ fill: Color) -> Element.Content { .shape(ShapeContent(fill: fill)) }
    static func photo(_ source: String?) -> Element.Content { .image(ImageContent(source: source)) }
    static func words(_ text: String) -> Element.Content { .text(TextContent(text)) }
}

extension Color {
    static let clear: Color = Color.black.opacity(0)

    /// Whether no channel differs from `other`'s by more than `tolerance`.
    func isNear(_ other: Color, within tolerance: Int = 2) -> Bool {
        zip([red, green, blue, alpha], [other.red, other.green, other.blue, other.alpha]).allSatisfy {
            abs(Int($0) - Int($1)) <= tolerance
        }
    }
}

extension Bitmap {
    /// `elements` on a card of `size`, at one pixel a unit.
    static func painting(
        _ elements: Element..., size: Size = Size(200, 160), on background: Color = .white,
        media: any Media = NoMedia(), showsSlots: Bool = false
    ) throws -> Bitmap {
        try PageImage.paint(
            Page(background: background, elements: elements), size: size, scale: 1, pictures: PictureStore(media),
            showsSlots: showsSlots)
    }

    /// The premultiplied colour of the pixel that lies `x` and `y` from the middle.
    func color(_ x: Double, _ y: Double) -> Color {
        let pixel = self[Int(size.width / 2 + x), Int(size.height / 2 + y)]
        var color = Color(rgb: pixel & 0xFFFFFF)
        color.alpha = UInt8(pixel >> 24)
        return color
    }

    /// Whether the four spots at `reach` from the middle, in reading order, show `colors`.
    func shows(_ colors: [Color], reach: Point = [20, 15], within tolerance: Int = 2) -> Bool {
        let spots = [(-reach.x, -reach.y), (reach.x, -reach.y), (-reach.x, reach.y), (reach.x, reach.y)]
        return zip(spots, colors).allSatisfy { color($0.0, $0.1).isNear($1, within: tolerance) }
    }

    /// Around the pixels that are not white, measured from the middle; nil if there are none.
    func ink(in part: Rect? = nil) -> Rect? {
        let middle = bounds.rect.center
        let area = part.map { PixelRect(nearest: $0.moved(by: middle)) } ?? bounds
        let rows = (area.minY..<area.maxY).compactMap { y -> PixelRect? in
            let row = UnsafeBufferPointer(start: pixels + y * stride + area.minX, count: area.width)
            guard let first = row.firstIndex(where: { $0 != .max }), let last = row.lastIndex(where: { $0 != .max })
            else { return nil }
            return PixelRect(minX: area.minX + first, minY: y, maxX: area.minX + last + 1, maxY: y + 1)
        }
        return rows.first.map { rows.reduce($0) { $0.union($1) }.rect.moved(by: -middle) }
    }

    /// The greatest difference of any channel of any pixel.
    func difference(from other: Bitmap) -> Int { differences(from: other, in: bounds).max() ?? 0 }

    /// By how much each pixel in `area` differs, if it does, from `other`, whose corner lies at `corner`.
    func differences(from other: Bitmap, at corner: (x: Int, y: Int) = (0, 0), in area: PixelRect) -> [Int] {
        var found: [Int] = []
        for y in area.minY..<area.maxY {
            let (mine, theirs) = (pixels + y * stride, other.pixels + (y - corner.y) * other.stride - corner.x)
            // Ranges and closures are too slow in a debug build for millions of pixels.
            var x = area.minX
            while x < area.maxX {
                if mine[x] != theirs[x] { found.append(channelDifference(mine[x], theirs[x])) }
                x += 1
            }
        }
        return found
    }
}

func channelDifference(_ a: UInt32, _ b: UInt32) -> Int {
    var (a, b, worst) = (Int(a), Int(b), 0)
    while a != b {
        worst = max(worst, abs(a & 255 - b & 255))
        (a, b) = (a / 256, b / 256)
    }
    return worst
}

extension Rect {
    /// Whether no side lies further than `tolerance` from `other`'s.
    func isNear(_ other: Rect, within tolerance: Double = 1) -> Bool {
        zip([minX, minY, maxX, maxY], [other.minX, other.minY, other.maxX, other.maxY]).allSatisfy {
            abs($0 - $1) <= tolerance
        }
    }
}

extension Inspection {
    var errors: [String] { findings.errors.lines }
    var warnings: [String] { findings.warnings.lines }
}

extension Bitmap {
    /// A card file's one element, with these keys, in a box of 400 × 200 on a white card of 500 × 400.
    static func keys(
        _ keys: String, box: Size = Size(400, 200), card: String = "", page: String = "", media: any Media = NoMedia()
    ) throws -> Bitmap {
        let json = """
            {"version": 2, \(card) "pages": [{\(page) "elements": [
              {\(keys), "transform": {"size": {"width": \(box.width), "height": \(box.height)}}}]}]}
            """
        let reading = try CardReader.read(Data(json.utf8)) { _ in nil }
        try #require(reading.findings.lines == [])
        return try PageImage.paint(reading.card.pages[0], size: Size(500, 400), scale: 1, pictures: PictureStore(media))
    }

    /// The stretches of the row at `y` that are darker than mid-grey, or with `upright` of the column at that x.
    func darkRuns(along line: Double, upright: Bool = false) -> [Range<Int>] {
        let half = (upright ? height : width) / 2
        let isLight = { (place: Int) in
            (upright ? self.color(line, Double(place)) : self.color(Double(place), line)).green > 127
        }
        return (-half..<half).split(whereSeparator: isLight)
    }
}
