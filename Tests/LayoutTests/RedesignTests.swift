import Layout
import Testing

struct RedesignTests {
    private func words(_ id: Element.ID, _ text: String, prompt: String? = nil) -> Element {
        var content = TextContent(text)
        content.prompt = prompt
        return Element(id: id, .text(content), transform: .box(400, 200))
    }

    @Test func photosAndWordsCarryOverAndTheOldDesignDoesNot() {
        let old = Card([
            .square("decoration"), .image("first", "own-1.jpg", .box(300, 300)),
            .image("second", "own-2.jpg", .box(300, 300)),
            words("name", "Ada", prompt: "Your name"), words("title", "Summer"), words("wish", "Have fun"),
            .image("sticker", "sun.svg", fit: .contain, .box(100, 100)),
        ])
        let design = Card([
            .slot("slot"), words("greeting", "Hello"), words("who", "", prompt: "Your name"),
            Element.square("logo").locked,
        ])
        let card = design.carrying(from: old, originals: ["decoration", "first", "second", "name", "title"]) {
            ["first", "second", "name"].contains($0.id)
        }
        let shown = card.allElements.map { $0.text?.text ?? $0.image?.source ?? $0.id }
        #expect(shown == ["own-1.jpg", "Hello", "Ada", "own-2.jpg", "Have fun", "sun.svg", "logo"])
        #expect(Set(card.allElements.map(\.id)).count == shown.count)
    }

    @Test func wordsWithNoPlaceOfTheirKindReplaceNothingAndGoBackToTheirOwn() {
        let postcard = Card([words("street", "", prompt: "Street"), words("town", "", prompt: "Town")])
        let birthday = Card([words("headline", "Hooray"), words("name", "", prompt: "Your name")])
        let written = Card([words("street", "", prompt: "Street"), words("town", "Leeds", prompt: "Town")])
        let originals: Set<Element.ID> = ["street", "town", "headline", "name"]
        let there = birthday.carrying(from: written, originals: originals) { $0.text?.text == "Leeds" }
        #expect(there.allElements.map(\.text?.text) == ["Hooray", "", "Leeds"])
        let back = postcard.carrying(from: there, originals: originals) { $0.text?.text == "Leeds" }
        #expect(back.allElements.map(\.id) == ["street", "town"])
        #expect(back.allElements.map(\.text?.text) == ["", "Leeds"])
    }

    @Test func whatLayOnTheBackGoesThereAgain() {
        let postcard = Card(pages: [Page(), Page()])
        let drawn = Card(pages: [Page(elements: [.square("front")]), Page(elements: [.square("back")])])
        let there = Card().carrying(from: drawn, originals: []) { _ in true }
        let back = postcard.carrying(from: there, originals: []) { _ in true }
        #expect(there.pages[0].elements.count == 2 && back == drawn)
    }

    @Test func aPhotoWithNoSlotDoesNotCoverTheDesign() throws {
        let old = Card([.image("photo", "own.jpg", .box(1300, 2000))])
        let card = Card([words("headline", "Hooray")]).carrying(from: old, originals: ["photo"]) { _ in true }
        let photo = try #require(card.allElements.last)
        #expect(photo.image?.source == "own.jpg" && photo.transform.size.height ~= card.size.shorterSide / 3)
    }

    @Test func onlyASampleThatIsItsOwnPromptIsCleared() {
        let card = Card([
            words("a", "Your name", prompt: "Your name"), words("b", "Ada", prompt: "Your name"), words("c", "Hi"),
        ])
        #expect(card.withSamplesCleared.allElements.map(\.text?.text) == ["", "Ada", "Hi"])
    }
}
