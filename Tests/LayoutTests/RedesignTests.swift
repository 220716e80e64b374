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
            words("name", "Ada"), words("title", "Summer"), words("wish", "Have fun"),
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

    @Test func onlyASampleThatIsItsOwnPromptIsCleared() {
        let card = Card([
            words("a", "Your name", prompt: "Your name"), words("b", "Ada", prompt: "Your name"), words("c", "Hi"),
        ])
        #expect(card.withSamplesCleared.allElements.map(\.text?.text) == ["", "Ada", "Hi"])
    }
}
