import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct RWCardTests {
    private struct WidePictures: PictureProbe {
        func size(of source: String) -> Size? { Size(400, 100) }
        func isClear(_ source: String, at fraction: Point) -> Bool { false }
    }

    let box: Sandbox

    init() throws {
        box = try Sandbox()
        try box.write("pixels", to: "phone/PHOTO")
    }

    private func read(_ json: String) throws -> (card: Card, folder: CardFolder, warnings: [Finding]) {
        try RWCard.read(box.write(json, to: "phone/a.rwcard")) { _ in WidePictures() }
    }

    private func image(_ keys: String) throws -> Element {
        try #require(read(#"{"imageElements": [{\#(keys)}]}"#).card.allElements.first)
    }

    @Test func aCardFromThePhoneBecomesOneOfOurs() throws {
        let sample = String(decoding: try SafeFile.read(Sandbox.samples + "/phone.rwcard"), as: UTF8.self)
        let (card, folder, warnings) = try read(sample)
        #expect(warnings.isEmpty)
        #expect(card.size == Size(1300, 2000))
        #expect(card.pages.map(\.background.mean) == [Color(red: 255, green: 204, blue: 0)])
        try #require(card.allElements.map(\.typeName) == ["image", "text"])
        let (photo, words) = (card.allElements[0], card.allElements[1])
        #expect(
            photo.transform == Transform(size: Size(800, 600), rotation: Angle(degrees: -7), offset: Point(10, -300)))
        #expect(photo.image?.fit == .contain && photo.image?.frame == .heart)
        #expect(words.transform == Transform(size: Size(900, 200), offset: Point(0, 600)))
        var text = TextContent("Hello, summer")
        (text.font, text.isBold, text.color) = (
            "League Spartan", true, .color(Color(red: 0, green: 0, blue: 255, alpha: 128))
        )
        #expect(words.text == text)

        let file = try CardFile.create(card, at: box["a.card.json"], picturesFrom: folder)
        #expect(try file.card.sources.map(box.text) == ["pixels"])
        #expect(file.warnings.isEmpty)
    }

    @Test func framesGoByTheirIndex() throws {
        let frames = try (0...10).map { try image(#""frameIndex": \#($0)"#).image?.frame.rawValue ?? "" }
        let expected = "ellipse rectangle roundedRectangle heart lens chevron cone cloud diamond hexagon octagon"
        #expect(frames.joined(separator: " ") == expected)
        #expect(try image(#""frameIndex": null"#).image?.frame == .rectangle)
    }

    @Test func aCircleStaysRoundInsideTheFittedPicture() throws {
        let photo = try image(#""imageFilename": "PHOTO", "frameIndex": 0, "transform": {"size": [800, 600]}"#)
        #expect(photo.transform.size == Size(200, 200))
        #expect(photo.image?.fit == .cover)
    }

    @Test func absentPicturesAreWarnedOf() throws {
        let (card, _, warnings) = try read(#"{"imageElements": [{"imageFilename": null}, {"imageFilename": "GONE"}]}"#)
        #expect(card.allElements.map(\.image?.source) == [nil, "GONE"])
        #expect(
            warnings.lines == [
                "imageElements[0].imageFilename: there is no picture, so this becomes an empty slot",
                #"imageElements[1].imageFilename: "GONE" is missing"#,
            ])
    }

    @Test(arguments: [
        (#""imageFilename": "../own""#, #"imageFilename: "../own" leads outside the card's folder"#),
        (#""imageFilename": "/own""#, #"imageFilename: "/own" leads outside the card's folder"#),
        (#""imageFilename": "link""#, #"imageFilename: "link" is a link that leads outside the card's folder"#),
        (#""frameIndex": 11"#, "frameIndex: 11 is not between 0 and 10"),
        (#""frameIndex": 1.5"#, "frameIndex: 1.5 is not a whole number"),
        (#""transform": {"size": [0, 5]}"#, "transform.size: a list is not 2 numbers between 0.001 and 1000000"),
        (#""transform": {"offset": [1]}"#, "transform.offset: a list is not 2 numbers between -1000000 and 1000000"),
    ])
    func errorsNameTheFileAndThePlace(keys: String, message: String) throws {
        try box.link("phone/link", to: box.write("private", to: "own"))
        #expect(errors { try image(keys) } == ["\(box["phone/a.rwcard"]): imageElements[0].\(message)"])
    }

    @Test func otherJSONIsRefused() {
        #expect(errors { try read(json(titled: "Ours")) } == ["\(box["phone/a.rwcard"]): this is not an .rwcard file"])
    }

    @Test(arguments: [
        ("Gill Sans", "League Spartan"), ("AvenirNext-DemiBoldItalic", "League Spartan bold italic"),
        ("Helvetica-Oblique", "Inter italic"), ("San Fransisco", "Inter"), ("", "Inter"),
        ("TimesNewRomanPS-BoldMT", "EB Garamond bold"), ("BodoniSvtyTwoITCTT-BookIta", "EB Garamond italic"),
        ("SnellRoundhand-Black", "Dancing Script bold"), ("Party LET", "Lobster Two"),
        ("ChalkboardSE-Regular", "Comic Neue"), ("MarkerFelt-Wide", "Comic Neue bold"),
    ])
    func appleFontsBecomeTheNearestOfOurs(name: String, expected: String) {
        let font = AppleFont(name)
        #expect(font.family + (font.isBold ? " bold" : "") + (font.isItalic ? " italic" : "") == expected)
    }
}
