import Layout
import Testing

struct ViewTests {
    let desk: Desk = Desk(.square("a"), .square("b", at: [0, 400]), .square("locked", at: [0, 200]).locked)
    private var view: Viewport { desk.canvas.viewport }

    @Test(arguments: [PointerID.mouse, 1])
    func aDragOnNothingSelectsWhatItSweeps(id: PointerID) {
        desk.press(id, at: [-400, -300]).move(id, to: [-50, 0])
        #expect(desk.selection == ["a"])
        #expect(desk.canvas.overlay.marquee == Rect(x: -400, y: -300, width: 350, height: 300))
        desk.move(id, to: [-50, 350]).lift(id)
        #expect(desk.selection == ["a", "b"] && desk.canvas.overlay.marquee == nil)
    }

    @Test func aSweepWithShiftExtendsAndACancelledOneChangesNothing() {
        desk.select("b").press(.mouse, at: [-400, -300]).move(.mouse, to: [0, 0]).interrupt()
        #expect(desk.selection == ["b"])
        #expect(desk.holding(.shift).drag(.mouse, from: [-400, -300], to: [0, 0]).selection == ["a", "b"])
    }

    @Test func twoFingersOnNothingPanAndZoom() {
        desk.press(1, at: [-100, -600]).press(2, at: [100, -600]).move(1, to: [-150, -500]).move(2, to: [250, -500])
        #expect(view.zoom ~= 2)
        #expect(view.cardPoint([-150, -500]) ~= [-100, -600])
        #expect(!desk.lift(1, 2).editor.canUndo)
    }

    @Test func theWheelScrollsAndWithShiftSideways() {
        desk.wheel(-1).holding(.shift).wheel(2)
        #expect(view.cardRect.center ~= [120, -60] && view.zoom ~= 1)
    }

    @Test func controlAndTheWheelZoomAtThePointer() {
        desk.holding(.control).wheel(1, at: [300, 500])
        #expect(view.zoom ~= 1.1 && view.cardPoint([300, 500]) ~= [300, 500])
    }

    @Test func spaceAndADragPanEvenOverAnElement() {
        desk.holding(.space).drag(.mouse, from: [0, 0], to: [70, 90])
        #expect(view.cardRect.center ~= [70, 90] && desk["a"].offset == [0, 0])
    }

    @Test func theCardCannotBeScrolledOutOfSight() {
        desk.wheel(500)
        #expect(view.cardRect.intersection(view.area).height >= 44)
    }

    @Test func theViewStaysStillUnderSomebodysFinger() {
        desk.press(1, at: [0, 0]).wheel(3).press(2, at: [-500, -800]).press(3, at: [-400, -800]).move(3, to: [0, -800])
        #expect(view.isFitted)
    }

    @Test func resizingTheWindowPutsBackWhatIsHeld() {
        desk.press(1, at: [0, 0]).move(1, to: [50, 50]).canvas.resize(to: Rect(size: Size(800, 600)))
        #expect(desk["a"].offset == [0, 0] && desk.canvas.isAtRest)
    }
}
