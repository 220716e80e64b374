import Layout
import Testing

struct TextBufferTests {
    /// Lines of ten bytes, each byte a unit square.
    private struct Grid: TextGeometry {
        var isRightToLeft: Bool = false

        func caret(at offset: Int) -> Rect { Rect(x: Double(offset % 10), y: Double(offset / 10), width: 0, height: 1) }
        func offset(at point: Point) -> Int { max(0, Int(point.y)) * 10 + Int(point.x) }
        func line(at offset: Int) -> (range: Range<Int>, isRightToLeft: Bool) {
            (offset / 10 * 10..<offset / 10 * 10 + 10, isRightToLeft)
        }
    }

    @Test(arguments: ["👨‍👩‍👧‍👦", "🇳🇿", "e\u{301}", "\r\n"])
    func oneCharacterIsOneCaretStepAndOneBackspace(character: String) {
        var buffer = TextBuffer("a" + character + "b")
        buffer.place(at: 1)
        buffer.move(.right, in: Grid())
        #expect(buffer.caret == 1 + character.utf8.count)
        buffer.delete()
        #expect(buffer.text == "ab" && buffer.caret == 1)
    }

    @Test func theCaretNeverStandsInsideACharacter() {
        var buffer = TextBuffer("👨‍👩‍👧‍👦")
        let carets = (-3...30).map { offset in
            buffer.place(at: offset)
            return buffer.caret
        }
        #expect(Set(carets) == [0, 25])
    }

    @Test func typingReplacesTheSelectionWhichAtFirstIsEverything() {
        var buffer = TextBuffer("Your words")
        buffer.insert("Hi")
        #expect(buffer.text == "Hi" && buffer.selection == 2..<2)
    }

    @Test func wordsAreSelectedAndDeletedWhole() {
        var buffer = TextBuffer("Happy, it's you ")
        buffer.selectWord(at: 8)
        #expect(buffer.selectedText == "it's")
        buffer.move(.end, in: Grid())
        buffer.delete(byWord: true)
        #expect(buffer.text == "Happy, it's ")
    }

    @Test func deletingAtEitherEndDoesNothing() {
        var buffer = TextBuffer("ab")
        buffer.place(at: 0)
        buffer.delete()
        buffer.place(at: 2)
        buffer.delete(forwards: true)
        #expect(buffer.text == "ab")
    }

    @Test func theLeftArrowGoesForwardsInHebrew() {
        var buffer = TextBuffer("שלום")
        buffer.place(at: 0)
        buffer.move(.left, extending: true, in: Grid(isRightToLeft: true))
        #expect(buffer.selectedText == "ש")
    }

    @Test func upAndDownKeepTheColumnAndEndAtTheStart() {
        var buffer = TextBuffer("0123456789abcdefghij")
        buffer.place(at: 3)
        let carets = [TextBuffer.Step.down, .up, .up].map { step in
            buffer.move(step, in: Grid())
            return buffer.caret
        }
        #expect(carets == [13, 3, 0])
    }

    @Test func aCompositionShowsButIsNotYetText() {
        var buffer = TextBuffer("ab")
        buffer.place(at: 1)
        buffer.compose("にほ", caret: 1)
        #expect(buffer.shown == "aにほb" && buffer.text == "ab" && buffer.composing == 1..<7 && buffer.shownCaret == 4)
        buffer.insert("日本")
        #expect(buffer.shown == "a日本b" && buffer.composing == nil)
    }

    @Test func aPasteStopsAtTheLimit() {
        var buffer = TextBuffer("")
        buffer.insert(String(repeating: "x", count: 20_005))
        #expect(buffer.text.count == 20_000)
    }

    @Test func pastedTextKeepsItsBlankLines() {
        #expect(TextContent(pasted: "\nDear Ann,\r\n\r\n  hello.\n\n\nBye\n").text == "Dear Ann,\n\n  hello.\n\n\nBye")
    }
}
