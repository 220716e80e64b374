import Layout
import Testing

struct EditorTests {
    private var editor: Editor = Editor(.square("a"), .square("b"), selecting: ["a"])

    @Test mutating func undoBringsBackTheCardAndItsSelectionAndANewEditEndsRedo() {
        editor.deleteSelection()
        editor.undo()
        #expect(editor.order == ["a", "b"] && editor.selection == ["a"])
        editor.redo()
        #expect(editor.order == ["b"])
        editor.undo()
        editor.setBackground(.red)
        #expect(!editor.canRedo)
    }

    @Test mutating func aRunOfEditsIsOneStepAndAnAbandonedOneNone() {
        for color in [Color.red, .green] { editor.setBackground(.color(color), run: "picker") }
        editor.endRun("picker")
        editor.setBackground(.blue, run: "picker")
        editor.endRun("picker", abandoned: true)
        #expect(editor.page.background == .green && editor.undoSteps == 1)
    }

    @Test mutating func anEditPastALimitIsRefusedInWords() {
        let changes: [(inout Element) -> Void] = [
            { $0.transform.size.width = 0 }, { $0.transform.offset.x = .nan }, { $0.transform.rotation.degrees = .nan },
        ]
        for change in changes {
            editor.refusal = nil
            editor.editElements(["a"], change)
            #expect(editor.refusal != nil && !editor.canUndo)
        }
    }

    @Test mutating func idsStayUniqueWhenACardIsEditedAgainWithTheSameSeed() {
        editor.addShape(.star)
        var later = Editor(editor.card, seed: 1)
        later.addPage()
        later.addShape(.star)
        #expect(Set(later.card.allElements.map(\.id)).count == 4)
    }

    @Test mutating func replacingTheCardIsOneStepThatKeepsPageAndSelection() {
        let first = Card(pages: [Page(), Page(elements: [.square("a"), .square("b")])])
        editor = Editor(first, seed: 1)
        editor.showPage(1)
        editor.selectAll()
        editor.replaceCard(with: Card(pages: [Page(), Page(elements: [.photo, .square("b")])]))
        #expect(editor.pageIndex == 1 && editor.selection == ["b"])
        editor.undo()
        #expect(editor.card == first && !editor.canUndo)
        editor.replaceCard(with: Card([.photo]))
        #expect(editor.pageIndex == 0 && editor.selection.isEmpty)
    }

    @Test mutating func replacingTheCardWithItselfIsNoStep() {
        editor.replaceCard(with: editor.card)
        #expect(!editor.canUndo && editor.revision == 0)
    }

    @Test func aNewShapeNeverHasTheColourOfItsBackground() {
        let fills = (0..<100).compactMap { seed in
            var editor = Editor(Card(pages: [Page(background: .red)]), seed: UInt64(seed))
            editor.addShape(.heart)
            return editor.onlySelected?.shape?.fill
        }
        #expect(Set(fills) == [.green, .blue, .gray, .yellow, .pink, .orange, .purple])
    }
}
