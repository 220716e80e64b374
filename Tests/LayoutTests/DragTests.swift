import Layout
import Testing

struct DragTests {
    let desk: Desk = Desk(.photo)

    @Test func oneFingerDragsAndSelects() {
        desk.drag(from: [50, 20], to: [150, 320])
        #expect(desk["photo"] ~= .box(400, 200, at: [100, 300]))
        #expect(desk.selection == ["photo"])
    }

    @Test(arguments: [(PointerID.finger(1), 10.0), (.mouse, 3)])
    func nothingMovesWithinTheSlopAndThenItCatchesUp(id: PointerID, slop: Double) {
        desk.holding(.control).press(id, at: [0, 0]).move(id, to: [slop, 0])
        #expect(desk["photo"].offset == [0, 0])
        desk.move(id, to: [slop + 1, 0])
        #expect(desk["photo"].offset ~= [slop + 1, 0])
    }

    @Test func aLaterDragStartsWhereTheLastEnded() {
        desk.drag(from: [0, 0], to: [100, 300]).drag(from: [120, 310], to: [150, 350])
        #expect(desk["photo"].offset ~= [130, 340])
    }

    @Test func aDragIsOneUndoStepMadeAsItEnds() {
        desk.press(1, at: [0, 0]).move(1, to: [50, 50]).move(1, to: [90, 90])
        #expect(desk.editor.card == Card([.photo]))
        #expect(desk.canvas.scene.live[0]?.transform.offset == [90, 90])
        desk.lift(1)
        #expect(desk.editor.undoSteps == 1)
        #expect(desk.canvas.scene.live.isEmpty)
    }

    @Test func aDragBackToTheStartIsNoUndoStep() {
        desk.press(1, at: [0, 0]).move(1, to: [50, 50]).move(1, to: [0, 0]).lift(1)
        #expect(!desk.editor.canUndo)
    }

    @Test func distancesAreScreenPointsAtAnyZoom() {
        desk.canvas.changeView { $0.zoom(by: 2) }
        desk.press(1, at: [0, 0]).move(1, to: [14, 0])
        #expect(desk["photo"].offset ~= [7, 0])
        desk.move(1, to: [5, 0])
        #expect(desk["photo"].offset ~= [0, 0])
    }

    @Test func draggingOneOfASelectionDragsAllButTheLocked() {
        let desk = Desk(.square("a"), .square("b", at: [0, 400]), .square("c", at: [0, -400]).locked)
        desk.select("a", "b", "c").drag(from: [0, 0], to: [50, 30])
        #expect(["a", "b", "c"].map { desk[$0].offset } == [[50, 30], [50, 430], [0, -400]])
    }

    @Test(arguments: [Point(5000, 0), [-5000, 5000], [0, -5000]])
    func anElementThrownOffTheCardCanBeTakenAgain(far: Point) {
        desk.drag(from: [0, 0], to: far).select()
        desk.tap(at: [desk["photo"].offset.x.clamped(to: -649...649), desk["photo"].offset.y.clamped(to: -999...999)])
        #expect(desk.selection == ["photo"])
    }

    @Test func anInterruptionPutsEverythingBack() {
        desk.press(1, at: [-100, 0]).press(2, at: [100, 0]).move(2, to: [200, 200]).interrupt()
        #expect(desk["photo"] == .box(400, 200))
        #expect(desk.canvas.isAtRest && !desk.editor.canUndo)
        desk.move(1, to: [300, 300]).lift(1, 2)
        #expect(desk["photo"] == .box(400, 200))
    }

    @Test func aFingerWhoseLiftWasLostLetsGoAfterALongSilence() {
        desk.press(1, at: [0, 0]).move(1, to: [50, 50]).wait(20)
        #expect(desk["photo"].offset == [50, 50])
        desk.wait(60)
        #expect(desk.canvas.isAtRest && desk["photo"].offset == [0, 0])
    }
}
