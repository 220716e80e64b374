import Foundation
import Layout
import Rendering
import Testing

struct PictureTests {
    private let media: Fixtures
    private let colors: [Color] = Fixtures.quarters

    init() throws {
        media = try Fixtures()
    }

    private func paint(_ source: String, on background: Color = .white) throws -> Bitmap {
        try .painting(.make(.photo(source), Size(96, 64)), on: background, media: media)
    }

    private func failure(of source: String) throws -> String {
        let pictures = PictureStore(media)
        _ = try PageImage.paint(
            Page(elements: [.make(.photo(source))]), size: Size(99, 99), scale: 1, pictures: pictures)
        return try #require(pictures.failure(of: source)).description
    }

    @Test func everyOrientationComesOutUpright() throws {
        try media.run("convert quarters.png -scale 1600% -quality 95 stored.jpg")
        // Which stored quarter each upright one shows, from the EXIF standard.
        let orders = [
            [0, 1, 2, 3], [1, 0, 3, 2], [3, 2, 1, 0], [2, 3, 0, 1], [0, 2, 1, 3], [2, 0, 3, 1], [3, 1, 2, 0],
            [1, 3, 0, 2],
        ]
        for (orientation, order) in zip(UInt8(1)..., orders) {
            try media.write(media.read("stored.jpg").withEXIF(orientation: orientation), to: "turned.jpg")
            #expect(
                PictureStore(media).size(of: "turned.jpg") == (orientation < 5 ? Size(1536, 1024) : Size(1024, 1536)))
            #expect(try paint("turned.jpg").shows(order.map { colors[$0] }), "orientation \(orientation)")
        }
    }

    /// Each command ends in the file that it makes. The number is what its encoding may lose.
    @Test(arguments: [
        ("convert quarters.png -quality 98 a.jpg", 2), ("convert quarters.png -quality 98 -interlace JPEG a.jpg", 2),
        ("convert quarters.png -interlace PNG a.png", 0), ("convert quarters.png PNG8:a.png", 0),
        ("convert quarters.png PNG48:a.png", 0), ("convert quarters.png PNG64:a.png", 0),
        ("convert quarters.png a.gif", 0), ("convert quarters.png -compress LZW a.tif", 0),
        ("convert quarters.png -depth 16 -type TrueColor a.tif", 0), ("vips copy quarters.png a.webp", 5),
        ("vips copy quarters.png a.heic", 5), ("vips copy quarters.png a.avif", 5), ("cp quarters.svg a.svg", 0),
        ("vips icc_transform --input-profile srgb quarters.png a.jpg p3", 4),
        ("vips icc_transform --input-profile srgb --depth 16 quarters.png a.png p3", 2),
        ("vips icc_transform --input-profile srgb --intent perceptual quarters.png a.jpg cmyk", 16),
    ])
    func everyFormatKeepsItsColoursWhateverItsName(command: String, loss: Int) throws {
        try media.run(command)
        let made = try #require(command.firstMatch(of: /\ba\.\w+/)).output
        let name = "holiday [1].png[shrink=2]"
        try media.write(media.read(String(made)), to: name)
        let bitmap = try paint(name)
        #expect(bitmap.shows(colors, within: loss), "\(bitmap.color(-20, -15).hex) \(bitmap.color(20, 15).hex)")
        #expect(PictureStore(media).size(of: name) == Size(96, 64))
    }

    @Test(arguments: [
        ("gray(100) -type Grayscale a.jpg", Color(rgb: 0x646464)),
        ("gray(100) -define png:bit-depth=16 -define png:color-type=0 a.png", Color(rgb: 0x646464)),
        ("graya(100,0.5) -define png:bit-depth=8 -define png:color-type=4 a.png", Color(rgb: 0x646464).opacity(0.5)),
        ("graya(100,0.5) -define png:bit-depth=16 -define png:color-type=4 a.png", Color(rgb: 0x646464).opacity(0.5)),
        ("#C8282880 PNG32:a.png", Color(rgb: 0xC82828).opacity(0.5)),
        ("#C8282880 PNG64:a.png", Color(rgb: 0xC82828).opacity(0.5)),
        ("#C8282880 -define webp:lossless=true a.webp", Color(rgb: 0xC82828).opacity(0.5)),
        ("#C8282880 -define tiff:alpha=unassociated a.tif", Color(rgb: 0xC82828).opacity(0.5)),
        ("none PNG8:a.png", Color.clear), ("none a.gif", Color.clear), ("black -monochrome a.tif", Color.black),
    ])
    func greyAndTransparencyAreKept(recipe: String, color: Color) throws {
        try media.run("convert -size 300x200 xc:" + recipe)
        let shown = try paint("a" + recipe.suffix(from: #require(recipe.lastIndex(of: "."))), on: .clear)
        #expect(channelDifference(shown[100, 80], color.pixel) <= 1, "\(shown.color(0, 0).hex)")
    }

    @Test func aProfileLeavesTransparencyAlone() throws {
        for depth in [8, 16] {
            try media.run("convert -size 96x64 xc:#C8282880 PNG\(4 * depth):plain.png")
            try media.run("vips icc_transform --input-profile srgb --depth \(depth) plain.png wide.png p3")
            let shown = try paint("wide.png", on: .clear)
            #expect(channelDifference(shown[100, 80], colors[0].opacity(0.5).pixel) <= 2, "\(shown.color(0, 0).hex)")
        }
    }

    @Test func hiddenColourDoesNotBleedIntoAShrunkSticker() throws {
        try media.run("convert -size 301x400 xc:blue -size 299x400 xc:#FF000000 +append PNG32:a.png")
        let bitmap = try paint("a.png", on: .clear)
        #expect((-48..<48).allSatisfy { bitmap.color(Double($0), 0).red == 0 })
        #expect(bitmap.color(-9, 0) == Color(rgb: 0x0000FF) && bitmap.color(9, 0) == .clear)
    }

    @Test(arguments: ["jpg", "png"])
    func aShrunkPhotoStaysSharpWithoutMoire(ending: String) throws {
        // On the left stripes one pixel wide, far too fine to show; on the right a hard edge.
        try media.run(
            "convert -size 700x1000 pattern:vertical2 -size 400x1000 xc:black xc:white +append -quality 95 a.\(ending)")
        let bitmap = try Bitmap.painting(
            .make(.photo("a.\(ending)"), Size(420, 280)), size: Size(420, 280), media: media)
        let stripes = (10..<180).map { Int(bitmap[$0, 140] & 255) }
        #expect(stripes.allSatisfy { abs($0 - stripes[0]) <= 6 } && (100...160).contains(stripes[0]))
        #expect(bitmap[307, 140] & 255 < 32 && bitmap[308, 140] & 255 > 223)
    }

    @Test(arguments: ["jpg", "jpg[interlace]", "png", "png[interlace]", "webp", "gif", "tif", "heic", "avif"])
    func aCutOffFileIsNamed(format: String) throws {
        try media.run("convert quarters.png -seed 1 +noise Gaussian noisy.png")
        try media.run("vips copy noisy.png whole.\(format)")
        let whole = try media.read("whole." + format.prefix { $0 != "[" })
        for count in [40, whole.count * 3 / 4] {
            try media.write(whole.prefix(count), to: "cut")
            #expect(try failure(of: "cut") == "\"cut\": the picture is cut off or damaged", "at \(count) bytes")
            #expect(throws: Picture.Trouble.fault(.damaged)) { try Picture(path: media.path(of: "cut")).verify() }
        }
    }

    @Test(arguments: ["jpg", "png"])
    func aLargePhotoThatLacksOnlyItsLastRowsIsNoticed(ending: String) throws {
        try media.run("convert quarters.png -seed 1 +noise Gaussian -scale 740x whole.\(ending)")
        let whole = try media.read("whole.\(ending)")
        try media.write(whole.prefix(whole.count * 98 / 100), to: "cut")
        #expect(try failure(of: "cut") == "\"cut\": the picture is cut off or damaged")
    }

    @Test func aForeignFileIsNamed() throws {
        for text in ["", "Dear Ann,", "<html></html>", "%PDF-1.4\n", "P2 1 1 255 0\n", "<svg><rect"] {
            try media.write(Data(text.utf8), to: "a.jpg")
            #expect(try failure(of: "a.jpg").hasPrefix("\"a.jpg\": this is not a picture that Cards reads"))
        }
        #expect(try failure(of: ".") == "\".\": this is not a file")
    }

    @Test func anSVGCannotReadOtherFiles() throws {
        func draw(_ address: String) throws -> Bitmap {
            try media.writeSVG("<image width='96' height='64' xlink:href='\(address)'/>", to: "nosy.svg")
            return try paint("nosy.svg")
        }
        #expect(try draw("data:image/png;base64," + media.read("quarters.png").base64EncodedString()).shows(colors))
        for address in ["quarters.png", media.path(of: "quarters.png"), "file://" + media.path(of: "quarters.png")] {
            #expect(try draw(address).ink() == nil)
        }
    }

    @Test func anImageOverTheLimitIsRefusedFromItsHeader() throws {
        try media.run("convert quarters.png small.jpg")
        var file = try media.read("small.jpg")
        // Only the frame header claims 20,000 × 20,000; the pixels for it are not there.
        let frame = try #require(file.firstRange(of: [0xFF, 0xC0, 0, 17, 8])).upperBound
        file.replaceSubrange(frame..<frame + 4, with: [0x4E, 0x20, 0x4E, 0x20])
        try media.write(file, to: "huge.jpg")
        #expect(try failure(of: "huge.jpg").contains("20000 × 20000 pixels are over the limit of 300 megapixels"))
    }

    @Test(arguments: ["1x1", "40000x1", "3x9000"])
    func picturesOfAnyProportionsShow(size: String) throws {
        try media.run("vips black a.png " + size.replacing("x", with: " "))
        #expect(try paint("a.png").color(0, 0) == .black)
    }

    @Test func whatASizeLooksLikeDoesNotDependOnEarlierOnes() throws {
        try media.run("convert quarters.png -resize 1600x -seed 1 +noise Gaussian a.jpg")
        let picture = try Picture(path: media.path(of: "a.jpg"))
        func pixels(_ width: Double, from store: PixelCache) throws -> Bitmap {
            try #require(store.photo(picture, covering: Size(width, width / 1.5), waiting: true)).bitmap
        }
        let used = PixelCache()
        #expect(used.photo(picture, covering: Size(300, 200), waiting: false) == nil)
        #expect(try pixels(900, from: used).width == 900)
        #expect(used.photo(picture, covering: Size(300, 200), waiting: false)?.isExact == false)
        for width in [1000.0, 300] {
            #expect(try pixels(width, from: used).difference(from: pixels(width, from: PixelCache())) == 0)
        }
    }
}
