import Foundation
import Layout
import Rendering
import Testing

struct ImageFormatTests {
    @Test(arguments: ImageFormat.allCases)
    func aFileCarriesItsDpiAndNothingOfItsPhotos(format: ImageFormat) throws {
        let (media, name) = (try Fixtures(), "out.\(format.rawValue)")
        try media.run("vips icc_transform --input-profile srgb quarters.png photo.jpg p3")
        try media.write(media.read("photo.jpg").withEXIF(orientation: 1, make: "SecretCamera"), to: "photo.jpg")
        let file = try format.encode(.painting(.make(.photo("photo.jpg")), media: media), dpi: 254)
        try media.write(file, to: name)

        let header = try media.run("vipsheader -a \(name)")
        let (across, down) =
            format == .webp ? ("XResolution: 254000/1000", "YResolution: 254000/1000") : ("xres: 10\n", "yres: 10\n")
        #expect(header.contains(across) && header.contains(down))
        // WebP has no other place for its dpi than EXIF, whose compulsory tags say nothing about anybody.
        let harmless = /Resolution|Orientation|YCbCr|Version|Components|ColorSpace|Pixel.Dimension|exif-data/
        let fields = header.split(separator: "\n")
        #expect(fields.filter { $0.contains(/^(exif|xmp|iptc|png-comment)/) && !$0.contains(harmless) } == [])
        if format != .png {
            #expect(try media.run("identify -format %[profile:icc] \(name)") == "sRGB")
            #expect(try media.run("identify -format %[EXIF:ColorSpace] \(name)") != "65535", "uncalibrated")
        }
        #expect(file.firstRange(of: Data("SecretCamera".utf8)) == nil)

        try media.run("convert \(name) -depth 8 rgb:pixels")
        let spot = try Array(media.read("pixels").dropFirst((60 * 200 + 70) * 3).prefix(3))
        #expect(Color(red: spot[0], green: spot[1], blue: spot[2]).isNear(Fixtures.quarters[0], within: 5))
    }

    @Test func theSamePixelsMakeTheSamePNGWhereverMemoryLies() throws {
        let bitmap = try Bitmap.painting(on: Fixtures.quarters[0])
        var taken: [UnsafeMutableRawPointer] = []
        defer { for block in taken { block.deallocate() } }
        let files = try (0..<3000).map { _ in
            taken.append(.allocate(byteCount: 90_000, alignment: 16))
            return try ImageFormat.png.encode(bitmap, dpi: 300)
        }
        #expect(Set(files).count == 1)
    }

    @Test(arguments: ImageFormat.allCases)
    func transparencyIsKeptOrElseShowsPaper(format: ImageFormat) throws {
        let (media, tint) = (try Fixtures(), Fixtures.quarters[0].opacity(0.5))
        try media.write(format.encode(.painting(on: tint), dpi: 300), to: "out")
        try media.run("convert out -depth 8 rgba:pixels")
        let spot = try Array(media.read("pixels").prefix(4))
        let shown = Color(red: spot[0], green: spot[1], blue: spot[2], alpha: spot[3])
        #expect(shown.isNear(format == .jpeg ? Color(rgb: 0xE39393) : tint, within: 3))
    }
}
