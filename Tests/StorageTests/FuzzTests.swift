import Chance
import Foundation
import Layout
import Testing

@testable import Storage

/// Whatever the bytes, the reader gives a reason or a card, and that card survives being saved.
@Suite struct FuzzTests {
    private static let rounds: Int = 300

    private func sample(for seed: UInt64) throws -> Data {
        try SafeFile.read(Sandbox.samples + "/version-\(seed % 2 + 1).card.json")
    }

    /// Returns whether `data` was accepted.
    private func survives(_ data: Data) throws -> Bool {
        let input = Comment(rawValue: String(decoding: data, as: UTF8.self))
        let card: Card
        do {
            card = try read(data).card
        } catch {
            #expect(!error.lines.isEmpty, input)
            return false
        }
        let saved = try CardWriter.checkedData(for: card)
        let again = try read(saved).card
        #expect(CardWriter.data(for: again) == saved, input)
        #expect(again.allElements.map(\.id) == card.allElements.map(\.id), input)
        #expect(again.allElements.map(\.foreign) == card.allElements.map(\.foreign), input)
        #expect(again.allElements.map(\.text?.text) == card.allElements.map(\.text?.text), input)
        return true
    }

    @Test(arguments: seeds(2)) func damagedBytes(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let sample = try sample(for: seed)
        let accepted = try (0..<FuzzTests.rounds).count { round in
            try survives((0...round % 2).reduce(sample) { data, _ in data.mutated(using: &random) })
        }
        #expect((1..<FuzzTests.rounds).contains(accepted))
    }

    @Test(arguments: seeds(2)) func oddValues(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        let original = try JSONValue(parsing: sample(for: seed))
        let paths = original.paths
        let accepted = try (0..<FuzzTests.rounds).count { round in
            let mutant = (0...round % 3).reduce(original) { json, _ in
                let oddity = JSONValue.oddities.randomElement(using: &random) ?? nil
                return json.replacing(paths.randomElement(using: &random) ?? [], with: oddity) ?? json
            }
            return try survives(mutant.data)
        }
        #expect((1..<FuzzTests.rounds).contains(accepted))
    }

    @Test func damagedFilesFromThePhone() throws {
        let (box, phone) = (try Sandbox(), try SafeFile.read(Sandbox.samples + "/phone.rwcard"))
        var random = SeededGenerator(seed: 5)
        var imported = 0
        for _ in 0..<FuzzTests.rounds {
            try phone.mutated(using: &random).write(to: URL(filePath: box["a.rwcard"]))
            guard let card = try? RWCard.read(box["a.rwcard"], pictures: { _ in NoPictures() }).card else { continue }
            #expect(try survives(CardWriter.data(for: card)))
            imported += 1
        }
        #expect(imported > 0)
    }
}
