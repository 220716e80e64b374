import Layout
import Testing

struct PageTests {
    private var editor: Editor = Editor(Card(pages: [Color.red, .green, .blue].map { Page(background: $0) }), seed: 1)
    private var colors: [Color] { editor.card.pages.map(\.background.mean) }

    @Test mutating func aNewPageFollowsTheCurrentOneAndShows() {
        editor.addPage()
        #expect(colors == [.red, .white, .green, .blue] && editor.pageIndex == 1)
    }

    @Test func aCopiedPageHasItsOwnIDs() {
        var editor = Editor(.pair)
        editor.addPage(copying: true)
        #expect(Set(editor.card.allElements.map(\.id)).count == 6)
    }

    @Test mutating func aMovedPageLeavesTheOthersInOrder() {
        editor.movePage(by: 2)
        #expect(colors == [.green, .blue, .red] && editor.pageIndex == 2)
    }

    @Test mutating func theOnlyPageCannotBeRemoved() {
        editor.showPage(2)
        for _ in 0..<3 { editor.removePage() }
        #expect(colors == [.red] && editor.pageIndex == 0)
    }

    @Test mutating func undoShowsThePageThatItChanges() {
        editor.setBackground(.pink)
        editor.showPage(2)
        editor.undo()
        #expect(editor.pageIndex == 0 && colors[0] == .red)
    }

    @Test func aSlightlyDifferentShapeAndBackRestoresTheCard() {
        var editor = Editor(.square("a", at: [325, 500]))
        editor.resizeCard(to: Size(1430, 2000 / 1.1))
        #expect(editor["a"] ~= .box(200, 200, at: [357.5, 500 / 1.1]))
        editor.resizeCard(to: Size(1300, 2000))
        #expect(editor["a"] ~= .box(200, 200, at: [325, 500]))
    }

    @Test func aNewResolutionKeepsTheSizeOnPaper() {
        var editor = Editor(.photo)
        editor.setDPI(600)
        #expect(editor.card.size == Size(2600, 4000) && editor["photo"] ~= .box(800, 400))
    }

    @Test func paperSizesAreReadByNameOrMeasure() {
        #expect(PaperSize("5 × 7 in")?.cardSize() == Size(1500, 2100))
        #expect(PaperSize("A6")?.cardSize() == Size(1240, 1748))
        #expect(PaperSize("5x7ft") == nil && PaperSize("4") == nil)
    }

    @Test func theSidesOfAFoldedCardStayWhereTheyAre() {
        var editor = Editor(Card(fold: .half, pages: [Page(background: .red), Page(background: .green)]), seed: 1)
        let greeting = { (card: Card) in card.name(ofPage: card.pages.lastIndex { $0.background == .green } ?? 0) }
        editor.showPage(1)
        editor.addPage()
        editor.setBackground(.blue)
        #expect(greeting(editor.card) == "Inside right" && editor.pageIndex == 1)
        editor.addPage()
        editor.addPage()
        #expect(editor.card.pages.map(\.background.mean) == [.red, .blue, .green, .white] && editor.refusal != nil)
        editor.showPage(1)
        #expect(!editor.canRemovePage)
        for page in [3, 1] {
            editor.showPage(page)
            editor.removePage()
        }
        #expect(editor.card.pages.map(\.background.mean) == [.red, .green])
    }
}
