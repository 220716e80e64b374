import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct ReadingTests {
    private func element(_ keys: String) throws -> Element {
        try #require(read(json(elements: "{\(keys)}")).card.allElements.first)
    }

    @Test func theSampleOfVersion1OpensWithEveryKey() throws {
        let file = try CardFile(Sandbox.sample)
        #expect(file.warnings == [])
        #expect(try file.folder.path(of: "media/sun.svg") == SafeFile.realPath(Sandbox.samples + "/media/sun.svg"))

        var image = ImageContent(source: "media/sun.svg", fit: .contain)
        image.crop = Rect(x: 0.125, y: 0.25, width: 0.75, height: 0.5)
        (image.frame, image.isFlipped, image.border) = (.heart, true, Border(color: .white, width: 12))
        let box = Transform(size: Size(800, 600), rotation: Angle(degrees: -7.5), offset: Point(10, -300))
        var sun = Element(id: "sun", .image(image), transform: box)
        (sun.opacity, sun.hasShadow, sun.isLocked) = (0.75, true, true)

        var plate = ShapeContent(.roundedRectangle, fill: Color.pink.opacity(0.5))
        (plate.cornerRadius, plate.border) = (30, Border(color: .black, width: 4))
        var words = TextContent("Hello,\n\"summer\"")
        (words.font, words.fontSize, words.isBold, words.isItalic) = ("EB Garamond", 64, true, true)
        (words.color, words.alignment) = (.purple, .left)
        let members = [
            Element(id: "plate", .shape(plate), transform: Transform(size: Size(400, 200), offset: Point(50, 0))),
            Element(id: "words", .text(words), transform: Transform(size: Size(360, 160), offset: Point(50, 0))),
        ]
        let label = Element(
            id: "label", grouping: members, placement: Transform(rotation: .right, offset: Point(0, 500)))
        #expect(label.transform.offset.distance(to: Point(0, 550)) < 1e-9)

        let pages = [
            Page(background: Color(rgb: 0xFFD66B), elements: [sun, label]),
            Page(elements: [Element(id: "slot", .image(ImageContent(source: nil)))]),
        ]
        #expect(
            file.card
                == Card(title: "Every key, ça va ☀️", size: Size(1240, 1748), dpi: 299.5, fold: .half, pages: pages))
    }

    @Test(arguments: [
        #"{"pages": [{}]}"#, #"{"size": null, "dpi": null, "fold": null, "pages": [{"elements": null}]}"#,
    ])
    func whatACardLeavesOutHasItsDefault(text: String) throws {
        let reading = try read(text)
        #expect(reading.card == Card(size: Size(1300, 2000), dpi: 300, pages: [Page(background: .white)]))
        #expect(reading.warnings == [])
    }

    @Test func whatAnElementLeavesOutHasItsDefault() throws {
        let box = Transform(size: Size(250, 180), rotation: .zero, offset: .zero)
        let shape = Element(id: "e1", .shape(ShapeContent(.rectangle, fill: .blue)), transform: box)
        #expect(try element(#""type": "shape""#) == shape)
        #expect(try element(#""type": "shape", "border": {}"#).border == Border(color: .black, width: 5))
        #expect(try element(#""type": "image""#).image == ImageContent(source: nil, fit: .cover))
        #expect(try element(#""type": "image", "crop": {"x": 0.25}"#).image?.crop.size == Size(0.75, 1))
        #expect(try element(#""type": "group""#).group?.elements == [])
        let text = try #require(element(#""type": "text", "text": "a""#).text)
        #expect(text.font == "Inter" && text.color == .black && text.alignment == .center && text.fontSize == nil)
        #expect(!text.isBold && !text.isItalic)
    }

    @Test func namesIgnoreCase() throws {
        let shape = try element(#""type": "SHAPE", "shape": "ROUNDEDrectangle", "fill": "Grey""#).shape
        #expect(shape == ShapeContent(.roundedRectangle, fill: Color(rgb: 0x8E8E93)))
        #expect(try element(##""type": "shape", "fill": "#f0A""##).shape?.fill.mean == Color(rgb: 0xFF00AA))
    }

    @Test func absentAndRepeatedIDsAreMadeUpAroundTheGivenOnes() throws {
        let elements = """
            {"type": "shape"}, {"type": "shape", "id": "a"},
            {"type": "group", "id": "a", "elements": [{"type": "shape", "id": "e1"}, {"type": "shape"}]}
            """
        #expect(try read(json(elements: elements)).card.allElements.map(\.id) == ["e2", "a", "e3", "e1", "e4"])
    }

    @Test func theWaysThatEditorsSaveAllReadAlike() throws {
        let file = try CardFile(Sandbox.sample)
        let text = String(decoding: file.bytes, as: UTF8.self)
        let loose =
            "// A card\n" + text.replacing("\"half\",", with: "\"half\", /* ours */").replacing(" }\n", with: " },\n")
        let forms: [Data?] = [
            ("\u{FEFF}" + text).data(using: .utf8), text.replacing("\n", with: "\r\n").data(using: .utf8),
            ("\u{FEFF}" + text).data(using: .utf16LittleEndian), ("\u{FEFF}" + text).data(using: .utf16BigEndian),
            text.data(using: .utf16LittleEndian), loose.data(using: .utf8),
            loose.replacing("\n", with: "\r\n").data(using: .utf16), (text + "// The end").data(using: .utf8),
        ]
        for form in forms { #expect(try read(#require(form)).card == file.card) }
    }

    @Test func unknownKeysAreWarnedOfWithTheLikelyOne() throws {
        let elements =
            #"{"type": "shape", "fil": "red", "transform": {"Rotation": 3}}, {"type": "video", "loop": true}"#
        let card = #"{"$schema": "a", "zebra": 1, "a\u001b": 1, "pages": [{"elements": [\#(elements)]}]}"#
        #expect(
            try read(card).warnings == [
                #"pages[0].elements[0].fil: unknown key; did you mean "fill"?"#,
                #"pages[0].elements[0].transform.Rotation: unknown key; did you mean "rotation"?"#,
                #""a\u001b": unknown key"#, "zebra: unknown key",
            ])
    }

    @Test(arguments: [" image ", "image.", "Imgae"]) func aMisspeltTypeIsWarnedOf(type: String) throws {
        let warnings = try read(json(elements: #"{"type": "\#(type)"}"#)).warnings
        #expect(warnings == [#"pages[0].elements[0].type: unknown type; did you mean "image"?"#])
    }

    @Test func theFirstOfARepeatedKeyCounts() throws {
        #expect(try read(#"{"title": "First", "title": "Second", "pages": [{}]}"#).card.title == "First")
    }

    @Test func aCardWithAnEmptyTitleGoesByItsFileName() throws {
        #expect(try Sandbox().card("", at: "For Ann.card.json").name == "For Ann")
    }

    @Test func errorsAndWarningsStopAtAHundred() throws {
        let warnings = try read(json(elements: repeated(#"{"type": "shape", "a": 1}"#, 150))).warnings
        #expect(warnings.count == 101 && warnings.last == "and 50 more")
        #expect(errors { try read(json(elements: repeated("1", 150))) }.count == 100)
    }
}
