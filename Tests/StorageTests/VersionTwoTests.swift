import Foundation
import Layout
import Testing

@testable import Storage

struct VersionTwoTests {
    @Test func itsKeysAreReadAndWritten() throws {
        let file = try CardFile(Sandbox.samples + "/version-2.card.json")
        let texts = file.card.allElements.compactMap(\.text).prefix(2)
        #expect(
            texts.map(\.wraps) == [true, false] && texts.map(\.prompt) == [nil, "Your name"] && file.warnings == [])
        #expect(try read(written(file.card)).card == file.card && written(file.card).contains(#""version": 2"#))
    }

    @Test func whatMeantNothingInVersionOneStillMeansNothingAfterASave() throws {
        let first = try read(
            """
            {"data": 1, "pages": [{"elements": [
              {"type": "text", "text": "", "prompt": "mine", "x-prompt": 2, "wrap": 7, "weight": 3},
              {"type": "shape", "wrap": true, "border": {"dash": [1]}}, {"type": "code", "value": "a"}]}]}
            """)
        let text = written(first.card)
        for card in [first.card, try read(text).card] {
            #expect(card.allElements[0].text?.prompt == nil && card.allElements[0].text?.wraps == false)
        }
        let kept = [
            #""x-data": 1"#, #""x-x-prompt": "mine""#, #""x-prompt": 2"#, #""x-wrap": 7"#, #""x-weight": 3"#,
            #""x-dash""#, #""x-code""#, #""wrap": true"#,
        ]
        #expect(kept.filter { !text.contains($0) } == [])
        #expect(try written(read(text).card) == text)
        #expect(
            first.warnings.contains(
                #"pages[0].elements[0].wrap: unknown key in version 1, kept as "x-wrap"; "version": 2 would give it meaning"#
            ))
    }

    @Test(
        arguments: [
            (
                #"{"type": "text", "text": [\#(repeated(#"{"text": "a", "bold": true}, "b""#, 1001))]}"#,
                "limit of 1,000 runs"
            ),
            (
                #"{"type": "drawing", "strokes": [{"points": [\#(repeated("[0,0]", 100_001))]}]}"#,
                "limit of 100,000 points"
            ),
            (#"{"type": "code", "value": "\#(String(repeating: "1", count: 7090))"}"#, "limit of 7,089 bytes"),
        ].map { Excess(element: $0, message: $1) })
    func whatIsPastANewLimitIsRefused(excess: Excess) {
        let found = errors { try read(#"{"version": 2, "pages": [{"elements": [\#(excess.element)]}]}"#) }
        #expect(found.count == 1 && found[0].contains(excess.message), "\(found)")
    }

    struct Excess: CustomTestStringConvertible {
        let element: String
        let message: String

        var testDescription: String { message }
    }

    @Test func iconsComeAlongToAnotherFolder() throws {
        let file = try CardFile(Sandbox.samples + "/version-2.card.json")
        let box = try Sandbox()
        let copy = try CardFile.create(file.card, at: box["a.card.json"], picturesFrom: file.folder)
        #expect(
            try CardFile(copy.path).card.icons[":star:"]?.hasPrefix("media/") == true && copy.missingSources.isEmpty)
    }
}
