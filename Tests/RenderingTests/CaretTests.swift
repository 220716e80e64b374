import Layout
import Rendering
import Testing

struct CaretTests {
    @Test(arguments: [("hello", false), ("שלום עולם", true), ("سلام", true)])
    func theCaretEndsWhereTheNextLetterGoes(text: String, isRightToLeft: Bool) {
        let typesetter = Typesetter()
        let block = typesetter.set(TextContent(text), fontSize: 100)
        let (start, end) = (block.caret(at: 0).minX, block.caret(at: text.utf8.count).minX)
        #expect(
            abs(start - (isRightToLeft ? block.rect.maxX : 0)) < 1
                && abs(end - (isRightToLeft ? 0 : block.rect.maxX)) < 1)
    }
}
