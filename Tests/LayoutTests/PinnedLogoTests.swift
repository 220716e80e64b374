import Layout
import Testing

struct PinnedLogoTests {
    private var editor: Editor = Editor(.square("paper").locked, .square("a"), .square("b"), .square("logo").locked)

    init() {
        editor.keepsLockedOnTop = true
        editor.select(["a"])
    }

    @Test func everyWayOfAddingOrRestackingLeavesTheLogoInFront() {
        let commands: [(inout Editor) -> Void] = [
            { $0.addShape(.heart) }, { $0.addText(TextContent("Hi")) }, { $0.duplicate() }, { $0.paste([.photo]) },
            { $0.add([Photo(source: "a.jpg", pixels: Size(4, 3))]) }, { $0.restack(.front) },
            { $0.editMembers(of: nil) { $0.append(.photo) } },
        ]
        for command in commands {
            var edited = editor
            command(&edited)
            #expect(edited.undoSteps == 1 && edited.order.first == "paper" && edited.order.last == "logo")
        }
    }

    @Test mutating func bringingTheFrontmostForwardIsNoUndoStep() {
        editor.select(["b"])
        editor.restack(.forward)
        #expect(!editor.canUndo)
    }

    @Test mutating func itHoldsAfterEverythingUnlockedIsDeleted() {
        editor.selectAll()
        editor.deleteSelection()
        editor.keepsLockedOnTop = true
        let added = editor.addText(TextContent("Hi"))
        #expect(editor.order == ["paper", added, "logo"])
    }

    @Test func aPageWithOnlyLockedElementsPinsNone() {
        var editor = Editor(.square("paper").locked)
        editor.keepsLockedOnTop = true
        let added = editor.addText(TextContent("Hi"))
        #expect(editor.order == ["paper", added])
    }

    @Test mutating func aCopiedPageKeepsItsLogoInFront() {
        editor.addPage(copying: true)
        editor.addShape(.star)
        #expect(editor.page.elements.map(\.isLocked) == [true, false, false, false, true])
    }

    @Test mutating func aReplacedCardKeepsItsOwnLogoInFront() {
        editor.replaceCard(with: Card([.photo, .square("crest").locked]))
        editor.addShape(.star)
        #expect(editor.order.last == "crest")
    }

    @Test mutating func switchedOffItPinsNothing() {
        #expect(!Editor(.photo).keepsLockedOnTop)
        editor.keepsLockedOnTop = false
        editor.restack(.front)
        #expect(editor.order == ["paper", "b", "logo", "a"])
    }

    @Test(arguments: ["frame", "logo sheet"])
    func decorationsLieOnAFrameAndUnderALogo(id: String) {
        var editor = Editor(.slot("slot"), .square(id, 5000).locked, .square("crest").locked)
        editor.keepsLockedOnTop = true
        let added = editor.addText(TextContent("Hi"))
        #expect(editor.order == (id == "frame" ? ["slot", id, added, "crest"] : ["slot", added, id, "crest"]))
    }
}
