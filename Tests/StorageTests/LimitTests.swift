import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct LimitTests {
    private func groups(_ depth: Int, keys: String = "") -> String {
        json(elements: (0..<depth).reduce("") { inner, _ in #"{"type": "group", \#(keys) "elements": [\#(inner)]}"# })
    }

    @Test func bytes() throws {
        let box = try Sandbox()
        let path = try box.write("", to: "a.card.json")
        try SafeFile.check(truncate(path, 64_000_001))
        #expect(errors { try CardFile(path) } == ["\(path): the file is over the limit of 64 MB"])
        #expect(errors { try read(Data(count: 64_000_001)) } == ["the file is over the limit of 64 MB"])
    }

    @Test func values() {
        let data = Data(repeating: UInt8(ascii: "["), count: 2_000_001)
        #expect(errors { try read(data) } == ["the file is over the limit of 2,000,000 values"])
    }

    @Test func elementsAreCountedAcrossPagesAndGroups() {
        let card = { (count: Int) -> String in
            let group = #"{"type": "group", "elements": [\#(repeated("0", count))]}"#
            return #"{"pages": [{"elements": [{"type": "shape"}]}, {"elements": [\#(group)]}]}"#
        }
        let place = "pages[1].elements[0].elements"
        #expect(errors { try read(card(49_999)) } == ["\(place): the card is over the limit of 50,000 elements"])
        #expect(errors { try read(card(49_998)) }.first == "\(place)[0]: 0 is not an object")
    }

    @Test func pages() throws {
        let card = { (count: Int) -> String in #"{"pages": [\#(repeated("{}", count))]}"# }
        #expect(try read(card(1000)).card.pages.count == 1000)
        #expect(errors { try read(card(1001)) } == ["pages: 1001 pages are over the limit of 1,000"])
    }

    @Test func groupDepth() throws {
        #expect(try read(written(read(groups(32)).card)).card.allElements.count == 32)
        let place = "pages[0]" + String(repeating: ".elements[0]", count: 33)
        #expect(errors { try read(groups(33)) } == ["\(place).elements: groups are over the limit of 32 deep"])
    }

    @Test func theDepthOfUnknownValues() {
        let card = { (depth: Int) -> String in
            #"{"pages": [{}], "x": \#((0..<depth).reduce("0") { inner, _ in "[\(inner)]" })}"#
        }
        #expect(errors { try read(card(32)) } == [])
        #expect(errors { try read(card(33)) } == ["x: this value is over the limit of 32 deep"])
    }

    @Test(arguments: ["a", "e\u{301}"]) func textIsCountedInCharacters(character: String) {
        let card = { (count: Int) -> String in
            json(elements: #"{"type": "text", "text": "\#(String(repeating: character, count: count))"}"#)
        }
        #expect(errors { try read(card(20_000)) } == [])
        #expect(
            errors { try read(card(20_001)) } == [
                "pages[0].elements[0].text: it is over the limit of 20,000 characters"
            ])
    }

    @Test func offsetsThatAddUpThroughGroups() {
        let far = groups(2, keys: #""transform": {"offset": {"x": 900000}},"#)
        #expect(errors { try read(far) } == ["An element cannot go that far from the card"])
    }

    @Test func aLongValueIsQuotedInPart() {
        let message = errors { try read(json(elements: #"{"type": "shape", "fill": "\#(repeated("a", 5000))"}"#)) }
        #expect(message == [#"pages[0].elements[0].fill: "\#(repeated("a", 35)),…" is not a colour"#])
    }

    @Test func aCardThatWouldNotOpenAgainIsNotSaved() throws {
        let box = try Sandbox()
        let open = OpenCard(try box.card("Whole"))
        let lost = Element(id: "a", .shape(ShapeContent()), transform: Transform(offset: Point(.nan, 0)))
        open.saver.save(Card(pages: [Page(elements: [lost])]), revision: 1)
        #expect(open.saver.flush()?.lines == ["\(box["a.card.json"]): An element cannot go that far from the card"])
        #expect(try box.title() == "Whole")
    }
}
