import Layout
import Testing

struct FixedFrameTests {
    private let left = Element.image("left", "a.jpg", .box(300, 300, at: [-300, 0])).with { $0.isFixed = true }
    private let right = Element.image("right", "b.jpg", .box(400, 100, at: [300, 0])).with { $0.isFixed = true }

    private func sources(_ desk: Desk) -> [String?] { desk.editor.page.elements.map { $0.image?.source } }

    @Test func aPhotoDraggedOntoAnotherFrameSwapsWithItInOneStep() {
        let desk = Desk(left, right).press(1, at: [-300, 0]).move(1, to: [280, 10])
        #expect(
            desk.canvas.overlay.destinations.count == 1 && desk.canvas.scene.live[2]?.transform.offset == [280, 10])
        desk.lift(1)
        #expect(
            sources(desk) == ["b.jpg", "a.jpg"] && desk["left"] == left.transform && desk["right"] == right.transform)
        #expect(sources(desk.edit { $0.undo() }) == ["a.jpg", "b.jpg"])
    }

    @Test func nothingMovesTheBoxButTwoFingersCrop() {
        let desk = Desk(left).drag(from: [-300, 0], to: [100, 400])
        desk.edit { $0.moveSelection(by: Motion(shift: [10, 0])) }.edit { $0.align(.end, along: .vertical) }
        #expect(desk.selection == ["left"] && !desk.editor.canUndo && desk.canvas.overlay.handles.isEmpty)
        desk.wait(1).press(1, at: [-350, 0]).press(2, at: [-250, 0]).move(1, to: [-400, 0]).move(2, to: [-200, 0]).lift(
            1, 2)
        #expect(desk["left"] == left.transform && desk.editor.selected[0].image!.crop.height ~= 0.5)
    }

    @Test(arguments: [false, true])
    func deletingEmptiesItFirstAndAProtectedDesignKeepsIt(isProtected: Bool) {
        let desk = Desk(left).edit { $0.keepsLockedOnTop = isProtected }.select("left").edit { $0.deleteSelection() }
        #expect(sources(desk) == [nil])
        #expect(sources(desk.edit { $0.deleteSelection() }) == (isProtected ? [nil] : []))
    }

    @Test func aLoosePhotoGoesIntoAnEmptySlotOnlyAtItsMiddle() {
        let desk = Desk(.slot("slot", at: [0, 500]), .photo).drag(from: .zero, to: [130, 500])
        #expect(sources(desk) == [nil, "photo.jpg"])
        #expect(sources(desk.drag(from: [130, 500], to: [20, 510])) == ["photo.jpg"])
    }

    @Test(arguments: [(0.3, 0.05), (0.95, 0.5)])
    func aPhotoFillsASlotAroundItsSubject(subject: Double, start: Double) {
        var editor = Editor(.slot("slot"))
        editor.add([Photo(source: "a.jpg", pixels: Size(800, 400), subject: [subject, 0.2])], fillsSlots: true)
        #expect(editor.page.elements[0].image!.crop ~= Rect(x: start, y: 0, width: 0.5, height: 1))
    }

    @Test func eachCollageLayoutDiffersAndFillsTheCardButForItsGap() {
        let editor = Editor(Card((0..<5).map { .image("\($0)", "a.jpg", .box(100, 100)) }), seed: 1)
        let layouts = editor.collageLayouts(gap: 0, pictures: NoPictures())
        #expect(layouts.count >= 4 && Set(layouts).count == layouts.count)
        #expect(layouts.allSatisfy { abs($0.reduce(0) { $0 + $1.size.area } - editor.card.size.area) < 0.01 })
        for cells in editor.collageLayouts(gap: 30, pictures: NoPictures()) {
            #expect(cells.allSatisfy { cell in cells.count { $0.intersects(cell.expanded(by: 29.9)) } == 1 })
        }
    }
}
