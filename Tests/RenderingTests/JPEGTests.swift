import Foundation
import Layout
import Rendering
import Testing

struct JPEGTests {
    private let media: Fixtures

    init() throws {
        media = try Fixtures()
    }

    /// Sides that are no multiple of a block or a strip, and noise, so that a pixel out of place shows.
    @Test(arguments: UInt8(1)...8, ["-sampling-factor 2x2", "-interlace JPEG"])
    func everyPixelIsWhereImageMagickPutsIt(orientation: UInt8, encoding: String) throws {
        try media.run("convert -size 75x43 -seed 1 xc: +noise Random \(encoding) stored.jpg")
        try media.write(media.read("stored.jpg").withEXIF(orientation: orientation), to: "a.jpg")
        try media.run("convert a.jpg -auto-orient PNG24:expected.png")
        let (ours, theirs) = try (decode("a.jpg"), decode("expected.png"))
        try #require(ours.bounds == theirs.bounds)
        #expect(ours.difference(from: theirs) == 0)
    }

    @Test func aProfileIsFollowedAsLibvipsFollowsItAndABrokenOneIsIgnored() throws {
        try media.run("convert -size 75x43 -seed 1 plasma: PNG24:plasma.png")
        try media.run("vips icc_transform --input-profile srgb plasma.png a.jpg p3")
        try media.run("vips icc_transform --embedded --intent perceptual a.jpg expected.png[strip] srgb")
        #expect(try decode("a.jpg").difference(from: decode("expected.png")) <= 2)

        try media.write(Data(media.read("a.jpg").replacing(Data("acsp".utf8), with: Data("????".utf8))), to: "b.jpg")
        try media.run("convert a.jpg -strip PNG24:raw.png")
        #expect(try decode("b.jpg").difference(from: decode("raw.png")) == 0)
    }

    @Test func aLargePhotoIsStrippedOfAllButItsUprightPixels() throws {
        try media.run("convert quarters.png -scale 1600% large.png")
        try media.run("vips icc_transform --input-profile srgb large.png a.jpg[Q=95] p3")
        let segments: [(UInt8, String)] = [
            (0xE1, "http://ns.adobe.com/xap/1.0/\0<x>Secret</x>"), (0xED, "Photoshop 3.0\0Secret"), (0xFE, "Secret"),
        ]
        let notes: [UInt8] = segments.flatMap { marker, text -> [UInt8] in
            [0xFF, marker, 0, UInt8(text.utf8.count + 2)] + text.utf8
        }
        let noted = try Data([0xFF, 0xD8]) + Data(notes) + media.read("a.jpg").dropFirst(2) + Data("Secret".utf8)
        try media.write(noted.withEXIF(orientation: 6, make: "Secret"), to: "a.jpg")
        let stripped = try Picture(path: media.path(of: "a.jpg")).stripped()
        try media.write(stripped.data, to: "b.jpg")
        #expect(stripped.ending == ".jpg" && stripped.data.firstRange(of: Data("Secret".utf8)) == nil)
        #expect(try !media.run("vipsheader -a b.jpg").contains(/exif|xmp|iptc|icc/))
        #expect(try decode("b.jpg").shows([2, 0, 3, 1].map { Fixtures.quarters[$0] }, within: 5))

        try media.write(noted.prefix(noted.count / 2), to: "cut.jpg")
        let failure = #expect(throws: Failure.self) { try Picture(path: media.path(of: "cut.jpg")).stripped() }
        #expect(failure?.description.contains("damaged") == true)
    }

    private func decode(_ name: String) throws -> Bitmap { try Picture(path: media.path(of: name)).decode(shrink: 1) }
}
