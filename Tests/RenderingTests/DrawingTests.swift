import Chance
import Foundation
import Layout
import Output
import Rendering
import Testing

/// SVG files: each is drawn as its maker sees it, or named.
struct DrawingTests {
    private struct Bundled: Media {
        func path(of source: String) -> String { Installation.assets + "/" + source }
    }

    private let media: Fixtures

    init() throws {
        media = try Fixtures()
    }

    private func paint(_ body: String) throws -> (bitmap: Bitmap, warnings: [String]) {
        try media.writeSVG(body, to: "a.svg")
        let element = Element.make(.photo("a.svg"), Size(96, 64))
        let inspection = Inspection(Card(pages: [Page(elements: [element])]), pages: [0], pictures: PictureStore(media))
        #expect(inspection.errors == [])
        return (try .painting(element, media: media), inspection.warnings)
    }

    @Test func everyBundledPictureIsDrawnAtEveryAngleAndSize() throws {
        let all = try #require(FileManager.default.subpaths(atPath: Installation.assets))
        let sources = all.filter { $0.hasSuffix(".svg") && !$0.hasPrefix("icons/") }
        try #require(sources.count > 40)
        let pictures = PictureStore(Bundled())
        for (number, source) in sources.enumerated() {
            var random = SeededGenerator(seed: UInt64(number))
            for degrees in [0, 45, 90, 135, -45, random.number(-180...180)] {
                for side in [7, 100, random.number(20...400), random.number(400...20_000)] {
                    let element = Element.make(
                        .image(ImageContent(source: source, fit: .contain)), Size(square: side), turned: degrees)
                    let bitmap = try PageImage.paint(
                        Page(background: .clear, elements: [element]), size: Size(square: 150), scale: 1,
                        pictures: pictures)
                    let isBlank = bitmap.difference(from: Bitmap(width: 150, height: 150)) == 0
                    // From close by, only a drawing's hollow middle may be in view.
                    #expect(
                        pictures.failure(of: source) == nil && (side > 150 || !isBlank), "\(source) \(degrees)° \(side)"
                    )
                }
            }
            #expect(try pictures.picture(source)?.get().shortfalls.isEmpty == true)
        }
    }

    @Test(arguments: [45.0, 135, -45])
    func aTurnedDrawingWithALayerIsDrawn(degrees: Double) throws {
        try media.writeSVG("<circle cx='48' cy='32' r='30' opacity='0.5'/>", to: "a.svg")
        for width in stride(from: 96.0, to: 400, by: 24) {
            let bitmap = try Bitmap.painting(
                .make(.photo("a.svg"), Size(width, width / 1.5), turned: degrees), media: media)
            #expect(bitmap.color(0, 0).isNear(Color(rgb: 0x7F7F7F)))
        }
    }

    @Test func aDropShadowIsDrawn() throws {
        let (bitmap, warnings) = try paint(
            "<filter id='f' width='2'><feDropShadow dx='12' dy='0' stdDeviation='0.1' flood-color='#00F'/></filter>"
                + "<circle cx='48' cy='32' r='20' fill='#FFD700' filter='url(#f)'/>")
        #expect(bitmap.color(0, 0).isNear(Color(rgb: 0xFFD700)) && bitmap.color(26, 0).isNear(Color(rgb: 0x0000FF)))
        #expect(bitmap.color(-26, 0) == .white && warnings == [])
    }

    @Test(arguments: [
        ("<image width='96' height='64' xlink:href='quarters.png'/>", #"it links to "quarters.png""#),
        ("<image width='96' height='64' href='data:image/png;base64,AAAA'/>", "embedded in it cannot be read"),
        ("<rect width='9' height='9' fill='var(--brand)'/>", "it uses var()"),
        ("<rect width='9' height='9' style='clip-path: circle(40%)'/>", "it uses circle()"),
        ("<rect width='9' height='9' transform='rotate(5)' transform-origin='4 4'/>", "it uses transform-origin"),
        ("<text y='20' x='10 40 70'>abc</text>", "it uses a position for each letter"),
        ("<foreignObject width='96' height='64'/>", "it uses <foreignObject>"),
        ("<text y='20' font-family='No Such Face'>a</text>", "its font No Such Face is not installed"),
        ("<g/>", "it draws nothing"),
    ])
    func whatCannotBeDrawnIsNamed(body: String, cause: String) throws {
        let warnings = try paint(body).warnings
        #expect(warnings.count == 1 && warnings[0].contains("a.svg") && warnings[0].contains(cause), "\(warnings)")
    }

    @Test(arguments: ["img/png", "image/jpg", "application/octet-stream"])
    func anEmbeddedPictureIsKnownByItsContent(type: String) throws {
        try media.run("convert -size 96x64 xc:blue PNG24:blue.png")
        let photo = try media.read("blue.png").base64EncodedString()
        let (bitmap, warnings) = try paint("<image width='96' height='64' xlink:href='data:\(type);base64,\(photo)'/>")
        #expect(bitmap.color(0, 0).isNear(Color(rgb: 0x0000FF)) && warnings == [])
    }

    @Test func aDrawingWithALargePhotoInItIsDrawnUpToTheLimit() throws {
        try media.run("convert -seed 1 -size 2000x1600 xc:gray50 +noise Random -depth 8 PNG24:noise.png")
        let photo = try media.read("noise.png").base64EncodedString()
        try #require(photo.utf8.count > 10_500_000)
        let (bitmap, warnings) = try paint(
            "<image width='96' height='64' xlink:href='data:image/png;base64,\(photo)'/>")
        #expect(bitmap.color(0, 0).isNear(Color(rgb: 0x808080), within: 40) && warnings == [])
        try media.run("truncate -s 64000001 a.svg")
        #expect(PictureStore(media).failure(of: "a.svg")?.description.contains("over the limit of 64 MB") == true)
    }
}
