import Layout
import Testing

struct MouseTests {
    let desk: Desk = Desk(.photo)

    @Test(arguments: [(Point(120, 40), Point(120, 0)), ([40, -130], [0, -130])] as [(Point, Point)])
    func shiftKeepsADragToAnAxis(end: Point, result: Point) {
        desk.holding(.shift).drag(.mouse, from: [0, 0], to: end)
        #expect(desk["photo"].offset ~= result)
    }

    @Test func altDragIsTwoFingersMirroredAboutTheCentre() {
        desk.holding(.alt).press(.mouse, at: [100, 0]).move(.mouse, to: [0, 200])
        #expect(desk["photo"] ~= .box(800, 400, turned: 90))
        #expect(desk.canvas.overlay.simulatedFingers == [[0, 200], [0, -200]])
        desk.holding([.alt, .shift]).move(.mouse, to: [30, 240]).lift(.mouse)
        #expect(desk["photo"] ~= .box(800, 400, at: [30, 40], turned: 90))
        #expect(desk.canvas.overlay.simulatedFingers.isEmpty && desk.canvas.isAtRest)
    }

    @Test func theWheelScalesWhatIsDraggedAboutThePointer() {
        desk.press(.mouse, at: [100, 0]).wheel(1)
        #expect(desk["photo"] ~= .box(440, 220, at: [-10, 0]))
        #expect(desk.lift(.mouse).editor.undoSteps == 1)
    }

    @Test func shiftAndTheWheelTurnWhatIsDraggedAndItStaysUnderThePointer() {
        desk.press(.mouse, at: [0, 0]).move(.mouse, to: [120, 250])
        desk.holding(.shift).move(.mouse, to: [120, 250]).wheel(-2).lift(.mouse)
        #expect(desk["photo"] ~= .box(400, 200, at: [120, 250], turned: 10))
    }

    @Test func shiftClickExtendsTheSelectionAndTakesFromIt() {
        let desk = Desk(.pair, .square("a", at: [0, 500])).tap(.mouse, at: [200, 0]).holding(.shift)
        #expect(desk.tap(.mouse, at: [0, 500]).selection == ["pair", "a"])
        #expect(desk.tap(.mouse, at: [500, -800]).selection == ["pair", "a"])
        #expect(desk.tap(.mouse, at: [200, 0]).selection == ["a"])
    }

    @Test(
        arguments: [
            (Point(0, 0), Cursor.move), ([500, 500], .arrow), ([200, 0], .resize(eighths: 0)),
            ([0, 100], .resize(eighths: 2)), ([200, 100], .resize(eighths: 1)), ([0, -130], .turn),
        ] as [(Point, Cursor)])
    func theCursorSaysWhatADragWillDo(place: Point, cursor: Cursor) {
        #expect(desk.select("photo").canvas.cursor(for: Pointer(.mouse, .move, at: place, time: 0)) == cursor)
    }
}
