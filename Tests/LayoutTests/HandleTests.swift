import Layout
import Testing

struct HandleTests {
    let desk: Desk = Desk(.shape("a")).select("a")

    @Test(arguments: [PointerID.mouse, 1])
    func aCornerKeepsProportionsAndTheOppositeCornerStill(id: PointerID) {
        desk.drag(id, from: [204, 104], to: [404, 204])
        #expect(desk["a"] ~= .box(600, 300, at: [100, 50]))
    }

    @Test func shiftFreesACornersProportions() {
        desk.holding(.shift).drag(.mouse, from: [200, 100], to: [220, 300])
        #expect(desk["a"] ~= .box(420, 400, at: [10, 100]))
    }

    @Test func anEdgeResizesAlongATurnedElementsOwnAxis() {
        let desk = Desk(.shape("a", .rectangle, .box(400, 200, turned: 30))).select("a")
        desk.drag(.mouse, from: polar(200, 30), to: polar(300, 30) + polar(70, 120))
        #expect(desk["a"] ~= .box(500, 200, at: polar(50, 30), turned: 30))
    }

    @Test(arguments: [Point(200, 0), [200, 100]])
    func aHandleDraggedPastTheOppositeSideDoesNotFlip(handle: Point) {
        desk.drag(.mouse, from: handle, to: handle * -3)
        #expect(desk["a"].size.shorterSide > 0 && desk["a"].size.width <= 16 && desk["a"].bounds.minX ~= -200)
    }

    @Test func aHandleCannotShrinkAnElementOffTheCard() {
        let desk = Desk(.square("a", 400, at: [650, 0])).select("a").drag(.mouse, from: [450, 0], to: [800, 0])
        #expect(desk["a"].bounds.minX < 650)
    }

    @Test func aPhotosEdgeCrops() throws {
        let desk = Desk(.photo).select("photo").drag(.mouse, from: [200, 0], to: [100, 0])
        #expect(desk["photo"] ~= .box(300, 200, at: [-50, 0]))
        #expect(try #require(desk.editor.element("photo")?.image).crop ~= Rect(x: 0, y: 0, width: 0.75, height: 1))
    }

    @Test func aPhotosEdgePulledPastThePictureEnlargesItAndNeverStretches() throws {
        let desk = Desk(.photo).select("photo").drag(.mouse, from: [200, 0], to: [600, 0])
        #expect(try #require(desk.editor.element("photo")?.image).crop ~= Rect(x: 0, y: 0.25, width: 1, height: 0.5))
    }

    @Test(
        arguments: [(Modifiers(), 37.0, 37.0), (.shift, 37, 30), ([], 88, 90), (.control, 88, 88)]
            as [(Modifiers, Double, Double)])
    func theTopHandleTurns(keys: Modifiers, turn: Double, result: Double) {
        desk.holding(keys).drag(.mouse, from: [0, -130], to: polar(250, turn - 90))
        #expect(desk["a"] ~= .box(400, 200, turned: result))
    }

    @Test func aSecondFingerTurnsAHandleDragIntoAPinch() {
        desk.press(1, at: [210, 0]).move(1, to: [310, 0]).press(2, at: [10, 0])
        #expect(desk["a"] ~= .box(500, 200, at: [50, 0]))
        desk.move(1, to: [610, 0]).lift(1, 2)
        #expect(desk["a"] ~= .box(1000, 400, at: [90, 0]))
        #expect(desk.editor.undoSteps == 1)
    }

    @Test func aCornerScalesAWholeSelection() {
        let desk = Desk(.square("a", at: [-200, 0]), .square("b", at: [200, 0])).select("a", "b")
        desk.drag(.mouse, from: [300, 100], to: [0, 0])
        #expect(desk["a"] ~= .box(100, 100, at: [-250, -50]) && desk["b"] ~= .box(100, 100, at: [-50, -50]))
    }

    @Test func aGroupHasNoEdgeHandlesAndALockedElementNoneAtAll() {
        #expect(desk.canvas.overlay.handles.count == 9)
        #expect(Desk(.pair).select("pair").canvas.overlay.handles.count == 5)
        #expect(Desk(.photo.locked).select("photo").canvas.overlay.handles.isEmpty)
    }
}
