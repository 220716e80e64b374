import Foundation
import Layout
import Rendering
import Storage
import Testing

struct TemplateTests {
    /// Artwork that runs from side to side and stops just short of a third edge, and what lies on it. Enlarged, it
    /// reaches that edge, and from the card alone nothing can tell that it once did not.
    private let floating: Set<Element.ID> = ["birthday-confetti", "bunting", "party-hat"]

    @Test func everyTemplateIsItselfAgainAfterAnotherSize() throws {
        let folder = Installation.assets + "/templates/"
        let names = try FileManager.default.contentsOfDirectory(atPath: folder).filter { $0.hasSuffix(".json") }
        try #require(names.count > 10)
        for name in names {
            let design = try CardFile(folder + name).card
            for size in [design.size.transposed, Size(1240, 1748), Size(1500, 1500)] {
                var card = design
                card.resize(to: size)
                card.resize(to: design.size)
                let changed = zip(card.allElements, design.allElements).filter { !$0.looksLike($1) }.map(\.0.id)
                #expect(floating.isSuperset(of: changed), "\(name) by way of \(size): \(changed)")
            }
        }
    }
}
