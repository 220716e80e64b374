import Layout
import Testing

struct PhotoTests {
    private func photos(_ count: Int) -> [Photo] { (0..<count).map { Photo(source: "\($0)", pixels: Size(800, 400)) } }

    @Test func photosFillSlotsAndTheRestLieLooseAllInOneStep() {
        var editor = Editor(.slot("low", at: [0, 500]), .slot("right", at: [300, 0]), .slot("left", at: [-300, 0]))
        editor.add(photos(4), fillsSlots: true)
        #expect(editor.page.elements.map(\.image?.source) == ["2", "1", "0", "3"])
        #expect(editor["left"] == .box(300, 300, at: [-300, 0]) && editor.undoSteps == 1)
    }

    @Test(arguments: [0, 120, 370.0])
    func slotsSetALittleAskewAreStillOneRow(y: Double) {
        let editor = Editor(.slot("right", at: [300, y]), .slot("left", at: [-300, y + 20]))
        #expect(editor.emptySlots.map(\.id) == ["left", "right"])
    }

    @Test func theFirstPhotoReplacesItsTargetUncropped() {
        var editor = Editor(.slot("slot"), .photo.with { $0.image?.crop.size = Size(0.5, 0.5) })
        editor.add(photos(1), into: "photo", fillsSlots: true)
        #expect(editor.page.elements.map(\.image) == [ImageContent(source: nil), ImageContent(source: "0")])
    }

    @Test func aPhotoAimedAtAShapeIsNotLost() {
        var editor = Editor(.square("a"))
        editor.add(photos(1), into: "a", at: [100, 200])
        #expect(editor.onlySelected?.image?.source == "0" && editor.onlySelected?.transform.offset == [100, 200])
    }

    @Test func aStickerIsShownWholeInItsOwnProportions() throws {
        var editor = Editor()
        editor.add([Photo(source: "s", pixels: Size(100, 300), isCutOut: true)])
        let sticker = try #require(editor.onlySelected)
        #expect(sticker.image?.fit == .contain && sticker.transform.size.height ~= 3 * sticker.transform.size.width)
    }

    @Test(arguments: [2, 3, 7, 30])
    func aCollageFillsTheCardWithoutOverlapAndLeavesTheRestAlone(count: Int) {
        var editor = Editor(.photo.locked, .words)
        editor.add(photos(count))
        editor.arrangeCollage(pictures: Pictures())
        let cells = editor.page.elements.dropFirst(2).map(\.transform.bounds)
        for cell in cells {
            #expect(cell.corners.allSatisfy(editor.card.rect.contains))
            #expect(cells.count(where: cell.intersects) == 1)
        }
        #expect(cells.reduce(0) { $0 + $1.size.area } > 0.7 * 1300 * 2000)
        #expect(editor.page.elements.prefix(2) == [.photo.locked, .words])
    }

    @Test func anotherGapKeepsAPhotoAsCloseAsItWasCropped() throws {
        var editor = Editor()
        editor.add(photos(3))
        editor.arrangeCollage(pictures: Pictures())
        editor.editElements([editor.page.elements[0].id]) {
            $0.image?.crop = Rect(x: 0.1, y: 0.2, width: 0.4, height: 0.3)
        }
        editor.select([])
        editor.arrangeCollage(gap: 40, pictures: Pictures())
        let crop = try #require(editor.page.elements[0].image?.crop)
        #expect(crop.center.distance(to: [0.3, 0.35]) < 1e-9 && abs(crop.size.longerSide - 0.4) < 1e-9)
    }
}
