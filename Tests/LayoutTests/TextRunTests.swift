import Layout
import Testing

struct TextRunTests {
    /// The italic part is in brackets.
    @Test(arguments: [
        ("a[bb]c", "xabbc", 1, "xa[bb]c"), ("a[bb]c", "abbxc", 4, "a[bbx]c"), ("a[bb]c", "axbbc", 2, "ax[bb]c"),
        ("a[bb]c", "ac", 1, "ac"), ("a[bb]c", "aXc", 2, "a[X]c"), ("a[bb]c", "X", 1, "X"), ("[a]b", "xab", 1, "[xa]b"),
        ("[a]a", "aaa", 2, "[aa]a"), ("[a]a", "aaa", 3, "[a]aa"), ("é[ü]", "èü", 2, "è[ü]"),
    ])
    func aRunFollowsItsLettersThroughTyping(before: String, typed: String, caret: Int, after: String) {
        func parse(_ marked: String) -> (text: String, runs: [TextRun]) {
            let parts = marked.split(omittingEmptySubsequences: false) { "[]".contains($0) }
            let start = parts[0].utf8.count
            let range = start..<start + (parts.count > 1 ? parts[1].utf8.count : 0)
            return (parts.joined(), [TextRun]().restyled(in: range) { $0.isItalic = true })
        }
        #expect(parse(before).runs.following(parse(before).text, to: typed, caret: caret) == parse(after).runs)
    }

    @Test(arguments: [("it’s 3.14, ok", 6, "it’s"), ("it’s 3.14, ok", 8, "3.14"), ("a — b", 7, "b")])
    func wordsAreUnicodes(text: String, offset: Int, word: String) {
        var buffer = TextBuffer(text)
        buffer.selectWord(at: offset)
        #expect(buffer.selectedText == word)
    }

    @Test func aPastedTextBringsItsIconsAlong() {
        var text = TextContent("1 :sun:")
        text.icons = [":sun:": "sun.svg", ":moon:": "moon.svg"]
        var editor = Editor(.words)
        editor.paste([Element(id: "a", .text(text))])
        #expect(editor.card.icons == [":sun:": "sun.svg"] && editor.page.elements[0].text?.icons == editor.card.icons)
        editor.undo()
        #expect(editor.card.icons.isEmpty && !editor.canUndo)
    }
}
