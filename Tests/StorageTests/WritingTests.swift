import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct WritingTests {
    @Test func theSampleIsWrittenBackByteForByteButForItsVersion() throws {
        let file = try CardFile(Sandbox.sample)
        #expect(
            written(file.card)
                == String(decoding: file.bytes, as: UTF8.self).replacing(#""version": 1"#, with: #""version": 2"#))
    }

    @Test func whatRoundsToItsDefaultIsLeftOut() throws {
        let image = #"{"type": "image", "opacity": 0.9999, "crop": {"width": 0.999999999}}"#
        let text = written(try read(#"{"pages": [{"elements": [\#(image)]}]}"#).card)
        #expect(!text.contains("opacity") && !text.contains("crop"))
    }

    @Test(arguments: [0, 1]) func movingAnElementOrAGroupChangesOneLine(position: Int) throws {
        var card = try CardFile(Sandbox.sample).card
        let before = written(card).split(separator: "\n")
        card.pages[0].elements[position].transform.offset.x += 100.0 / 3
        let after = written(card).split(separator: "\n")
        let changed = zip(before, after).filter { $0 != $1 }.map(\.1)
        #expect(before.count == after.count && changed.count == 1)
        #expect(changed.first?.contains(["43.333,", "33.333,"][position]) == true)
    }

    @Test(arguments: [
        #"{"type": "shape", "x": 0, "border": {"x": 1}, "transform": {"x": 2, "size": {"z": 3}, "offset": {"z": 4}}}"#,
        #"{"type": "image", "crop": {"z": 1}}"#,
        #"{"type": "group", "transform": {"size": {"z": 1}}, "elements": [{"type": "shape", "z": null}]}"#,
        #"{"type": "Video", "source": "../a", "elements": [1, {"b": [], "a": {}}], "transform": {"skew": 3}}"#,
    ])
    func unknownKeysAndTypesSurvive(element: String) throws {
        let card = try read(#"{"a": [true], "size": {"b": "c"}, "pages": [{"d": 1.5, "elements": [\#(element)]}]}"#)
            .card
        let foreign = [card.foreign, card.pages[0].foreign, card.allElements[0].foreign]
        #expect(foreign.allSatisfy { !$0.byPath.isEmpty })
        #expect(try read(written(card)).card == card)
    }

    @Test(arguments: ["12345678901234567890", "9007199254740993", "0.1234567890123", "-5", "1e+100"])
    func unknownNumbersKeepTheirDigits(number: String) throws {
        #expect(try written(read(#"{"pages": [{}], "n": \#(number)}"#).card).contains(#""n": \#(number)\#n"#))
    }

    @Test func anyTextSurvives() throws {
        let title = "\"\u{301}\\ / \0\u{1}\t\r\n\u{1F}\u{7F}\u{2028}\u{FEFF}👨‍👩‍👧 שלום"
        #expect(try read(written(Card(title: title))).card.title?.utf8.elementsEqual(title.utf8) == true)
    }

    @Test func aGroupScaledFarFromItsWrittenCentreStillOpens() throws {
        let member = #"{"type": "shape", "transform": {"offset": {"x": 500000}}}"#
        let group = #"{"type": "group", "transform": {"offset": {"x": -500000}}, "elements": [\#(member)]}"#
        var card = try read(json(elements: group)).card
        card.pages[0].elements[0] = card.pages[0].elements[0].moved(by: Motion(scale: 4))
        #expect(try read(written(card)).card.allElements[0].looksLike(card.allElements[0]))
    }
}
