import Foundation
import Layout
import Testing

@testable import Storage

@Suite struct SchemaTests {
    private static let validator: String = """
        import json, sys
        from jsonschema import Draft202012Validator as Validator
        schema, cards = (json.load(open(path, encoding="utf-8")) for path in sys.argv[1:])
        Validator.check_schema(schema)
        print(json.dumps(list(map(Validator(schema).is_valid, cards))))
        """
    /// These compare one value with another, which a schema cannot.
    private static let beyondSchemas: [String] = ["past the picture's edge", "that far from the card"]

    /// Checks that the reader and an independent validator agree on each card, and returns how many are valid.
    private func compare(_ cards: [JSONValue]) throws -> Int {
        let box = try Sandbox()
        try JSONValue.array(cards).data.write(to: URL(filePath: box["cards.json"]))
        let (python, output) = (Process(), Pipe())
        python.executableURL = URL(filePath: "/usr/bin/python3")
        python.arguments = [
            "-c", SchemaTests.validator, Sandbox.project + "/Assets/card.schema.json", box["cards.json"],
        ]
        python.standardOutput = output
        try python.run()
        let answer = try #require(try output.fileHandleForReading.readToEnd(), "python3-jsonschema must be installed")
        let verdicts = try JSONDecoder().decode([Bool].self, from: answer)
        try #require(verdicts.count == cards.count)
        for (card, isValid) in zip(cards, verdicts) {
            let found = errors { try CardFile(card.data, path: "a", folder: CardFolder(box.root)) }
            let isRead = found.allSatisfy { SchemaTests.beyondSchemas.contains(where: $0.hasSuffix) }
            #expect(isRead == isValid, "\(found) in \(String(decoding: card.data, as: UTF8.self))")
        }
        return verdicts.count { $0 }
    }

    @Test func theSchemaAndTheReaderAgreeOnEveryKeyWithEveryOddValue() throws {
        let sample = try CardFile(Sandbox.sample).card
        var bare = sample
        bare.pages = [Page()]
        bare.data = "guests.csv"
        bare.worksheet = "Guests"
        bare.quantity = "Copies"
        bare.stock = "avery-5395"
        bare.icons = [":star:": "star.svg"]
        let group = Element(id: "g", grouping: [Element(id: "u", .unknown(type: "video"))])
        let later = try CardFile(Sandbox.samples + "/version-2.card.json").card.allElements
        var varied = Element(id: "v", .shape(ShapeContent(fill: Color(field: "{{Team}}"))))
        varied.showIf = "VIP"
        let singles = (sample.allElements.filter { $0.group == nil } + later + [group, varied]).map {
            Card(pages: [Page(elements: [$0])])
        }
        let cards = try ([bare] + singles).flatMap { card in
            let json = try JSONValue(parsing: CardWriter.data(for: card))
            // What lies around an element has been tried in the bare card.
            return json.paths.filter { card == bare || $0.count >= 4 }.flatMap { path in
                JSONValue.oddities.compactMap { json.replacing(path, with: $0) }
            }
        }
        #expect((500..<cards.count - 500).contains(try compare(cards)))
    }

    @Test func theSampleAndEveryNameAreValid() throws {
        let shapes = Shape.allCases.map { #"{"type": "shape", "shape": "\#($0)"}"# }
        let colors = Color.names.keys.map { #"{"type": "shape", "fill": "\#($0)"}"# }
        let fits = ImageContent.Fit.allCases.map { #"{"type": "image", "fit": "\#($0)"}"# }
        let alignments = TextContent.Alignment.allCases.map { #"{"type": "text", "text": "", "align": "\#($0)"}"# }
        let folds = Card.Fold.allCases.map { #"{"fold": "\#($0)", "pages": [{}]}"# }
        let texts = (shapes + colors + fits + alignments).map(json(elements:)) + folds
        let cards = try (texts.map { Data($0.utf8) } + [SafeFile.read(Sandbox.sample)]).map(JSONValue.init(parsing:))
        #expect(try compare(cards) == cards.count)
    }

    @Test func everyExampleInTheDocsIsAValidCard() throws {
        let docs = String(decoding: try SafeFile.read(Sandbox.project + "/docs/format.md"), as: UTF8.self)
        let examples = docs.components(separatedBy: "```json\n").dropFirst().map {
            $0.components(separatedBy: "```")[0]
        }
        try #require(!examples.isEmpty)
        for example in examples {
            let reading = try read(example)
            #expect(reading.warnings == [] && reading.card.sources == [])
        }
        #expect(try compare(examples.map { try JSONValue(parsing: Data($0.utf8)) }) == examples.count)
    }
}
